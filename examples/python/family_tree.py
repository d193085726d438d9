"""Draws who descends from whom in an ecosystem, and how fast each generation swims."""

from collections import defaultdict

import matplotlib.pyplot as plt
import numpy as np

import corpuscle

world = corpuscle.open("lagoon")
creatures: dict[int, corpuscle.Creature] = {}
sightings: defaultdict[int, list[float]] = defaultdict(list)
while world.steps < 12_000:
    world.step(world.get("life_cycle.round_steps"))  # Creatures are born only between rounds, so none is missed.
    for creature in world.creatures():
        if creature.id:  # Until the first are founded, it lists clumps.
            creatures[creature.id] = creature
            sightings[creature.id].append(creature.speed)
speed = {id: np.mean(seen) for id, seen in sightings.items()}


def ancestry(id: int) -> list[int]:
    return [*ancestry(creatures[id].parent), id] if id in creatures else []


row = {id: place for place, id in enumerate(sorted(creatures, key=ancestry))}
figure, (tree, trend) = plt.subplots(1, 2, figsize=(11, 5), layout="constrained")
for child in creatures.values():
    if parent := creatures.get(child.parent):
        tree.plot([parent.born, child.born, child.born], [row[parent.id], row[parent.id], row[child.id]], "0.7", lw=0.6)
born = [creature.born for creature in creatures.values()]
dots = tree.scatter(born, [row[id] for id in creatures], 14, [speed[id] for id in creatures], zorder=2)
figure.colorbar(dots, label="Speed")
tree.set(xlabel="Step of birth", yticks=[], title="Descent")

generations = sorted({creature.generation for creature in creatures.values()})
means = [np.mean([speed[id] for id, one in creatures.items() if one.generation == number]) for number in generations]
trend.plot(generations, means, "o-")
trend.set(xlabel="Generation", ylabel="Mean speed", title="Evolution")
figure.savefig("family_tree.png")
