"""The rules once more, plainly and slowly, sharing no logic with the engine.

The referee follows a game by its events. It works out what must happen in each tick, and where
chance decides, it checks that the engine's pick was one of those allowed. At the end of each step
its own state must equal the game's, which also shows that events tell a frontend everything.
"""

import libjaeger as jg
from libjaeger import Action, Direction, MushroomKind, Reason

COMPASS = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST]
OFFSETS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
WALKS = {Action.FORWARD: 0, Action.STRAFE_RIGHT: 1, Action.BACKWARD: 2, Action.STRAFE_LEFT: 3}
TURNS = {Action.TURN_RIGHT: 1, Action.TURN_LEFT: 3}


def beside(cell, way):
    return cell[0] + OFFSETS[way % 4][0], cell[1] + OFFSETS[way % 4][1]


class Referee:
    def __init__(self, game):
        """Takes a game at tick 0 of a scattered level."""
        self.rules, self.labyrinth = game.rules, game.labyrinth
        self.grid = {(r, c) for r in range(game.labyrinth.rows) for c in range(game.labyrinth.cols)}
        self.cell, self.way = game.hedi.cell, COMPASS.index(game.hedi.facing)
        self.tick = self.purse = self.until = self.deadline = 0
        self.held = self.met = None
        self.over = False
        self.thrown, self.beans = [], {}
        self.gold = {cell: pile.pieces for cell, pile in game.gold.items()}
        self.mushrooms = {cell: mushroom.kind for cell, mushroom in game.mushrooms.items()}
        self.places = {id: ghoulie.cell for id, ghoulie in game.ghoulies.items()}
        self.triples = {id: ghoulie.triple for id, ghoulie in game.ghoulies.items()}
        self.sated = dict.fromkeys(game.ghoulies, 0)

    def follow(self, action, events):
        self.events = list(events)
        lasts = self.act(action)
        for _ in range(0 if self.rules.realtime and action is not Action.WAIT else lasts):
            self.run_tick()
        assert self.events == []

    def expect(self, kind, /, **fields):
        assert self.events, f"no {kind.__name__} in tick {self.tick}"
        event = self.events.pop(0)
        assert (type(event), event.tick) == (kind, self.tick)
        assert {name: getattr(event, name) for name in fields} == fields
        return event

    def is_open(self, cell, way):
        return bool(self.labyrinth.tiles[cell] & 1 << way % 4)

    def ghoulie_in(self, cell):
        return next((id for id, place in self.places.items() if place == cell), None)

    def apart(self, cell):
        return abs(cell[0] - self.cell[0]) + abs(cell[1] - self.cell[1])

    def free_beside(self, id):
        cells = (beside(self.places[id], way) for way in range(4))
        return [cell for cell in cells if cell in self.grid and self.ghoulie_in(cell) is None]

    def progress(self):
        wanted = list(self.triples[self.met])
        return max(n for n in range(4) if n == 0 or self.thrown[-n:] == wanted[:n])

    def refusal(self, action):
        if self.met is not None and action in (*WALKS, *TURNS, Action.LEAVE):
            return Reason.ROOTED
        if action in WALKS and not self.is_open(self.cell, self.way + WALKS[action]):
            return Reason.WALL
        if action.name.startswith("DROP") and self.cell in self.beans:
            return Reason.BEAN_HERE
        if action is Action.EAT and self.cell not in self.beans:
            return Reason.NO_BEAN
        if action is Action.PICK_UP and self.cell not in self.mushrooms:
            return Reason.NO_MUSHROOM
        if action is Action.LEAVE and self.cell != self.labyrinth.entrance:
            return Reason.NOT_AT_DOOR
        return None

    def act(self, action):
        verb, _, color = action.name.partition("_")
        if reason := self.refusal(action):
            self.expect(jg.Refused, action=action, reason=reason)
        elif action in WALKS:
            self.walk((self.way + WALKS[action]) % 4)
            return self.rules.walk_ticks
        elif action in TURNS:
            self.way = (self.way + TURNS[action]) % 4
            self.expect(jg.Turned, facing=COMPASS[self.way])
            return self.rules.turn_ticks
        elif verb == "THROW":
            self.throw(jg.Color[color])
            return self.rules.throw_ticks
        elif verb == "DROP":
            self.beans[self.cell] = jg.Color[color]
            self.expect(jg.BeanDropped, cell=self.cell, color=jg.Color[color])
        elif action is Action.EAT:
            self.expect(jg.BeanEaten, cell=self.cell, color=self.beans.pop(self.cell))
        elif action is Action.PICK_UP:
            self.pick_up()
        elif action is Action.LEAVE:
            self.over = True
            self.expect(jg.Escaped, gold=self.purse)
            return 0
        return 1

    def walk(self, way):
        origin, self.cell = self.cell, beside(self.cell, way)
        self.expect(jg.Walked, origin=origin, cell=self.cell, direction=COMPASS[way])
        if self.cell in self.gold:
            taken = self.expect(jg.GoldTaken, cell=self.cell, pieces=self.gold.pop(self.cell))
            self.purse += taken.pieces
        if self.held is MushroomKind.GOOD:
            self.slip_away(self.ghoulie_in(self.cell))

    def throw(self, color):
        if self.met is None:
            self.expect(jg.BeanThrown, color=color, ghoulie=None)
            return
        wanted = color is self.triples[self.met][self.progress()]
        self.thrown.append(color)
        self.expect(
            jg.BeanThrown, color=color, ghoulie=self.met, wanted=wanted, progress=self.progress()
        )
        if self.progress() == 3:
            self.expect(jg.GhoulieAppeased, ghoulie=self.met, cell=self.places.pop(self.met))
            self.met = None

    def pick_up(self):
        self.held = self.mushrooms.pop(self.cell)
        self.until = self.tick + self.rules.mushroom_ticks
        good = self.held is MushroomKind.GOOD
        ends = good and self.met is not None
        self.expect(
            jg.MushroomPicked, cell=self.cell, kind=self.held, until=self.until, ends_encounter=ends
        )
        if good:
            for id in dict.fromkeys([self.ghoulie_in(self.cell), self.met]):
                self.slip_away(id)
            self.met = None

    def move(self, kind, id, allowed):
        if allowed:
            self.places[id] = self.expect(kind, ghoulie=id, origin=self.places[id]).cell
            assert self.places[id] in allowed

    def slip_away(self, id):
        if id is not None:
            self.move(jg.GhoulieFled, id, [c for c in self.free_beside(id) if c != self.cell])

    def run_tick(self):
        self.tick += 1
        if self.held and self.tick == self.until:
            self.expect(jg.MushroomFaded, kind=self.held)
            self.held = None
        for id in sorted(self.places):
            if (self.tick + id) % self.rules.ghoulie_ticks == 0 and id != self.met:
                self.move(jg.GhoulieMoved, id, self.moves_of(id))
        if self.met is not None and self.tick == self.deadline:
            self.steal()
        if self.met is None and self.held is not MushroomKind.GOOD:
            self.look_about()

    def moves_of(self, id):
        cells, distance = self.free_beside(id), self.apart(self.places[id])
        if self.held is MushroomKind.GOOD:
            return [cell for cell in cells if self.apart(cell) > distance]
        if self.held is MushroomKind.BAD and distance <= self.rules.lure_range:
            return [cell for cell in cells if self.apart(cell) < distance]
        return cells

    def steal(self):
        thief, self.met = self.met, None
        self.sated[thief] = self.tick + self.rules.sated_ticks
        stolen = self.expect(jg.GoldStolen, ghoulie=thief, sated_until=self.sated[thief])
        assert min(1, self.purse) <= stolen.pieces <= min(self.rules.max_theft, self.purse)
        assert stolen.cell in (self.grid - {self.cell} if stolen.pieces else {None})
        if stolen.pieces:
            self.purse -= stolen.pieces
            self.gold[stolen.cell] = self.gold.get(stolen.cell, 0) + stolen.pieces
        self.slip_away(thief)

    def lit_cells(self):
        cells = [self.cell]
        while self.is_open(cells[-1], self.way):
            cells.append(beside(cells[-1], self.way))
        return cells[: 1 + self.rules.flashlight_range]

    def look_about(self):
        for cell in self.lit_cells()[:2]:
            id = self.ghoulie_in(cell)
            if id is not None and self.tick >= self.sated[id]:
                self.met, self.thrown = id, []
                self.deadline = self.tick + self.rules.encounter_ticks
                shown = {"triple": self.triples[id], "deadline": self.deadline}
                self.expect(jg.EncounterBegan, ghoulie=id, cell=cell, **shown)
                return

    def entities(self):
        held = self.held and jg.HeldMushroom(self.held, self.until)
        return {
            jg.Hedi(self.cell, COMPASS[self.way], self.purse, held),
            *(jg.Ghoulie(at, self.triples[id], self.sated[id]) for id, at in self.places.items()),
            *(jg.Gold(*pile) for pile in self.gold.items()),
            *(jg.Mushroom(*mushroom) for mushroom in self.mushrooms.items()),
            *(jg.Jellybean(*bean) for bean in self.beans.items()),
        }

    def observation(self):
        held, met = self.held and jg.HeldMushroom(self.held, self.until), None
        if self.met is not None:
            met = jg.Encounter(self.met, self.triples[self.met], self.progress(), self.deadline)
        view = tuple(map(self.sight, self.lit_cells()))
        return jg.Observation(self.tick, COMPASS[self.way], self.purse, held, met, view)

    def sight(self, cell):
        id = self.ghoulie_in(cell)
        return jg.Sight(
            tile=jg.Tile(self.labyrinth.tiles[cell]),
            door=self.labyrinth.door if cell == self.labyrinth.entrance else None,
            gold=self.gold.get(cell, 0),
            bean=self.beans.get(cell),
            mushroom=cell in self.mushrooms,
            ghoulie=id is not None,
            sated=id is not None and self.tick < self.sated[id],
        )
