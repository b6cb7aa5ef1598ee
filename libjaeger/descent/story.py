"""The Baron's diary, the epilogue, and what a purse buys. They change no rule."""

import bisect

from libjaeger import Game

DIARY = (
    "Minna has found a kitten in the coal. I have said that it cannot stay. She is six, and has "
    "named it Strudel. It eats nothing but her jellybeans, three at a time, in an order of its "
    "own. I have said again, quite firmly, that it cannot stay.",
    "The cat is nine today. I work late in the cellars, counting. Each evening Minna comes down "
    "with a lamp to fetch me to supper, and I see the light on the wall before I hear her. I "
    "could go up by myself. I own eleven clocks.",
    "A young man has called. He mends bicycles. He looked at my daughter throughout the soup, and "
    "not once at the silver, which shows how deep he is. I know what he is after. I have moved it "
    "one floor down.",
    "I told them that there would be no dowry. I expected him to leave, and he did. I had not "
    "thought of her going too. She took one bag and the lamp. At the door she said, “Mind my cat "
    "until I come back.” I said nothing. I thought it a strong reply.",
    "Strudel, who is fourteen and was thought to be a gentleman, has had kittens. I was told to "
    "mind the cat, and nobody can say which part of it was meant. I am minding all seven. A "
    "letter has come. I shall open it when she apologises.",
    "Strudel died on Tuesday, facing the door. I had the mason make something small, with a few "
    "words on it. On Friday she was back on the stairs, a little transparent, wanting her beans. "
    "I understand perfectly. She was told that somebody was coming.",
    "Eighty cats living, and sixty otherwise. None will go on to wherever cats go. They drift out "
    "to the road at night to look, and the village throws things. So I am building them "
    "corridors, with plenty of corners. A cat can always believe that someone is round a corner.",
    "My nephews came with a doctor, to have me declared mad and the money divided. I received "
    "them with a cat on my head, which was bad luck. But it is not my money. It is a dowry. I "
    "have sent for more bricks.",
    "The masons have gone, and I dig by myself. Thirty-one letters now. One was thick, as if with "
    "a photograph, and the next had a jam thumbprint, very small. I have looked at it through the "
    "glass for most of the winter. It has my mother’s whorl.",
    "No letter this year. The post is a disgrace.\n\nNo letter this year.\n\nI have opened them. "
    "She apologised in the first, for nothing, on my behalf. All the rest ask me to supper.",
    "I appear to have died. It has made little difference. Now and then a light comes along the "
    "wall, and I forget myself, and run, and take hold of whoever it is to see the face. It is "
    "always some burglar. My hands put the lamp out. I do not mean them to.",
    "Five hundred cats, all minded. The dowry is below, with interest. I have lit a candle for "
    "each of them, so that she will not need the lamp. If anyone else should touch it, I shall "
    "behave very badly. I would know her anywhere. She will be the one with the beans.",
)
"""The twelve pages of the Baron's diary. The key of floor 1 comes with the first."""

_AT_THE_GATE = "At the gate the Baron stops. He is not looking at the gold. He is looking at "
_THE_TRAIL = "the floor, where a line of jellybeans shines all the way back into the dark."
_THE_HAND = "Hedi’s hand, which without being asked is holding out three jellybeans."
_AFTERWARDS = (
    "“Who taught you that?” he says.\n\n“My great-grandmother,” says Hedi. “Minna. She always "
    "said that somebody should go and fetch you up to supper.”",
    "It is a small lift, but five hundred cats take up no room at all. At the top it is morning. "
    "They go out into the grass one by one, and the light goes through them, and they do not "
    "stop at the road.",
    "The Baron is last. He hands Hedi the key, and asks if he is very late.\n\n“A bit,” says "
    "Hedi. “She kept it warm.”",
)

# Each from that much gold up.
_PURCHASES = {
    0: "It buys nothing, but the fresh air is free.",
    1: "It buys a bun, if it is yesterday's.",
    15: "It buys a new battery, and a bun.",
    35: "It buys back the jellybeans.",
    70: "It buys dry boots, and a bath to go with them.",
    120: "It buys a bicycle with most of its gears.",
    200: "It pays the rent until the landlady smiles.",
    300: "It buys a sofa, and a cat to ruin it.",
    450: "It buys a week by the sea, with the lights on.",
    650: "It buys a motorcycle, and a sidecar for the beans.",
    900: "It buys a year of never going downstairs.",
    1300: "It buys the sweet shop, jars and all.",
    1900: "It buys a cottage with no cellar.",
    2700: "It buys a lighthouse. He has thought about this.",
    3800: "It buys the village, which is not for sale, twice.",
    5200: "It buys a title. Baron is available.",
}


def epilogue(game: Game) -> tuple[str, ...]:
    """What happens when Hedi brings the hoard up, in four passages."""
    return _AT_THE_GATE + (_THE_TRAIL if len(game.jellybeans) > 2 else _THE_HAND), *_AFTERWARDS


def what_it_buys(gold: int) -> str:
    """One line on what Hedi can do with that much gold, once it is banked."""
    sums = tuple(_PURCHASES)
    return _PURCHASES[sums[max(bisect.bisect_right(sums, gold) - 1, 0)]]
