"""Times the other programs. A step is the fastest one, in processor milliseconds on one thread."""

import math
import os
import random
import re
import subprocess
import time
from pathlib import Path

os.environ["OMP_NUM_THREADS"] = "1"

import rebound  # noqa: E402. It reads the number of threads as it loads.

LAMMPS_SCRIPT = Path(__file__).with_name("tent.lammps")


def rebound_step(bodies: int, gravity: str, steps: int, in_space: bool = False) -> float:
    """The `gravity` or `gravity-3d` world of `corpuscle-cli bench`, under the method "basic" or "tree"."""
    simulation = rebound.Simulation()
    simulation.integrator = "leapfrog"
    simulation.gravity = gravity
    simulation.softening = 0.001
    simulation.dt = 1e-4
    if gravity == "tree":
        simulation.root_size = 2.5
        simulation.boundary = "open"
        simulation.opening_angle2 = 0.5**2
    draw = random.Random(1)
    for _ in range(bodies):
        radius, angle = math.sqrt(draw.random()), draw.uniform(0, math.tau)
        z = 0.0
        if in_space:
            distance, up = radius ** (2 / 3), draw.uniform(-1, 1)
            radius, z = distance * math.sqrt(1 - up * up), distance * up
        simulation.add(m=1 / bodies, x=radius * math.cos(angle), y=radius * math.sin(angle), z=z)
    fastest = math.inf
    for _ in range(steps):
        start = time.process_time()
        simulation.steps(1)
        fastest = min(fastest, time.process_time() - start)
    return 1000 * fastest


def rebound_millennium(bodies: list[dict[str, str]]) -> tuple[float, float]:
    """Under IAS15, which picks its own steps: the processor seconds, and the relative change in energy."""
    simulation = rebound.Simulation()
    simulation.integrator = "ias15"
    simulation.G = 39.47692641  # In AU, years and solar masses.
    for body in bodies:
        simulation.add(m=float(body["mass"]), **{key: float(body[key]) for key in ("x", "y", "vx", "vy")})
    energy = simulation.energy()
    start = time.process_time()
    simulation.integrate(1000)
    return time.process_time() - start, abs(simulation.energy() / energy - 1)


def lammps_step(particles: int, dimensions: int = 2) -> float:
    side = round(particles ** (1 / dimensions))
    command = ["lmp", "-log", "none", "-in", str(LAMMPS_SCRIPT)]
    for name, value in (("dimensions", dimensions), ("side", side), ("layers", particles // side**2)):
        command += ["-var", name, str(value)]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    runs = re.findall(r"Loop time of (\S+) on 1 procs for (\d+) steps.*?(\S+)% CPU use", output, re.DOTALL)
    return min(1000 * float(seconds) * float(percent) / 100 / int(steps) for seconds, steps, percent in runs)


def versions() -> str:
    usage = subprocess.run(["lmp", "-h"], check=True, stdout=subprocess.PIPE, text=True).stdout
    lammps = re.search(r"Parallel Simulator - (.+)", usage)
    return f"REBOUND {rebound.__version__}, LAMMPS {lammps[1] if lammps else 'of unknown version'}"
