"""Runs food webs, also without steering and without hunters, and sums up their tables of creatures."""

import csv
import math
import os
import statistics
import subprocess
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from matplotlib.figure import Figure

from ours import CLI
from plot import save

MINUTE = 12_000  # In steps.
SEEDS = range(201, 209)
MINUTES = 20
SPACE_SEEDS = range(331, 337)
CONTROL_SEEDS = range(201, 204)
CONTROL_MINUTES = 10
CONTROLS = {"No steering": "life_cycle.sight=0", "No hunters": "life_cycle.bite=0"}
COLOURS = {"The food web": "#1d8a5b", "No steering": "#777777", "No hunters": "#c2571a"}

Row = dict[str, str]


@dataclass(frozen=True)
class Run:
    """The rows of one run's `--creatures`."""

    minutes: int
    rows: list[Row]

    def living(self, step: int) -> list[Row]:
        return [row for row in self.rows if int(row["born"]) <= step and not 0 < int(row["ended"] or 0) <= step]

    def mean(self, gene: str, minute: int) -> float:
        """Over the living, at four moments of the minute that ends then."""
        steps = range(minute * MINUTE, (minute - 1) * MINUTE, -MINUTE // 4)
        return statistics.fmean(statistics.fmean(float(row[gene]) for row in self.living(step)) for step in steps)

    def cells(self) -> list[str]:
        end = self.minutes * MINUTE
        living = self.living(end)
        hunters = sum(row["hunts"] == "1" for row in living)
        steps = range(1000, end + 1, 1000)
        both = statistics.fmean(len({row["hunts"] for row in self.living(step)}) == 2 for step in steps)
        spread = math.exp(statistics.pstdev(math.log(float(row["size"])) for row in living))
        deaths = [row["cause"] for row in self.rows if row["cause"] not in ("", "divided")]
        families = len({row["family"] for row in living})
        counts = [str(len(living) - hunters), str(hunters), f"{both:.0%}", str(families), f"{spread:.2f}"]
        genes = [f"{self.mean(gene, self.minutes):+.2f}" for gene in ("food", "fear")]
        return counts + genes + [f"{deaths.count(cause) / len(deaths):.0%}" for cause in ("eaten", "starved")]


COLUMNS = "Grazers", "Hunters", "Both diets", "Families", "Spread of sizes", "Food", "Fear", "Eaten", "Starved"


def run_all(seeds: Iterable[int], minutes: int, *options: str) -> list[Run]:
    def run(seed: int) -> Run:
        command = [CLI, "run", "--recipe", "food-web", "--seed", str(seed), "--steps", str(minutes * MINUTE)]
        command += ["--threads", "1", "--set", "recipe.land_chance=0", "--creatures", "-", *options]
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
        return Run(minutes, list(csv.DictReader(output.splitlines())))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(run, seeds))


def run_in_space() -> list[Run]:
    return run_all(SPACE_SEEDS, MINUTES, "--dimensions", "3")


def run_worlds() -> dict[str, list[Run]]:
    controls = {name: run_all(CONTROL_SEEDS, CONTROL_MINUTES, "--set", key) for name, key in CONTROLS.items()}
    return {"The food web": run_all(SEEDS, MINUTES), **controls}


def range_of(runs: list[Run], gene: str) -> str:
    means = [run.mean(gene, CONTROL_MINUTES) for run in runs]
    return f"{statistics.fmean(means):+.2f} ({min(means):+.2f} to {max(means):+.2f})"


def draw_genes(path: Path, worlds: dict[str, list[Run]]) -> None:
    figure = Figure(figsize=(7.5, 3.4), layout="constrained")
    for axes, gene in zip(figure.subplots(1, 2, sharey=True), ("food", "fear")):
        for name, runs in worlds.items():
            minutes = range(1, runs[0].minutes + 1)
            curves = [[run.mean(gene, minute) for minute in minutes] for run in runs]
            for curve in curves:
                axes.plot(minutes, curve, color=COLOURS[name], linewidth=0.7, alpha=0.4)
            means = [statistics.fmean(point) for point in zip(*curves)]
            axes.plot(minutes, means, color=COLOURS[name], linewidth=2.5, label=name)
        axes.set(xlabel="Minutes", title=f"The mean {gene} gene", xticks=range(0, MINUTES + 1, 5))
    figure.axes[1].legend(loc="lower right", frameon=False)
    save(figure, path)
