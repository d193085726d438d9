import multiprocessing
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import corpuscle

EXAMPLES = Path(__file__).resolve().parents[2] / "examples/python"


@pytest.fixture(autouse=True)
def ctrl_c_is_heard():
    """A shell starts a background job with it ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_another_thread_runs_during_a_step_and_ctrl_c_ends_it(world):
    def interrupt():
        while world.steps < 10:
            assert len(world.x) == 500
        signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        threading.Thread(target=interrupt).start()
        world.step(10**15)
    again = corpuscle.World.from_recipe("colony", seed=7, particles=500)
    again.step(world.steps)
    assert np.array_equal(again.x, world.x)


def test_ctrl_c_gives_up_a_long_step():
    x, y = np.random.default_rng(1).uniform(-100, 100, (2, 3000))
    settings = {"solver.method": "precise", "gravity.g": 1, "world.softening": 0.01, "world.dt": 1000}
    world = corpuscle.World.from_arrays(x=x, y=y, settings=settings)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
        world.step()
    assert world.steps == 0
    assert np.array_equal(world.x, x)


def test_a_world_that_outlives_the_interpreter_is_not_reported():
    script = "import ctypes, corpuscle; ctypes.pythonapi.Py_IncRef(ctypes.py_object(corpuscle.open('pond')))"
    assert subprocess.run([sys.executable, "-c", script], check=True, capture_output=True).stderr == b""


def test_a_fork_and_the_exit_wait_for_a_thread_that_steps():
    script = """
import os, threading, corpuscle
world = corpuscle.open("pond")
threading.Thread(target=world.step, args=[10**15], daemon=True).start()
while world.steps == 0: pass
if os.fork() == 0:
    world.step()
    os._exit(len(world) == 0)
assert os.wait()[1] == 0
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=300)


def test_a_failed_step_leaves_the_last_good_world():
    world = corpuscle.World.from_arrays(x=[0], y=0, vx=1e38, settings={"world.dt": 1})
    with pytest.raises(corpuscle.Error, match="infinite"):
        world.step(100)
    assert (world.steps, world.x[0]) == (3, pytest.approx(3e38))


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_worlds_and_errors_cross_between_processes(world, method):
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert np.array_equal(pool.apply(corpuscle.World.forces, [world]), world.forces())
        assert pickle.dumps(pool.apply(corpuscle.open, ["pond"])) == pickle.dumps(corpuscle.open("pond"))
        with pytest.raises(corpuscle.Error, match="absent"):
            pool.apply(corpuscle.open, ["absent"])


@pytest.mark.parametrize("name", ["family_tree", "orbit_energy", "phase_diagram"])
def test_an_example_draws_its_figure(name):
    subprocess.run([sys.executable, EXAMPLES / f"{name}.py"], check=True)
    assert Path(f"{name}.png").stat().st_size > 10_000
