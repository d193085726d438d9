"""Runs corpuscle-cli and reads its measurements."""

import csv
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLI = str(ROOT / "build/release/bin/corpuscle-cli")


@dataclass(frozen=True)
class Row:
    solver: str
    step_ms: float
    force_error: float
    simd: str
    processor: str
    own_thread_ms: float
    bytes_copied: int


def bench(
    world: str, particles: int, solver: str = "auto", threads: int = 1, milliseconds: int = 1000, simd: str = "",
    device: str = "", portable: bool = False
) -> Row:
    command = ["bench", world, "--particles", str(particles), "--solver", solver, "--threads", str(threads)]
    command += ["--milliseconds", str(milliseconds), "--csv", "-", *(["--simd", simd] if simd else [])]
    command += ["--portable"] if portable else []
    row = table_of(*command, *(["--device", device] if device else []))[0]
    figures = float(row["step_ms"]), float(row["force_error"])
    return Row(row["solver"], *figures, row["simd"], row["processor"], float(row["own_thread_ms"]),
               int(row["bytes_copied"]))


def peak_megabytes(*arguments: str) -> float:
    """The largest resident size of a whole corpuscle-cli process."""
    process = os.posix_spawn(CLI, [CLI, *arguments], os.environ)
    _, status, usage = os.wait4(process, 0)
    if status != 0:
        sys.exit(f"corpuscle-cli {' '.join(arguments)} failed")
    return int(usage.ru_maxrss) * (1 if sys.platform == "darwin" else 1024) / 1e6


def table_of(*arguments: str) -> list[dict[str, str]]:
    output = subprocess.run([CLI, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout
    return list(csv.DictReader(output.splitlines()))


def solar_system() -> list[dict[str, str]]:
    return table_of("run", "solar-system", "--steps", "0", "--csv", "-")


def solar_millennium() -> tuple[float, float]:
    """The processor seconds of the whole command, and the relative change in energy."""
    steps = "100000"
    start = os.times().children_user
    run = "run", "solar-system", "--set", "world.dt=0.01", "--threads", "1", "--steps", steps
    rows = table_of(*run, "--stats", "-", "--stats-every", steps, "--energy")
    first, last = (float(row["total_energy"]) for row in rows)
    return os.times().children_user - start, abs(last / first - 1)


def run_seconds(steps: int, in_python: bool) -> float:
    """The processor time of a whole process that steps a colony of 3,000 on one thread."""
    loop = "import corpuscle; world = corpuscle.World.from_recipe('colony'); world.threads = 1\n"
    loop += f"for _ in range({steps}): world.step(1)"
    run = [CLI, "run", "--recipe", "colony", "--threads", "1", "--steps", str(steps)]
    start = os.times().children_user
    subprocess.run([str(ROOT / "build/python/bin/python"), "-c", loop] if in_python else run, check=True)
    return os.times().children_user - start


def drawing_milliseconds() -> list[float]:
    build = ROOT / "build/release"
    subprocess.run(["cmake", "--build", build, "--target", "drawing_benchmark"], check=True, stdout=sys.stderr)
    command = ["xvfb-run", "--auto-servernum", str(build / "bin/drawing_benchmark")]
    return [float(word) for word in subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.split()]
