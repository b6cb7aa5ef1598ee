from libjaeger import Action, Game, to_ascii

game = Game.new(seed=7, rows=6, cols=8)
print(to_ascii(game.labyrinth, entities=game.entities))
print(game.hedi)

from libjaeger import Rules, generate

labyrinth = generate(rows=20, cols=30, seed=7, algorithm="backtracker", loop_percent=0)
haunted = Game(labyrinth, seed=7, rules=Rules(ghoulie_percent=20))
assert len(haunted.ghoulies) == 120

from libjaeger import Color, Ghoulie, Gold, parse_labyrinth

hall = parse_labyrinth("""
+---+---+---+---+
                |
+---+---+---+---+
""")
things = [Gold((0, 1), 3), Ghoulie((0, 3), (Color.RED, Color.RED, Color.BLUE))]
game = Game(hall, seed=1, entities=things)

for event in game.step(Action.FORWARD):
    print(event)
print("now it is tick", game.tick)

from libjaeger import EncounterBegan, Refused

for action in Action.STRAFE_LEFT, Action.FORWARD, Action.BACKWARD:
    for event in game.step(action):
        match event:
            case Refused(reason=reason):
                print(f"{action.name}: {reason.value}")
            case EncounterBegan(triple=triple, deadline=deadline):
                print(f"A Ghoulie wants {triple} before tick {deadline}")

seen = game.observe()
assert seen.gold == 3
assert [sight.ghoulie for sight in seen.view] == [False, True]
assert seen.encounter.progress == 0

what_if = game.copy()
while what_if.encounter:
    what_if.step(Action.WAIT)
assert what_if.hedi.gold < 3 and game.hedi.gold == 3

for color in game.encounter.triple:
    game.step(Action.throw(color))
for action in Action.BACKWARD, Action.BACKWARD, Action.LEAVE:
    events = game.step(action)
print(events[-1], game.over)

from libjaeger import load_game, save_game

replay = game.restart()
for action in game.history:
    replay.step(action)
assert replay.digest() == game.digest()

save_game(game, "hall.json")
assert load_game("hall.json").digest() == game.digest()

from libjaeger import JaegerError

try:
    Rules(gold_percent=150)
except JaegerError as error:
    print(error)
