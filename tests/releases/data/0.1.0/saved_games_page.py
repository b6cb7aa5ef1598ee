from libjaeger import Action, Game, load_game, load_game_with_notes, save_game

game = Game.new(seed=7)
game.step(Action.FORWARD)
save_game(game, "hunt.json", notes={"player": "Ada"})

loaded, notes = load_game_with_notes("hunt.json")
assert loaded.digest() == game.digest() and notes == {"player": "Ada"}

import base64, hashlib, json, pathlib, zlib

file = json.loads(pathlib.Path("hunt.json").read_bytes())
canonical = json.dumps(file["game"], sort_keys=True, separators=(",", ":"))
assert hashlib.sha256(canonical.encode()).hexdigest() == file["checksum"]
assert list(zlib.decompress(base64.b64decode(file["game"]["history"]))) == [Action.FORWARD]
