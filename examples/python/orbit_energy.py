"""Shows how well two solvers keep the energy of an eccentric orbit."""

import matplotlib.pyplot as plt
import numpy as np

import corpuscle

figure, (path, error) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
for method in "direct", "precise":
    world = corpuscle.World.from_arrays(
        x=[0, 1], y=0, vy=[0, 0.5], mass=[1, 1e-6], settings={"gravity.g": 1, "solver.method": method}
    )
    places, rows = [], []
    for _ in range(2000):
        places.append((world.x[1], world.y[1]))
        rows.append(world.measures(energy=True))
        world.step()
    energy = np.array([row["total_energy"] for row in rows])
    path.plot(*np.transpose(places), lw=0.8, label=method)
    error.semilogy([row["time"] for row in rows[1:]], np.maximum(np.abs(energy[1:] / energy[0] - 1), 1e-16))

path.set(aspect="equal", xlabel="x", ylabel="y")
path.legend()
error.set(xlabel="Time", ylabel="Relative error in energy")
figure.savefig("orbit_energy.png")
