"""The epilogue and the credits, which come between bringing up the hoard and the run's tally."""

from jaeger_play.games.descent.effects import DescentEffects
from jaeger_play.input.commands import Nav, Press
from jaeger_play.sound.soundscape import Cue
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import caption, fitted, veil
from jaeger_play.ui.hud.style import GOLDEN, MIDDLE, PARCHMENT
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.screen import Host, Screen
from libjaeger.descent import CAT_COUNT, cat, epilogue, status

# The passage in which the lift comes up, that in which the Baron leaves it, and what follows all.
_MORNING, _FAREWELL, _CREDITS = 2, 3, 4
_SECONDS_A_WORD, _FADE_SECONDS = 0.36, 1.2
_FIRST_WORDS_AT = 1.6  # The gate is still shutting, and his hand is still on the keys.
_ROLL = 52.0  # Of the credits, in the page's units a second.
_GLARE = (255, 246, 222)
_MOST_NAMED = 24

Line = tuple[str, int]  # Words, and their size.


def credits(appeased: tuple[int, ...]) -> list[Line]:
    named = [cat(number).name for number in appeased[:_MOST_NAMED]]
    return [
        ("Jäger", 72),
        ("The Hunt for Crazy Gert’s Gold", 30),
        ("", 60),
        *((f"{who}, as himself", 26) for who in ("Hedi", "The late Baron Gert")),
        ("Minna, by post", 26),
        ("", 50),
        ("The cats, in order of appetite", 32),
        *((" · ".join(named[first : first + 2]), 22) for first in range(0, len(named), 2)),
        (f"and {CAT_COUNT - len(named)} others, who were not called and came anyway", 22),
        ("", 50),
        ("Made with libjaeger, Python, NumPy, Pillow and pyglet", 22),
        ("No cat was hurried in the making of this game", 22),
        ("", 70),
        ("Thank you for fetching him.", 34),
    ]


class Homecoming(Screen):
    """Each passage stays long enough to be read, or until he asks for the next."""

    moving = True
    effects: DescentEffects

    def __init__(self, host: Host, shown: Presentation, then: Screen) -> None:
        super().__init__(host, shown)
        self._then, self._credits = then, credits(status(shown.game).appeased)
        self._passages = epilogue(shown.game)
        self.part, self._age = 0, -_FIRST_WORDS_AT

    @property
    def _seconds(self) -> float:
        if self.part == _CREDITS:
            return (sum(1.6 * size for _, size in self._credits) + 400) / _ROLL + 3
        return 3 + _SECONDS_A_WORD * len(self._passages[self.part].split())

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.shown.update(seconds)
        self.host.cues += self.shown.soundscape.take_cues()
        if self._age >= self._seconds:
            self._go_on()

    def _go_on(self) -> None:
        if self.part == _CREDITS:
            self.host.go(self._then)
            return
        self.part, self._age = self.part + 1, 0.0
        if self.part == _MORNING:
            self.effects.morning_at, self._age = self.effects.now, -2 * _FADE_SECONDS
            self.host.cues.append(Cue("gate"))
        elif self.part == _FAREWELL:
            self.effects.farewell_at = self.effects.now

    def press(self, press: Press) -> None:
        if press.nav is Nav.BACK:
            self.host.go(self._then)
        elif press.nav is Nav.ACCEPT and self._age > 0.5:
            # He sees the passage fade, and the light rise, as if he had waited.
            self._age = max(self._age, self._seconds - _FADE_SECONDS)

    def point(self, x: float, y: float, *, click: bool) -> None:
        if click:
            self.press(Press(None, Nav.ACCEPT))

    def draw(self, overlay: Overlay) -> None:
        left = (self._seconds - self._age) / _FADE_SECONDS
        alpha = max(0.0, min(1.0, self._age * 2, left))
        if self.part == _CREDITS:
            self._roll(overlay, alpha)
        else:
            words = self._passages[self.part].replace("\n\n", "\n")
            y = overlay.bottom - 44 - overlay.measure(words, 25, 1000)[1] / 2
            caption(overlay, words, y, 25, alpha=alpha, wrap=1000, plate=0.75)
        if self.part == _MORNING - 1 and left < 1:
            veil(overlay, _GLARE, 1 - left)
        elif self.part == _MORNING and self._age < 0:
            veil(overlay, _GLARE, (self._age / (2 * _FADE_SECONDS)) ** 2)

    def _roll(self, overlay: Overlay, alpha: float) -> None:
        """It stops with its last line in the middle."""
        veil(overlay, (14, 12, 30), 0.5 * alpha)
        height = sum(1.6 * size for _, size in self._credits)
        y = 760 - min(self._age * _ROLL, height + 400)
        for words, size in self._credits:
            y += 1.6 * size
            if words and overlay.top - size < y < overlay.bottom + size:
                ink = GOLDEN if size > 26 else PARCHMENT
                fit = fitted(overlay, words, size, 760)
                overlay.text(words, (MIDDLE, y - 0.8 * size), fit, ink, alpha=alpha)
