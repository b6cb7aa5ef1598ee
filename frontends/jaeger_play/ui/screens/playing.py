"""The player in the labyrinth."""

import math

from jaeger_play.gameplay.movement import Movement
from jaeger_play.gameplay.pose import turn_between, yaw_of
from jaeger_play.input.commands import ACTIONS, BEAN_COMMANDS, Command, Nav, Press
from jaeger_play.input.stepping import Stepping
from jaeger_play.sound.soundscape import Cue
from jaeger_play.ui.hints import Hint, Hints, common_hints
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import caption
from jaeger_play.ui.hud.style import GHOSTLY, GOLDEN
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.help import Help
from jaeger_play.ui.screens.pause import Exits, Pause
from jaeger_play.ui.screens.screen import Host, Screen
from libjaeger import Action, Color

_RADIANS_A_PIXEL = 0.0025
_DROPS = {Action.drop(color): color for color in Color}
_MOST_OFFERS = 4


class Playing(Screen):
    """While it is `waiting`, he sees all that he would in play, and the clock stands still."""

    moving = True
    waiting = introduced = False
    cat_lesson = "ghoulies"  # Until he has acted on this hint, a cat waits for his first bean.

    def __init__(self, host: Host, shown: Presentation, exits: Exits) -> None:
        super().__init__(host, shown)
        self.live = self._live = live = shown.live
        self._game, self._exits, self._has_thrown = live.game, exits, False
        self._movement, self._stepping = Movement(live), None
        if shown.glide:
            self._stepping = Stepping(live, shown.glide, self._do, self.effects.bump)
        self._follow_the_ask()
        self._hints = Hints(live, self._lessons(), host.controls, host.settings)
        self._used = set[str]()  # Of the mods' actions, since each was last refused.

    def _lessons(self) -> list[Hint]:
        return common_hints(self._game, lambda: self.shown.hud.uses_beans)

    def _learning(self) -> bool:
        """Whether the clock's WAITs are held back, for him to read a hint."""
        taught = self._has_thrown or self.cat_lesson in self.host.settings.current.hints_seen
        return self._game.encounter is not None and not (taught or self._live.turn_based)

    def update(self, seconds: float) -> None:
        live, controls = self._live, self.host.controls
        push = controls.take_push()
        if self.host.settings.current.invert_y:
            push = push._replace(tilt=-push.tilt)
        self.waiting &= not (any(push) or self._game.ask)
        running = not (self.waiting or self._game.over or self._learning())
        if self._stepping:
            self._stepping.update(seconds, controls.held())
            if running and not live.turn_based:
                live.let_time_pass(seconds)
        elif running and not self._game.ask:
            self._movement.update(seconds, push)
        self._movement.note_a_cat()
        self.shown.update(seconds)
        self._hints.update(0 if self.waiting else seconds)
        if self.host.screen is self:
            self._after_steps()

    def _after_steps(self) -> None:
        cues = self.shown.soundscape.take_cues()
        self.host.cues += [] if self.waiting else cues
        self._follow_the_ask()
        if self._game.over:
            self._exits.finish()

    def _follow_the_ask(self) -> None:
        self.takes_buttons = self._game.ask is None
        self.holds_mouse = self.takes_buttons and not self._stepping

    def aim(self, right: float, up: float) -> None:
        settings = self.host.settings.current
        rate = _RADIANS_A_PIXEL * settings.mouse_speed / 100
        self._live.pose.turn(right * rate, up * (-rate if settings.invert_y else rate))

    def press(self, press: Press) -> None:
        command, ask = press.command, self._game.ask
        if command is Command.UNDO and not (ask and press.nav):
            self._exits.undo()
        elif (
            ask
            and (press.nav is not Nav.BACK or ask.cancel is not None)
            and command is not Command.HELP
        ):
            self._answer(self.shown.hud.ask_panel.press(press))
        elif command is Command.HELP:
            self.host.go(Help(self))
            self.host.screen.hushed = True
        elif command is Command.PAUSE or (command, press.nav) == (None, Nav.BACK) or ask:
            self.lose_focus()
        elif self.waiting and command in (None, Command.USE):
            self.waiting = press.nav is not Nav.ACCEPT and command is None
        elif command is not None and not self._game.over:
            self.waiting = False
            (self._stepping.press if self._stepping else self._do)(command)

    def point(self, x: float, y: float, *, click: bool) -> None:
        self._answer(self.shown.hud.ask_panel.point(x, y, click=click))

    def scroll(self, up: float) -> None:
        self.shown.hud.ask_panel.press(Press(None, Nav.UP if up > 0 else Nav.DOWN))

    def _answer(self, answer: str | None) -> None:
        if answer:
            self._live.remember()
            self.host.controls.release_all()  # Or the key that chose would walk him on.
            self.host.cues.append(Cue("click"))
            self._step(answer)

    def _do(self, command: Command | str) -> None:
        self._live.remember()
        if isinstance(command, str):
            if not self._live.busy:
                self._used.add(command)
                self._step(command)
        elif self._stepping and self._stepping.move(command):
            self._after_steps()
        elif command in BEAN_COMMANDS:
            self._use_a_bean(ACTIONS[command])
        elif command is Command.WAIT:
            self._step(Action.WAIT)
        elif command is Command.USE:
            self._use()
        elif command is Command.FLASHLIGHT:
            self.effects.flashlight = not self.effects.flashlight
            self.host.cues.append(Cue("click"))

    def _use_a_bean(self, action: Action) -> None:
        bean = self._game.jellybeans.get(self._game.hedi.cell)
        if action in _DROPS and self._game.encounter:  # His finger is still on Shift.
            action = Action.throw(_DROPS[action])
        elif bean and _DROPS.get(action, bean.color) is not bean.color and self._can(Action.EAT):
            self._step(Action.EAT)  # To swap one bean for another.
        self._has_thrown |= self._learning() and action is not Action.EAT
        self._step(action)

    def _can(self, action: Action | str) -> bool:
        return self._game.refusal(action) is None

    def _step(self, action: Action | str) -> None:
        if not self._game.over:
            self._live.step(action)
            self._after_steps()

    def lose_focus(self) -> None:
        self.host.go(Pause(self, self._exits))

    def _usable(self) -> str | None:
        """What the key for using things would do here."""
        labyrinth = self._game.labyrinth
        if self._can(Action.PICK_UP):
            return "pick the mushroom"
        if not self._can(Action.LEAVE):
            return None
        if (
            labyrinth.hatch and not self._live.scenery
        ):  # It is overhead, so it is within reach whichever way he looks.
            return "climb out by the hatch"
        if self._live.scenery:  # It has no door to face.
            return "leave"
        off = turn_between(self._live.pose.yaw, yaw_of(labyrinth.door))
        return "leave the labyrinth" if abs(off) < math.radians(55) else None

    def _use(self) -> None:
        game, say = self._game, self.shown.messages.say
        if self._can(Action.PICK_UP):
            self._step(Action.PICK_UP)
        elif self._can(Action.LEAVE) and not self._usable():
            say("Face the door to leave.")
        elif self._usable() or (game.mods and game.hedi.cell == game.labyrinth.entrance):
            self._step(Action.LEAVE)  # If a mod refuses, it has words for that.
        elif game.mushrooms:
            say("No mushroom here to pick.")

    def _offers(self) -> list[str]:
        controls, game = self.host.controls, self._game
        if self._learning():
            return ["Your first cat waits until you throw."]
        if game.ask or self._live.skin.draw:
            return []
        offers = [f"{controls.label(Command.USE)}: {what}"] if (what := self._usable()) else []
        if not game.encounter and (bean := game.jellybeans.get(game.hedi.cell)):
            offers.append(f"{controls.label(Command.EAT)}: eat the {bean.color.value} bean")
        own = [action for action in controls.mod_actions if self._can(action)]
        self._used.intersection_update(own)
        own = [action for action in own if action not in self._used]
        if self._live.skin.undo and game.steps:
            offers.append(f"{controls.label(Command.UNDO)}: undo")
        return [*offers, *(f"{controls.label(action)}: {action}" for action in own)][:_MOST_OFFERS]

    def draw(self, overlay: Overlay) -> None:
        controls, game = self.host.controls, self._game
        self.shown.draw(overlay, controls)
        if self.waiting and not game.ask:
            new = not (game.steps or self.introduced)
            if new and (title := self.shown.title):
                caption(overlay, title, 190, 52, GOLDEN)
            if new and (intro := self.shown.intro):
                caption(overlay, intro, 252 + overlay.measure(intro, 24, 820)[1] / 2, 24, wrap=820)
            how = "Move, or press " + ("A" if controls.on_gamepad else "Enter")
            words = f"{how} to begin.\n{controls.label(Command.HELP)} shows the controls."
            if game.steps:
                words = f"Paused. {how} to go on."
            caption(overlay, words, 470 if game.encounter else 590, 24)
        elif offers := self._offers():
            y = overlay.bottom - (270 if game.encounter else 36)
            caption(overlay, "      ".join(offers), y, 22, GOLDEN)
        if hint := self._hints.text:
            caption(overlay, hint, overlay.top + 66, 21, GHOSTLY, alpha=self._hints.alpha, wrap=660)
