"""The window's parts from the top down, as `tests/test_layers.py` reads them."""

WINDOW = {
    "jaeger_play": [
        "__main__",
        "launcher",
        "games",
        "app",
        "ui",
        "storage sound",
        "render",
        "animation",
        "input",
        "gameplay",
        "skin",
    ],
    "jaeger_play.games": ["classic descent"],
    "jaeger_play.games.descent": [
        "kit",
        "playing presentation run_over title",
        "elbow_room hud soundscape stage",
        "daylight lift vault",
        "album effects",
        "baron floors",
        "*",
    ],
    "jaeger_play.render": [
        "remote",
        "renderer top",
        "stage stock",
        "dressing",
        "*",
        "meshes",
        "bean_styles cards textures",
        "camera",
    ],
    "jaeger_play.ui": ["watching", "screens", "notices presentation", "hud", "*"],
}
