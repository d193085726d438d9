"""Prints the measured tables of the docs as Markdown, and draws their plots."""

import argparse
import statistics
import subprocess
import sys
from collections.abc import Callable
from functools import partial

import evolution
import food_web
import peers
from ours import ROOT, Row, bench, drawing_milliseconds
from ours import peak_megabytes, run_seconds, solar_millennium, solar_system
from plot import draw_step_times

PLOT = ROOT / "docs/images/step-time.png"
EVOLUTION_PLOT = ROOT / "docs/images/evolution.png"
FOOD_WEB_PLOT = ROOT / "docs/images/food-web-genes.png"
ROUNDS = 5

Timer = Callable[[], float]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def ms(value: float) -> str:
    return f"{value:,.0f} ms" if value >= 99.95 else f"{value:#.3g} ms"


def machine() -> Row:
    return bench("gravity", 1, milliseconds=0)


def in_turns(*measures: Timer) -> list[float]:
    """The least time that each gives. They take turns, so that a slow spell of the machine meets all alike."""
    rounds = [[measure() for measure in measures] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds)]


def lesser_targets() -> list[str]:
    """AVX2, on a processor that has AVX-512. Most laptops do not."""
    return ["AVX2"] if machine().simd.startswith("AVX3") else []


def timer(world: str, particles: int, solver: str = "auto", threads: int = 1, simd: str = "",
          portable: bool = False) -> Timer:
    return lambda: bench(world, particles, solver, threads, simd=simd, portable=portable).step_ms


def report_peers() -> None:
    print(f"\n{peers.versions()}")
    lesser = lesser_targets()
    columns = "World", "Particles", "Solver", "Step", "Force error", "Against", "Its step", "Times as fast"
    print_header(*columns, *(f"Step with {target}" for target in lesser))
    for world, particles, solver, against, rival in (
        ("gravity", 8000, "direct", "REBOUND, direct", lambda: peers.rebound_step(8000, "basic", steps=4)),
        ("lattice", 4000, "direct", "The plain loop", timer("lattice", 4000, "plain")),
        ("tent", 100_000, "auto", "LAMMPS, `lj/cut/opt`", lambda: peers.lammps_step(100_000)),
        ("gravity", 100_000, "auto", "REBOUND, tree", lambda: peers.rebound_step(100_000, "tree", steps=3)),
        ("lattice", 100_000, "auto", "Our exact sum", timer("lattice", 100_000, "direct")),
    ):
        row = bench(world, particles, solver, milliseconds=0)
        theirs, ours, *others = in_turns(rival, *(timer(world, particles, solver, 1, simd) for simd in ["", *lesser]))
        cells = row.solver, ms(ours), f"{row.force_error:.1e}", against, ms(theirs), f"{theirs / ours:.1f}"
        print_row(f"`{world}`", f"{particles:,}", *cells, *map(ms, others))


def report_space() -> None:
    print_header("World", "Particles", "Solver", "Step", "Force error", "Against", "Its step", "Times as fast")
    for world, particles, solver, against, rival in (
        ("gravity-3d", 8000, "direct", "REBOUND, direct", lambda: peers.rebound_step(8000, "basic", 4, True)),
        ("tent-3d", 100_000, "grid", "LAMMPS, `lj/cut/opt`", lambda: peers.lammps_step(100_000, 3)),
        ("gravity-3d", 100_000, "tree", "REBOUND, tree", lambda: peers.rebound_step(100_000, "tree", 2, True)),
    ):
        error = bench(world, particles, solver, milliseconds=0).force_error
        theirs, ours = in_turns(rival, timer(world, particles, solver))
        cells = solver, ms(ours), f"{error:.1e}", against, ms(theirs), f"{theirs / ours:.1f}"
        print_row(f"`{world}`", f"{particles:,}", *cells)
    peak = peak_megabytes("run", "--recipe", "life", "--dimensions", "3", "--particles", "1000000", "--steps", "10")
    print(f"\nWith a million, the process peaks at {peak:.0f} MB.")


def report_scaling() -> None:
    gains = []
    for world, particles, solver in (
        ("gravity", 8000, "direct"),
        ("lattice", 4000, "direct"),
        ("gravity", 100_000, "tree"),
        ("lattice", 100_000, "tree"),
        ("tent", 100_000, "grid"),
    ):
        one, two = in_turns(timer(world, particles, solver, 1), timer(world, particles, solver, 2))
        gains.append(one / two)
    print(f"\nTwo threads are {min(gains):.1f} to {max(gains):.1f} times as fast.")
    one, two = in_turns(*(timer("tent", 1_000_000, threads=threads) for threads in (1, 2)))
    peak = peak_megabytes("run", "--recipe", "life", "--particles", "1000000", "--steps", "10")
    print(f"A million take {ms(one)} on one thread, and {ms(two)} on two. The process peaks at {peak:.0f} MB.")


def report_worlds() -> None:
    lesser = lesser_targets()
    print_header("World", "Particles", "Solver", "Force error", "Step", *(f"Step with {target}" for target in lesser))
    for world, particles in (
        ("classic", 120),
        ("colony", 3000),
        ("colony", 30_000),
        ("life", 6000),
        ("organism", 3000),
        ("organism", 20_000),
        ("galaxy", 5000),
        ("galaxy", 30_000),
    ):
        row = bench(world, particles)
        others = (ms(bench(world, particles, simd=target).step_ms) for target in lesser)
        print_row(f"`{world}`", f"{particles:,}", row.solver, f"{row.force_error:.1e}", ms(row.step_ms), *others)


def report_life() -> None:
    print_header("Particles", "Threads", "`colony`", "`ecosystem`", "Ratio")
    for particles, threads in ((3000, 1), (100_000, 1), (100_000, 2)):
        plain, alive = in_turns(*(timer(world, particles, threads=threads) for world in ("colony", "ecosystem")))
        print_row(f"{particles:,}", threads, ms(plain), ms(alive), f"{alive / plain:.2f}")


def report_extras() -> None:
    print_header("World", "Adds", "Step", "Without", "Share added")
    for world, plain, addition in (
        ("reacting", "tent", "Six reactions, with half-lives of 100 steps"),
        ("heated", "tent", "Heat"),
        ("merging", "gravity", "Merging"),
    ):
        without, with_it = in_turns(timer(plain, 100_000), timer(world, 100_000))
        print_row(f"`{world}`", addition, ms(with_it), ms(without), f"{with_it / without - 1:.0%}")


def report_land() -> None:
    print_header("World", "Particles", "Step", "Without", "Share added")
    for world, particles in (("food-web", 9000), ("ecosystem", 3000), ("life", 6000), ("life", 100_000)):
        without, with_it = in_turns(timer(world, particles), timer(f"{world}+land", particles))
        print_row(f"`{world}`", f"{particles:,}", ms(with_it), ms(without), f"{with_it / without - 1:.0%}")


def report_portable() -> None:
    simd = "".join(lesser_targets())
    print_header("World", "Particles", "Solver", "Fast", "Portable", "Ratio")
    for world, particles, solver in (
        ("ecosystem", 3000, "grid"),
        ("colony", 3000, "grid"),
        ("life", 6000, "grid"),
        ("tent", 100_000, "grid"),
        ("lattice", 4000, "direct"),
        ("gravity", 4000, "direct"),
    ):
        fast, portable = in_turns(*(timer(world, particles, solver, 1, simd, choice) for choice in (False, True)))
        print_row(f"`{world}`", f"{particles:,}", solver, ms(fast), ms(portable), f"{portable / fast:.2f}")


def report_python() -> None:
    steps = 5000
    subprocess.run([ROOT / "scripts/package-python"], check=True, stdout=sys.stderr)
    times = in_turns(*(partial(run_seconds, count, in_python) for in_python in (False, True) for count in (steps, 0)))
    ours, pythons = (1000 * (times[at] - times[at + 1]) / steps for at in (0, 2))
    print(f"\nA step takes {ms(ours)} on the command line, and {ms(pythons)} in Python: {pythons / ours - 1:+.1%}.")


def report_orbits() -> None:
    print_header("Integrator", "1,000 years", "Relative energy error")
    bodies = solar_system()
    rounds = [(solar_millennium(), peers.rebound_millennium(bodies)) for _ in range(ROUNDS)]
    for name, runs in zip(("`precise`", "REBOUND, IAS15"), zip(*rounds)):
        print_row(name, f"{min(runs)[0]:.2f} s", f"{min(runs)[1]:.1e}")


def report_tent() -> None:
    ours = timer("tent", 100_000, simd="".join(lesser_targets()))
    theirs, with_avx2, million = in_turns(lambda: peers.lammps_step(100_000), ours, timer("tent", 10**6, threads=2))
    print(f"\nLAMMPS takes {ms(theirs)} and we {ms(with_avx2)}, which is {theirs / with_avx2:.1f} times as fast.")
    print(f"A million make {1000 / million:.0f} steps a second on two threads.")


def report_card() -> None:
    """On a real card if there is one, and else on a software driver, whose own speed means nothing."""
    print_header("World", "Particles", "Processor", "Card", "Own thread", "Its share", "Bytes copied", "The card")
    for world, particles in (("life", 200_000), ("food-web", 30_000)):
        cpu = bench(world, particles)
        gpu = bench(world, particles, device="software", milliseconds=10_000)
        cells = ms(cpu.step_ms), ms(gpu.step_ms), ms(gpu.own_thread_ms), f"{gpu.own_thread_ms / cpu.step_ms:.1%}"
        print_row(f"`{world}`", f"{particles:,}", *cells, f"{gpu.bytes_copied:,}", gpu.processor)


def report_drawing() -> None:
    print_header("Dots made by the processor", "A new frame", "The driver's copy in that", "A move of the camera")
    print_row(*map(ms, drawing_milliseconds()))


def report_evolution() -> None:
    pairs = evolution.run_pairs()
    ratios = [pair.evolving[-1] / pair.fixed[-1] for pair in pairs]
    print_header("Seed", *(str(pair.seed) for pair in pairs))
    print_row("Without mutation", *(f"{pair.fixed[-1]:.2f}" for pair in pairs))
    print_row("With it", *(f"{pair.evolving[-1]:.2f}" for pair in pairs))
    evolution.draw_speeds(EVOLUTION_PLOT, pairs)
    print(f"\nThe median ratio is {statistics.median(ratios):.1f}. Wrote {EVOLUTION_PLOT.relative_to(ROOT)}")


def report_food_web() -> None:
    worlds = food_web.run_worlds()
    print_header("Seed", *food_web.COLUMNS)
    for seed, run in zip(food_web.SEEDS, worlds["The food web"]):
        print_row(seed, *run.cells())
    print_header("Seed in space", *food_web.COLUMNS)
    for seed, run in zip(food_web.SPACE_SEEDS, food_web.run_in_space()):
        print_row(seed, *run.cells())
    print_header("World", "Seeds", "Food", "Fear")
    for name, runs in worlds.items():
        print_row(name, len(runs), *(food_web.range_of(runs, gene) for gene in ("food", "fear")))
    food_web.draw_genes(FOOD_WEB_PLOT, worlds)
    print(f"\nWrote {FOOD_WEB_PLOT.relative_to(ROOT)}")


def report_plot() -> None:
    host = machine()
    draw_step_times(PLOT, f"{host.processor}, {host.simd}")
    print(f"\nWrote {PLOT.relative_to(ROOT)}")


def main() -> None:
    parts = {
        "peers": report_peers,
        "space": report_space,
        "scaling": report_scaling,
        "worlds": report_worlds,
        "life": report_life,
        "extras": report_extras,
        "land": report_land,
        "portable": report_portable,
        "python": report_python,
        "orbits": report_orbits,
        "tent": report_tent,
        "drawing": report_drawing,
        "card": report_card,
        "evolution": report_evolution,
        "food-web": report_food_web,
        "plot": report_plot,
    }
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", choices=list(parts), help="what to measure (default: all)")
    chosen = parser.parse_args().parts or list(parts)
    host = machine()
    print(f"{host.processor}, SIMD target {host.simd}")
    for part in chosen:
        parts[part]()


if __name__ == "__main__":
    main()
