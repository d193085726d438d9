"""Prints the tables of docs/performance.md as Markdown, and draws its plot."""

import argparse

import peers
from ours import ROOT, Row, bench, bench_rows, peak_megabytes
from plot import draw_step_times

PLOT = ROOT / "docs/images/step-time.png"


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


def report_peers() -> None:
    def compare(work: str, ours: Row, against: str, theirs: float, target: int) -> None:
        ratio = f"{theirs / ours.step_ms:.1f}"
        print_row(work, ms(ours.step_ms), f"{ours.force_error:.1e}", against, ms(theirs), ratio, target)

    print(f"\n{peers.versions()}")
    print_header("Work", "Step", "Force error", "Against", "Its step", "Times as fast", "Goal")
    theirs = peers.rebound_step(8000, "basic", steps=10)
    compare("Exact gravity, 8,000", bench("gravity", 8000, "direct"), "REBOUND, direct", theirs, 20)
    theirs = bench("lattice", 4000, "plain").step_ms
    compare("Exact lattice law, 4,000", bench("lattice", 4000, "direct"), "The plain loop", theirs, 20)
    theirs = peers.lammps_step(100_000)
    compare("Tent law, 100,000", bench("tent", 100_000), "LAMMPS `lj/cut/opt`", theirs, 4)
    theirs = peers.rebound_step(100_000, "tree", steps=4)
    compare("Tree gravity, 100,000", bench("gravity", 100_000), "REBOUND, tree", theirs, 15)
    theirs = bench("lattice", 100_000, "direct").step_ms
    compare("Uncut lattice law, 100,000", bench("lattice", 100_000), "Our exact sum", theirs, 20)


def report_scaling() -> None:
    print_header("World", "Particles", "Solver", "One thread", "Two threads", "Gain")
    one_thread: dict[tuple[str, int], float] = {}
    for world, particles, solver in (
        ("gravity", 8000, "direct"),
        ("lattice", 4000, "direct"),
        ("tent", 100_000, "auto"),
        ("gravity", 100_000, "auto"),
        ("lattice", 100_000, "auto"),
        ("tent", 1_000_000, "auto"),
    ):
        one, two = (bench(world, particles, solver, threads) for threads in (1, 2))
        one_thread[world, particles] = one.step_ms
        gain = f"{one.step_ms / two.step_ms:.2f}"
        print_row(f"`{world}`", f"{particles:,}", one.solver, ms(one.step_ms), ms(two.step_ms), gain)
    growth = one_thread["tent", 1_000_000] / one_thread["tent", 100_000]
    peak = peak_megabytes("run", "--recipe", "life", "--particles", "1000000", "--steps", "10")
    print(f"\nOn the grid, a million cost {growth:.1f} times as much as 100,000, and the process peaks at {peak:.0f} MB.")


def report_worlds() -> None:
    best = machine().simd
    targets = [best, "AVX2"] if best.startswith("AVX3") else [best]
    print_header("World", "Particles", "SIMD", "Solver", "One thread", "Every core", "Force error")
    for world, particles in (
        ("classic", 120),
        ("colony", 3000),
        ("colony", 100_000),
        ("life", 6000),
        ("organism", 3000),
        ("organism", 50_000),
        ("galaxy", 6000),
        ("galaxy", 100_000),
    ):
        for target in targets:
            rows = bench_rows(world, particles, "--simd", target, "--milliseconds", "1000")
            one, every = rows[0], rows[-1]
            times = ms(one.step_ms), ms(every.step_ms)
            print_row(f"`{world}`", f"{particles:,}", target, one.solver, *times, f"{one.force_error:.1e}")


def report_plot() -> None:
    host = machine()
    draw_step_times(PLOT, f"{host.processor}, {host.simd}")
    print(f"\nWrote {PLOT.relative_to(ROOT)}")


def main() -> None:
    parts = {"peers": report_peers, "scaling": report_scaling, "worlds": report_worlds, "plot": report_plot}
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", choices=list(parts), help="what to measure (default: all)")
    chosen = parser.parse_args().parts or list(parts)
    host = machine()
    print(f"{host.processor}, SIMD target {host.simd}")
    for part in chosen:
        parts[part]()


if __name__ == "__main__":
    main()
