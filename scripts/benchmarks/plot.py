"""Draws step time against particle count."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, StrMethodFormatter

from ours import bench

COUNTS = (300, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000)
MOST_FOR_EXACT_SUM = 100_000
FRAME_MS = 1000 / 60

# The world, its solver, the label and the colour.
CURVES = (
    ("lattice", "direct", "uncut lattice law, exact", "#c2571a"),
    ("gravity", "direct", "gravity, exact", "#2467b3"),
    ("lattice", "tree", "uncut lattice law, tree", "#c2571a"),
    ("gravity", "tree", "gravity, tree", "#2467b3"),
    ("tent", "grid", "tent law, grid", "#1d8a5b"),
)


def save(figure: Figure, path: Path) -> None:
    """Gives it the look that the docs' plots share."""
    for axes in figure.axes:
        axes.grid(color="#e6e6e6")
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=130)


def draw_step_times(path: Path, machine: str) -> None:
    figure = Figure(figsize=(7.5, 4.5), layout="constrained")
    axes = figure.subplots()
    for world, solver, label, colour in CURVES:
        counts = [count for count in COUNTS if solver != "direct" or count <= MOST_FOR_EXACT_SUM]
        times = [bench(world, count, solver, milliseconds=500).step_ms for count in counts]
        axes.loglog(counts, times, "o--" if solver == "direct" else "o-", color=colour, label=label, markersize=3.5)
    axes.axhline(FRAME_MS, color="#777777", linewidth=0.8, zorder=1)
    axes.annotate("60 steps a second", (COUNTS[0], FRAME_MS * 1.2), color="#555555")
    axes.set(xlabel="Particles", ylabel="Milliseconds a step", title=f"One thread, {machine}")
    for axis, style in ((axes.xaxis, "{x:,.0f}"), (axes.yaxis, "{x:,g}")):
        axis.set_major_formatter(StrMethodFormatter(style))
        axis.set_minor_locator(NullLocator())
    axes.legend(loc="lower right", frameon=False)
    save(figure, path)
