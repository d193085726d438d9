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
    threads: int
    step_ms: float
    force_error: float
    simd: str
    processor: str


def bench_rows(world: str, particles: int, *flags: str) -> list[Row]:
    command = [CLI, "bench", world, "--particles", str(particles), "--csv", "-", *flags]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return [
        Row(r["solver"], int(r["threads"]), float(r["step_ms"]), float(r["force_error"]), r["simd"], r["processor"])
        for r in csv.DictReader(output.splitlines())
    ]


def bench(world: str, particles: int, solver: str = "auto", threads: int = 1, milliseconds: int = 1000) -> Row:
    flags = ["--solver", solver, "--threads", str(threads), "--milliseconds", str(milliseconds)]
    return bench_rows(world, particles, *flags)[0]


def peak_megabytes(*arguments: str) -> float:
    """The largest resident size of a whole corpuscle-cli process."""
    process = os.posix_spawn(CLI, [CLI, *arguments], os.environ)
    _, status, usage = os.wait4(process, 0)
    if status != 0:
        sys.exit(f"corpuscle-cli {' '.join(arguments)} failed")
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
