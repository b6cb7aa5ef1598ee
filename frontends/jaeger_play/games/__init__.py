"""Our own games, each in a folder. The window itself imports none of them."""
