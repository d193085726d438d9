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


def bench(
    world: str, particles: int, solver: str = "auto", threads: int = 1, milliseconds: int = 1000, simd: str = ""
) -> Row:
    command = [CLI, "bench", world, "--particles", str(particles), "--solver", solver, "--threads", str(threads)]
    command += ["--milliseconds", str(milliseconds), "--csv", "-", *(["--simd", simd] if simd else [])]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    row = next(csv.DictReader(output.splitlines()))
    return Row(row["solver"], float(row["step_ms"]), float(row["force_error"]), row["simd"], row["processor"])


def peak_megabytes(*arguments: str) -> float:
    """The largest resident size of a whole corpuscle-cli process."""
    process = os.posix_spawn(CLI, [CLI, *arguments], os.environ)
    _, status, usage = os.wait4(process, 0)
    if status != 0:
        sys.exit(f"corpuscle-cli {' '.join(arguments)} failed")
    return int(usage.ru_maxrss) * (1 if sys.platform == "darwin" else 1024) / 1e6
