from libjaeger import Game, GoldTaken, generate
from libjaeger.bots import ReferenceBot

labyrinth = generate(rows=3, cols=6, seed=7)
game, bot = Game(labyrinth, seed=7), ReferenceBot()
print(labyrinth)
while not game.over:
    for event in game.step(bot(game.observe())):
        if isinstance(event, GoldTaken):
            print(f"tick {event.tick}: {event.pieces} gold at {tuple(event.cell)}")
