"""Runs ecosystems with and without mutation, and compares how fast their creatures come to swim."""

import csv
import os
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import StrMethodFormatter

from ours import CLI
from plot import save

SEEDS = range(301, 309)
STEPS = 48_000
WINDOW_STEPS = 3000  # A point of a curve is the mean over this many.


@dataclass(frozen=True)
class Pair:
    """The creatures' mean speed in each window of one seed's two runs."""

    seed: int
    fixed: list[float]
    evolving: list[float]


def speeds(seed: int, *options: str) -> list[float]:
    command = [CLI, "run", "--recipe", "ecosystem", "--seed", str(seed), "--steps", str(STEPS), "--threads", "1"]
    command += ["--stats", "-", "--stats-every", "100", *options]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    windows: dict[int, list[float]] = {}
    for row in csv.DictReader(output.splitlines()):
        if row["creatures"] != "0":
            windows.setdefault((int(row["step"]) - 1) // WINDOW_STEPS, []).append(float(row["mean_speed"]))
    return [statistics.fmean(window) for window in windows.values()]


def run_pairs() -> list[Pair]:
    def run(seed: int) -> Pair:
        return Pair(seed, speeds(seed, "--set", "life_cycle.mutation=0"), speeds(seed))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(run, SEEDS))


def draw_speeds(path: Path, pairs: list[Pair]) -> None:
    figure = Figure(figsize=(7.5, 3.6), layout="constrained")
    axes = figure.subplots()
    steps = range(WINDOW_STEPS, STEPS + 1, WINDOW_STEPS)
    for curves, label, colour in (
        ([pair.evolving for pair in pairs], "with mutation", "#1d8a5b"),
        ([pair.fixed for pair in pairs], "without", "#777777"),
    ):
        for curve in curves:
            axes.plot(steps, curve, color=colour, linewidth=0.7, alpha=0.45)
        axes.plot(steps, [statistics.median(point) for point in zip(*curves)], color=colour, linewidth=2.5, label=label)
    axes.set(xlabel="Steps", ylabel="Mean speed of creatures", title="Each seed, and their median", ylim=0)
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.legend(loc="upper left", frameon=False)
    save(figure, path)
