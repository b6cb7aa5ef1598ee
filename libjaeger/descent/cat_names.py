"""The parts of the cats' names. Their order and their counts decide which cat is which."""


def _list(text: str) -> tuple[str, ...]:
    return tuple(" ".join(part.split()) for part in text.split(","))


NAMES = _list(
    """Strudel, Ottoline, Biscuit, Wolfgang, Thimble, Brunhilde, Pickle, Casimir, Mothball, Gretel,
    Dumpling, Leopold, Soot, Philippa, Kipper, Ignatz, Marzipan, Hildegard, Button, Barnaby,
    Pretzel, Walburga, Crumpet, Fritz, Doily, Agatha, Turnip, Ludwig, Cobweb, Mitzi,
    Schnitzel, Horatio, Tuppence, Kunigunde, Gherkin, Augustus, Velvet, Trudi, Noodle, Siegfried,
    Parsnip, Eulalia, Inkwell, Bruno, Custard, Minerva, Bobbin, Archibald, Nutmeg, Liesl,
    Herring, Cornelius, Tassel, Prudence, Waffle, Otto, Cinder, Wilhelmina, Radish, Humphrey,
    Muffin, Zenobia, Doorstop, Anton, Clove, Dorothea, Sardine, Tiberius, Pudding, Elsa,
    Gravy, Mortimer, Feather, Ursula, Bratwurst, Felix, Snuff, Henrietta, Quince, Rudolf,
    Teacup, Octavia, Mustard, Kaspar, Ribbon, Berta, Anchovy, Percival, Fog, Lavinia,
    Stollen, Gustav, Pumice, Clementine, Sprat, Ferdinand, Candle, Irmgard, Truffle, Ambrose,
    Porridge, Rosamund, Bellows, Moritz, Damson, Theodora, Haddock, Balthasar, Mitten, Frieda,
    Caraway, Erasmus, Thunder, Griselda, Rollmop, Klaus, Pepper, Isolde, Bolster, Nepomuk,
    Treacle, Adelheid, Gooseberry, Jasper, Tuesday"""
)
TITLES = _list(
    """Captain, Old, Professor, Little, Admiral, Cousin, Doctor, Saint, Sergeant, Fat, Judge,
    Poor, Chancellor, Mad, Bishop, Honest, Inspector, Wee, Colonel, Dear, Maestro, Wicked, Consul,
    Young, Corporal, Gentle, Senator, Lucky, Constable, Slow, Ambassador"""
)
EPITHETS = _list(
    """Unready, Bold, Damp, Elder, Unrepentant, Round, Magnificent, Lesser, Loud, Absent, Third,
    Terrible, Horizontal, Pious, Unbrushed, Just, Sudden, Younger, Peckish, Vast, Indignant, Meek,
    Ninth, Unlikely, Adequate, Sleek, Forgiven, Usurper, Moist, Wary, Spare, Unmoved, Navigator,
    Brief, Innocent, Upholsterer, Last"""
)
SURNAMES = _list(
    """von Katz, Longwhisker, of the Pantry, Underfoot, Half-Ear, von Schnurr, Softpaw,
    of the Stairs, Threadbare, Mousebane, van Winkle, Two-Dinners, of the Attic, Crooktail,
    von und zu Sofa, Featherbed, Butterfoot, of No Fixed Lap, Fishbreath, de la Crème, Lackmouse,
    Nightsinger, of the Laundry, Hearthrug, von Samt, Ironclaw, Come-Lately, of Next Door,
    Sillwarmer, Vasebreaker, Fitzgert, One-Sock, of the Scullery, Muddlefur, von Hinten,
    Quickwhisk, Dustcoat, of the Top Shelf, Yarnspoiler, Nevermind, Esquire"""
)
