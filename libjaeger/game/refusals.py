"""When an action is refused, by the rules or by a mod (T4)."""

import functools
from typing import TypeAlias

from libjaeger.game.actions import ACTIONS, DROPS, HEADINGS, THROWS, TURNS, Action, Reason
from libjaeger.game.world import World
from libjaeger.grid import Direction

# All that the rules go by: the sides of Hedi's cell as a mask, his facing, and whether he is
# rooted, on a bean, on a mushroom and at the door. There are few, so each is worked out once.
_Footing: TypeAlias = tuple[int, Direction, bool, bool, bool, bool]
_NEVER_REFUSED = frozenset([Action.WAIT, *THROWS])


def refusal(world: World, action: Action | str) -> tuple[Reason | None, str | None]:
    """Why it would be refused, if it would, and a mod's words for that, if there are any."""
    hooks = world.hooks
    if hooks is None:
        return Reason.NOT_OFFERED if isinstance(action, str) else rules_refusal(world, action), None
    ask = world.ask()
    if isinstance(action, str) and action not in hooks.actions:
        return None if ask and action in ask.answers else Reason.NOT_OFFERED, None
    if ask:
        return Reason.UNANSWERED, None
    if action in hooks.left_out:
        return Reason.NOT_IN_GAME, None
    reason = None if isinstance(action, str) else rules_refusal(world, action)
    if "refuses" not in hooks.overridden or (reason is not None and reason is not Reason.SHUT):
        return reason, None
    words = hooks.first(world, "refuses", action) or None
    return reason or (Reason.FORBIDDEN if words else None), words


def rules_refusal(world: World, action: Action) -> Reason | None:
    if action in _NEVER_REFUSED:
        return None
    reason = _reasons(_footing(world))[action]
    return Reason.SHUT if reason is None and _meets_shut_side(world, action) else reason


def legal_actions(world: World) -> tuple[Action | str, ...]:
    """Those for which `refusal` has no reason, found in one go."""
    if ask := world.ask():
        return ask.answers
    if (hooks := world.hooks) is None:
        return _allowed(_footing(world))
    allowed = _allowed(footing := _footing(world), hooks.left_out)
    if "shuts" in hooks.overridden:
        cell = world.hedi.cell
        shut = [walk for walk, way in _walks(footing) if hooks.first(world, "shuts", cell, way)]
        allowed = _allowed(footing, hooks.left_out.union(shut)) if shut else allowed
    return hooks.unrefused(world, allowed + hooks.actions)


def _meets_shut_side(world: World, action: Action) -> bool:
    hedi = world.hedi
    return action in HEADINGS and world.is_shut(hedi.cell, HEADINGS[action][hedi.facing])


def _footing(world: World) -> _Footing:
    cell, labyrinth = world.hedi.cell, world.labyrinth
    return (
        labyrinth.masks[cell.row * labyrinth.cols + cell.col],
        world.hedi.facing,
        world.encounter is not None,
        cell in world.jellybeans.by_cell,
        cell in world.mushrooms.by_cell,
        cell == labyrinth.entrance,
    )


@functools.cache
def _reasons(footing: _Footing) -> dict[Action, Reason | None]:
    mask, facing, rooted, on_bean, on_mushroom, at_door = footing
    reasons: dict[Action, Reason | None] = dict.fromkeys(ACTIONS)
    for walk, heading in HEADINGS.items():
        if not mask & heading[facing].value:
            reasons[walk] = Reason.WALL
    if on_bean:
        reasons |= dict.fromkeys(DROPS, Reason.BEAN_HERE)
    else:
        reasons[Action.EAT] = Reason.NO_BEAN
    if not on_mushroom:
        reasons[Action.PICK_UP] = Reason.NO_MUSHROOM
    if not at_door:
        reasons[Action.LEAVE] = Reason.NOT_AT_DOOR
    if rooted:
        reasons |= dict.fromkeys([*HEADINGS, *TURNS, Action.LEAVE], Reason.ROOTED)
    return reasons


@functools.cache
def _walks(footing: _Footing) -> list[tuple[Action, Direction]]:
    """Those that the rules allow, each with the way that it goes."""
    return [(walk, HEADINGS[walk][footing[1]]) for walk in _allowed(footing) if walk in HEADINGS]


@functools.cache
def _allowed(footing: _Footing, barred: frozenset[Action] = frozenset()) -> tuple[Action, ...]:
    reasons = _reasons(footing)
    return tuple(action for action in reasons if reasons[action] is None and action not in barred)
