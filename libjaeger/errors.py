"""Everything that libjaeger raises or warns about."""


class JaegerError(Exception):
    """The base of all of libjaeger's errors. All others but `GameOverError` are `ValueError`s too.

    A file that cannot be opened raises `OSError`.
    """


class ArgumentError(JaegerError, ValueError):
    """An argument is of the wrong kind or out of range."""


class LabyrinthError(JaegerError, ValueError):
    """Tiles, entrance and door do not make a legal labyrinth."""


class GenerationError(JaegerError, ValueError):
    """No labyrinth could be made to the order given."""


class CannotExistError(GenerationError):
    """It is proved that no labyrinth of that size has only those shapes. No seed will help."""


class GaveUpError(GenerationError):
    """The search used up its allowance of work. A labyrinth may exist; another seed may find it."""


class FormatError(JaegerError, ValueError):
    """A text or file is not what it should be."""


class NewerFileError(FormatError):
    """A file is from a later release, which this one cannot read. It may well be sound."""


class PolicyError(JaegerError, ValueError):
    """A Ghoulie's policy answered with an illegal move, or a needed policy is missing."""


class ModError(ArgumentError):
    """A mod made a mistake, or a saved game needs a mod other than those passed."""


class ReplayError(JaegerError, ValueError):
    """A game did not begin as its seed says, or its history does not lead to where it stands."""


class GameOverError(JaegerError):
    """A step was asked of a game that has ended."""


class LabyrinthWarning(UserWarning):
    """A labyrinth had to be mended as it was read."""
