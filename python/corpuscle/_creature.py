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

    @property
    def speed(self) -> float:
        """Of its centre."""
        return math.hypot(self.vx, self.vy)
