"""The batch beside its peers. Exits non-zero if a target is missed.

    python benchmarks/bench_batch.py [steps] [frames] [labyrinths] [threads] [memory] [start]

With no part named, all run. Ours is 1,024 games at 12x16 through Gymnasium with its default
options: observations and masks that are the caller's to keep, random actions other than LEAVE, and
a new labyrinth every 256 steps. The peers take random actions in as many environments, on one
thread. Times are the processor's, except for `threads`, which needs two idle cores.
"""

import contextlib
import importlib.util
import operator
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
from bench_labyrinths import labmaze, mazelib
from timing import Targets, best_times, duration

from libjaeger import Action
from libjaeger.batch import Batch, generate_many

GAMES, EPISODE = 1024, 256
HUNT, PIXELS = "jaeger_gym:Jaeger-Hunt-v0", "jaeger_gym:Jaeger-Pixels-v0"
FRAME = {"width": 160, "height": 120}


def random_actions(choices, steps, games=GAMES):
    return np.random.default_rng(0).integers(choices, size=(steps, games))


def stepping(envs, script):
    def job():
        for actions in script:
            envs.step(actions)

    return job


def ours(id, steps, games=GAMES, **options):
    envs = gymnasium.make_vec(id, games, max_episode_steps=EPISODE, **options)
    envs.reset(seed=0)
    return stepping(envs, random_actions(int(Action.LEAVE), steps, games))


def envpool(steps):
    import envpool

    name = "MiniGrid-Dynamic-Obstacles-16x16-v0"
    envs = envpool.make_gymnasium(name, num_envs=GAMES, num_threads=1)
    envs.reset()
    return stepping(envs, random_actions(3, steps).astype(np.int32))


def xminigrid(steps):
    """At its best: the whole loop is compiled, and never comes back to Python."""
    os.environ["JAX_PLATFORMS"] = "cpu"
    os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false intra_op_parallelism_threads=1"
    import jax
    import xminigrid
    from xminigrid.wrappers import GymAutoResetWrapper

    env, params = xminigrid.make("MiniGrid-Empty-16x16")
    env = GymAutoResetWrapper(env)
    start = jax.vmap(env.reset, (None, 0))(params, jax.random.split(jax.random.key(0), GAMES))
    step = jax.vmap(env.step, (None, 0, 0))
    script = random_actions(env.num_actions(params), steps)
    run = jax.jit(lambda now, script: jax.lax.scan(lambda *a: (step(params, *a), 0), now, script))
    return lambda: jax.block_until_ready(run(start, script))


def steps(targets):
    # An episode's worth includes the step that resets.
    lengths = {"ours": EPISODE + 1, "EnvPool": 16, "xminigrid": 32}
    jobs = {"ours": ours(HUNT, lengths["ours"])}
    jobs["xminigrid"] = xminigrid(lengths["xminigrid"])
    if importlib.util.find_spec("envpool"):
        jobs["EnvPool"] = envpool(lengths["EnvPool"])
    else:
        print("  EnvPool is left out: it is not installed, and has no wheel for newer Pythons")
    each = {name: best / lengths[name] / GAMES for name, best in best_times(jobs, 9).items()}
    if theirs := each.get("EnvPool"):
        targets.faster("A step, against EnvPool's Dynamic-Obstacles", each["ours"], theirs, 12)
    targets.faster("A step, against xminigrid's Empty-16x16", each["ours"], each["xminigrid"], 3)
    print("  steps a second: " + ", ".join(f"{name} {1 / each[name]:,.0f}" for name in each))


def vizdoom_frame(count=3000):
    """It runs in a second process. It is charged processor or wall time, whichever is less."""
    import psutil
    import vizdoom

    def clocks():
        children = sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children())
        return np.array([time.process_time() + children, time.perf_counter()])

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):  # It leaves files.
        game = vizdoom.DoomGame()
        game.load_config(f"{vizdoom.scenarios_path}/my_way_home.cfg")
        game.set_screen_resolution(vizdoom.ScreenResolution.RES_160X120)
        game.set_window_visible(False)
        game.init()
        buttons, samples = np.eye(game.get_available_buttons_size()).tolist(), []
        for _ in range(5):
            before = clocks()
            for choice in random_actions(len(buttons), count, 1).ravel():
                if game.is_episode_finished():
                    game.new_episode()
                game.get_state()
                game.make_action(buttons[choice])
            samples.append(min(clocks() - before) / count)
        game.close()
    return min(samples)


def frames(targets):
    best = best_times({"large": ours(PIXELS, 16, **FRAME), "small": ours(PIXELS, 64)})
    large, small, theirs = best["large"] / 16 / GAMES, best["small"] / 64 / GAMES, vizdoom_frame()
    targets.faster("A frame at 160x120, against ViZDoom's my_way_home", large, theirs, 1)
    print(
        f"  frames a second: {1 / large:,.0f}; at 64x64 {1 / small:,.0f}; ViZDoom {1 / theirs:,.0f}"
    )


def labyrinths(targets):
    peers = {"mazelib's Sidewinder": mazelib(16, "sidewinder")}
    if importlib.util.find_spec("labmaze"):
        peers["labmaze"] = labmaze(16)
    else:
        print("  labmaze is left out: it is not installed, and has no wheel for newer Pythons")
    best = best_times(peers | {"ours": lambda: generate_many(range(GAMES), rows=16, cols=16)}, 9)
    peer = min(peers, key=best.get)
    targets.faster(f"generate_many 16x16, against {peer}", best["ours"] / GAMES, best[peer], 10)


def threads(targets):
    works = {
        "steps of 16,384 games": lambda n: ours(HUNT, EPISODE + 1, 16_384, threads=n),
        "frames of 1,024 games": lambda n: ours(PIXELS, 8, threads=n, **FRAME),
    }
    jobs = {(name, n): work(n) for name, work in works.items() for n in (1, 2)}
    # A shared host's two cores may be two halves of one, and then no code could reach the target.
    apart = [ours(PIXELS, 8, **FRAME) for _ in range(2)]
    with ThreadPoolExecutor(2) as pool:
        jobs["apart"] = lambda: list(pool.map(operator.call, apart))
        times = [[wall_time(job) for job in jobs.values()] for _ in range(20)]
    best = dict(zip(jobs, np.min(times, axis=0), strict=True))
    for name in works:
        targets.faster(f"Two threads to one, {name}", best[name, 2], best[name, 1], 1.4)
    ceiling = 2 * best["frames of 1,024 games", 1] / best["apart"]
    print(f"  two threads that share nothing draw {ceiling:.2f} times as much as one")


def wall_time(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def memory(targets):
    ours(HUNT, 1, 1)()  # Compiled code is no part of it.
    for games in GAMES, 65_536:
        tracemalloc.start()
        batch = Batch(np.arange(games))
        bare = tracemalloc.get_traced_memory()[0]
        del batch
        job = ours(HUNT, 3, games)
        job()
        whole = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        note = f"{bare / games:,.0f} B in a Batch, {whole / games:,.0f} B through Gymnasium"
        print(f"  memory for each of {games:,} games: {note}")


def start(targets):
    """From the start of Python, imports included."""
    with tempfile.TemporaryDirectory() as cache:
        for id in HUNT, PIXELS:
            program = (
                f"import gymnasium, time; envs = gymnasium.make_vec({id!r}, {GAMES}); envs.reset();"
                "envs.step(envs.action_space.sample()); print(time.process_time())"
            )
            env = os.environ | {"NUMBA_CACHE_DIR": f"{cache}/{id[-9:]}"}
            command = [sys.executable, "-c", program]
            cold, cached = (float(subprocess.check_output(command, env=env)) for _ in range(2))
            print(f"  first step of {id[11:]}: {duration(cold)} cold, {duration(cached)} cached")


PARTS = {part.__name__: part for part in (steps, frames, labyrinths, threads, memory, start)}

if __name__ == "__main__":
    if not {*sys.argv[1:]} <= {*PARTS}:
        sys.exit(f"The parts are {', '.join(PARTS)}.")
    targets = Targets()
    for name in sys.argv[1:] or PARTS:
        PARTS[name](targets)
    sys.exit(targets.status())
