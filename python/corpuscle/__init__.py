"""Particle-life worlds that evolve.

>>> world = corpuscle.World.from_recipe("colony", seed=7, particles=500)
>>> world.step(100)
>>> world.x, world.y
"""

from ._core import Error
from ._core import version as __version__
from ._creature import Creature, Ending
from ._history import Event, Species
from ._world import World, open

__all__ = ["Creature", "Ending", "Error", "Event", "Species", "World", "__version__", "open"]
