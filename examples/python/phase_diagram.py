"""Maps how fast a colony's creatures swim against two of its keys, with a run on each core."""

import itertools
from concurrent.futures import ProcessPoolExecutor

import matplotlib.pyplot as plt
import numpy as np

import corpuscle

ASYMMETRIES = np.linspace(0, 1, 6)
GAINS = np.geomspace(0.1, 4, 6)


def swimming_speed(world: corpuscle.World, gain: float, asymmetry: float) -> float:
    world.update({"interaction.gain": gain, "interaction.asymmetry": asymmetry})
    world.step(1500)
    return float(np.mean([creature.speed for creature in world.creatures()] or 0))


if __name__ == "__main__":
    colony = corpuscle.World.from_recipe("colony", seed=7, particles=500)
    colony.threads = 1
    with ProcessPoolExecutor() as pool:  # Each run is sent its own copy of the world.
        runs = [pool.submit(swimming_speed, colony, *keys) for keys in itertools.product(GAINS, ASYMMETRIES)]
    speeds = np.reshape([run.result() for run in runs], (len(GAINS), len(ASYMMETRIES)))

    figure, axes = plt.subplots(layout="constrained")
    figure.colorbar(axes.imshow(speeds, origin="lower"), label="Mean speed of the creatures")
    axes.set_xticks(range(len(ASYMMETRIES)), [f"{value:.1f}" for value in ASYMMETRIES])
    axes.set_yticks(range(len(GAINS)), [f"{value:.2g}" for value in GAINS])
    axes.set(xlabel="Asymmetry", ylabel="Strength")
    figure.savefig("phase_diagram.png")
