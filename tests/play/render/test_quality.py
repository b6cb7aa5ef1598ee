from jaeger_play.render.quality import Detail, Governor, Quality


def test_auto_quality_finds_the_scale_that_holds_the_frame_rate():
    governor = Governor("llvmpipe (LLVM 15)", (1280, 720))
    for whole_frame in (0.2, 0.05, 0.01):
        for _ in range(400):
            governor.frame_took(
                took := 0.008 + whole_frame * governor.detail(Quality.AUTO).scale ** 2
            )
        assert took < 1 / 30
        assert took > 1 / 50 or governor.detail(Quality.AUTO).scale == 1


def test_a_gpu_keeps_full_resolution_and_antialiasing_even_on_a_30_hz_screen():
    governor = Governor("GeForce RTX 3060", (3840, 2160))
    for _ in range(100):
        governor.frame_took(1 / 30)
    assert governor.detail(Quality.AUTO) == Detail(1.0, True)


def test_one_long_frame_does_not_cost_a_gpu_its_antialiasing():
    governor = Governor("GeForce RTX 3060", (1280, 720))
    for seconds in [1.7, *[1 / 60] * 30]:  # The first is a vast labyrinth being set up.
        governor.frame_took(seconds)
    assert governor.detail(Quality.AUTO) == Detail(1.0, True)


def test_a_slow_game_does_not_blur_the_picture():
    governor = Governor("llvmpipe (LLVM 15)", (1280, 720))
    for playing, scale in (0.002, 0.25), (0.03, 0.5):
        for _ in range(100):
            governor.frame_took(0.05, playing)
        assert governor.detail(Quality.AUTO).scale == scale
