import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Creature:
    """A creature of the life cycle at one moment, or else a clump, whose ids are all 0 and whose genome is empty."""

    id: int
    parent: int
    """0 for a founder."""
    founder: int
    family: int
    generation: int
    born: int
    """A step."""
    particles: int
    x: float
    y: float
    vx: float
    vy: float
    radius: float
    """The RMS distance of its particles from the centre."""
    offsets: NDArray[np.float64] = field(repr=False)
    """What its genome adds to the world's attraction."""
    diet: NDArray[np.float64] = field(repr=False)
    """What it eats takes a type with a chance in proportion to exp of that type's entry."""
    hunts: bool = False
    """This and the next six act only in a food web."""
    size: float = 0.0
    """The particles at which it divides while it is young."""
    food: float = 0.0
    """From -1 to 1: how it steers toward its food."""
    fear: float = 0.0
    """The same, away from its hunters."""
    kin: float = 0.0
    """The same, toward its family."""
    length: float = 0.0
    """From 0, which is round, to 1, which is `life_cycle.stretch`."""
    armour: float = 0.0
    """From 0 to 1."""
    z: float = 0.0
    """This and vz are 0 in a plane."""
    vz: float = 0.0

    @property
    def speed(self) -> float:
        """Of its centre."""
        return math.hypot(self.vx, self.vy)


@dataclass(frozen=True)
class Ending:
    """How, when and where a creature's life ended."""

    id: int
    step: int
    cause: str
    """One of divided, eaten, starved, crowded and killed."""
    eater: int
    """A creature's id, or 0."""
    x: float
    y: float
