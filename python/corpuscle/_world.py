import dataclasses
import math
import os
import re
import time
import tomllib
import warnings
from collections.abc import Callable
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _keys, _turns
from ._core import Core, Error, Form, max_particles, max_types
from ._creature import Creature, Ending
from ._history import Event, Species
from ._keys import Settings

LARGEST = 2**63 - 1
LONGEST_SIDE = 16384
MOST_THREADS = 1024
NUMBERS = "x", "y", "vx", "vy", "mass", "z", "vz"

SECONDS_BETWEEN_SIGNALS = 0.05

EMPTY_SPACE = """format = 1
world = {{ width = {side}, height = {side}, boundary = "open", dt = 0.01, drag = 0, density = 1 }}
interaction.law = "none"
types = [{types}]
"""


def _warn(notes: list[str]) -> None:
    for note in notes:
        warnings.warn(note, stacklevel=3)


def _sides(width: int, height: int) -> tuple[int, int]:
    return _arrays.whole("width", width, 1, LONGEST_SIDE), _arrays.whole("height", height, 1, LONGEST_SIDE)


class _Column:
    """Something of each particle, in order of id."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, world: "World", owner: type) -> NDArray[Any]:
        return self if world is None else _arrays.reading(world._read(self._name))

    def __set__(self, world: "World", values: ArrayLike) -> None:
        world._write(self._name, values)


class _Matrix:
    """A number for each pair of types. The row feels the force, and the column exerts it."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = f"interaction.{name}"

    def __get__(self, world: "World", owner: type) -> NDArray[np.float64]:
        if world is None:
            return self
        return _arrays.reading(np.full([len(world.type_names)] * 2, world.get(self._key), np.float64))

    def __set__(self, world: "World", values: ArrayLike) -> None:
        world.set(self._key, values)


class World:
    """Rules and particles. Get one from `World.from_recipe`, `World.from_arrays` or `corpuscle.open`.

    Its arrays are copies, which no step changes. To change the world, assign a whole one. A copy or a pickle of a
    world goes on exactly as the original does. Threads that share one take turns.
    """

    __slots__ = "__weakref__", "_core", "_endings", "_lock", "_threads"

    id = _Column("Names each particle for its whole life. It cannot be assigned.")
    creature = _Column("The id of each particle's creature, or 0. It cannot be assigned.")
    type = _Column("A position in `type_names` for each particle. Assigning it leaves the masses as they are.")
    x = _Column("Positions, rightward from the world's centre.")
    y = _Column("Positions, upward from the world's centre.")
    vx = _Column("Rightward velocities.")
    vy = _Column("Upward velocities.")
    z = _Column("Positions along the third axis. They are 0 in a plane.")
    vz = _Column("Velocities along it.")
    mass = _Column("Masses. Under gravity alone, 0 makes a test particle.")

    attraction = _Matrix()
    strength = _Matrix()
    eq_dist = _Matrix()
    r_min = _Matrix()
    r_max = _Matrix()

    def __init__(self, core: Core) -> None:
        if not isinstance(core, Core):
            raise TypeError("make a world with World.from_recipe, World.from_arrays or corpuscle.open")
        self._core = core
        self._lock = _turns.new_lock()
        self._threads = 0
        self._endings: list[Ending] = []

    @classmethod
    def from_recipe(
        cls,
        name: str,
        seed: int = 1,
        particles: int | None = None,
        types: int | None = None,
        settings: Settings | None = None,
        dimensions: int | None = None,
    ) -> Self:
        """Draws a random world, as `corpuscle-cli --recipe` does. `settings` are as in `update`."""
        counts = {"recipe.particles": particles, "recipe.types": types, "recipe.dimensions": dimensions}
        spelled = _keys.spell(settings) + _keys.spell({key: n for key, n in counts.items() if n is not None})
        if not isinstance(name, str):
            raise TypeError(f"the recipe is {name!r}, but must be a name, such as 'colony'")
        return cls(Core.make(name, _arrays.whole("seed", seed, 0, LARGEST), spelled))

    @classmethod
    def from_arrays(
        cls,
        x: ArrayLike,
        y: ArrayLike,
        vx: ArrayLike = 0,
        vy: ArrayLike = 0,
        mass: ArrayLike | None = None,
        type: ArrayLike = 0,
        settings: Settings | None = None,
    ) -> Self:
        """Puts particles into open space, which has no forces or drag until `settings` give it some.

        Doubles keep all their digits only if `settings` choose the precise solver. For another world's rules, call
        its `replace_particles`.
        """
        count = _arrays.length(x)
        extent = np.abs([_arrays.numbers("x", x, count), _arrays.numbers("y", y, count)]).max(initial=0)
        highest = int(_arrays.types(type, count, max_types).max(initial=0))
        kinds = ", ".join(f'{{ name = "type{index}", mass = 1 }}' for index in range(highest + 1))
        side = np.clip(2.5 * extent or 1, _arrays.SINGLE.tiny, _arrays.SINGLE.max)
        world = cls(Core.decode(EMPTY_SPACE.format(side=float(side), types=kinds).encode()))
        world.update(settings or {})
        world.replace_particles(x, y, vx, vy, mass, type)
        return world

    def replace_particles(
        self,
        x: ArrayLike,
        y: ArrayLike,
        vx: ArrayLike = 0,
        vy: ArrayLike = 0,
        mass: ArrayLike | None = None,
        type: ArrayLike = 0,
        z: ArrayLike = 0,
        vz: ArrayLike = 0,
    ) -> None:
        """Keeps the rules, and starts ids from 0. One number serves all particles. Masses default to their type's."""
        count = _arrays.length(x)
        with self._lock:
            types = _arrays.types(type, count, self._core.type_count)
            masses = np.array([kind["mass"] for kind in self.scene["types"]])[types] if mass is None else mass
            given = zip(NUMBERS, (x, y, vx, vy, masses, z, vz), strict=True)
            columns = [_arrays.numbers(*column, count) for column in given]
            self._core.put_particles(types, np.array(columns), True)

    def step(self, steps: int = 1) -> None:
        """Lets time go on. Other threads run meanwhile, and Ctrl-C stops it at the last whole step."""
        left = _arrays.whole("steps", steps, 0, LARGEST)
        self._endings = []
        while left > 0:
            with self._lock:
                left -= self._core.step(left, SECONDS_BETWEEN_SIGNALS, self.threads)
                self._endings += (Ending(*fields) for fields in self._core.take_endings())
            if left > 0:
                time.sleep(1e-4)  # Or else a thread that waits for the lock might never get it.

    @property
    def steps(self) -> int:
        """How many have been taken since the world was spawned."""
        with self._lock:
            return self._core.steps

    @property
    def threads(self) -> int:
        """How many a step uses, with 0 for every core. A forked process uses one. The result is the same on any."""
        return 1 if _turns.is_forked else self._threads

    @threads.setter
    def threads(self, count: int) -> None:
        self._threads = _arrays.whole("threads", count, 0, MOST_THREADS)

    @property
    def scene(self) -> dict[str, Any]:
        """A copy of every key, laid out as in a scene file."""
        with self._lock:
            return tomllib.loads(self._core.keys())

    @property
    def type_names(self) -> list[str]:
        """In the order of the matrices' rows."""
        return [kind["name"] for kind in self.scene["types"]]

    def get(self, key: str) -> Any:
        """The value of a key, such as "world.drag" or "types.amber.mass"."""
        return _keys.find(self.scene, key)

    def set(self, key: str, value: Any) -> None:
        """Changes any key that `--set` takes. A world that is still as it was spawned is spawned again."""
        _warn(self._set_keys({key: value}))

    def update(self, settings: Settings) -> None:
        """Sets several keys at once, for those that are valid only together."""
        _warn(self._set_keys(settings))

    def forces(self) -> NDArray[np.float32]:
        """The pair law plus gravity, without drag: a row for each particle by id, with a column for each axis."""
        with self._lock:
            return np.column_stack(self._core.forces(self.threads))[self._order()]

    def creatures(self) -> list[Creature]:
        """The living ones in order of id. A world that has none lists its clumps, the largest first."""
        with self._lock:
            flat = [Creature(*fields) for fields in self._core.creatures()]
        return [
            dataclasses.replace(one, offsets=one.offsets.reshape([math.isqrt(one.offsets.size)] * 2)) for one in flat
        ]

    def endings(self) -> list[Ending]:
        """The creatures that divided or died during the last call of `step`, in order."""
        with self._lock:
            return list(self._endings)

    def names(self) -> dict[int, str]:
        """For each particle's id, its own name, or else that of its type."""
        with self._lock:
            return self._core.names()

    def species(self) -> list[Species]:
        """The named families, living and extinct, in order of family."""
        with self._lock:
            return [Species(*fields) for fields in self._core.species()]

    def events(self) -> list[Event]:
        """All since the world's start, in order."""
        with self._lock:
            return [Event(*fields) for fields in self._core.events()]

    def measures(self, energy: bool = False) -> dict[str, float]:
        """The columns of `--stats`, with NaN where one has no meaning. `energy` adds those that take every pair."""
        with self._lock:
            return self._core.measures(bool(energy), self.threads)

    def picture(self, width: int = 640, height: int = 480) -> NDArray[np.uint8]:
        """sRGB pixels of the shape (height, width, 3), framed and lit as the `view.` keys say."""
        with self._lock:
            return self._core.paint(*_sides(width, height), self.threads).reshape(height, width, 3)

    def save(self, path: str | os.PathLike[str], width: int = 1024, height: int = 1024) -> None:
        """Writes a snapshot, or by its ending a .toml scene, a .txt share line, a .csv table or a .png picture."""
        with self._lock:
            _warn(self._core.save(os.fspath(path), *_sides(width, height)))

    def save_creature(self, path: str | os.PathLike[str], index: int) -> None:
        """Writes a .creature file of `creatures()[index]`, to stamp into worlds in the window."""
        with self._lock:
            self._core.save_creature(os.fspath(path), _arrays.whole("index", index, 0, max_particles))

    def share_line(self, step: int = 0) -> str:
        """The scene as one line, which carries whoever opens it to `step`. It warns if it cannot lead to this world."""
        with self._lock:
            if not self._core.is_untouched:
                _warn(["the line holds only the rules, and this world was edited, copied or opened from a snapshot"])
            elif step and not self.get("solver.portable"):
                _warn(["other machines may give this world another course, since solver.portable is off"])
            try:
                self._core.moment = _arrays.whole("step", step, 0, LARGEST)
                return self._core.encode(Form.SHARE_LINE, 1, 1).decode()
            finally:
                self._core.moment = 0

    def __len__(self) -> int:
        with self._lock:
            return len(self._core)

    def __repr__(self) -> str:
        return f"<World {self.get('name')!r}: {len(self):,} particles at step {self.steps:,}>"

    def _repr_png_(self) -> bytes:
        with self._lock:
            return self._core.encode(Form.PICTURE, 480, 480)

    def __getstate__(self) -> tuple[bytes, int]:
        with self._lock:
            return self._core.encode(Form.SNAPSHOT, 1, 1), self._threads

    def __setstate__(self, state: tuple[bytes, int]) -> None:
        World.__init__(self, Core.decode(state[0]))
        self._threads = state[1]

    def _set_keys(self, settings: Settings) -> list[str]:
        with self._lock:
            try:
                self._core.set_keys(_keys.spell(settings))
            except Error as error:
                raise Error(re.sub("^--set .*?: ", "", str(error))) from None
            return self._core.take_notes()

    def _order(self) -> NDArray[np.intp]:
        return np.argsort(self._core.ids())

    def _read(self, name: str) -> NDArray[Any]:
        core = self._core
        with self._lock:
            if name in NUMBERS:
                stored = core.numbers(NUMBERS.index(name))
                return stored[self._order()].astype(np.float64 if core.is_precise else np.float32)
            labels: dict[str, Callable[[], NDArray[Any]]] = {
                "id": core.ids,
                "type": core.types,
                "creature": core.creature_ids,
            }
            return labels[name]()[self._order()]

    def _write(self, name: str, values: ArrayLike) -> None:
        core = self._core
        with self._lock:
            types, numbers = core.types(), np.array([core.numbers(row) for row in range(len(NUMBERS))])
            if name in NUMBERS:
                numbers[NUMBERS.index(name), self._order()] = _arrays.numbers(name, values, len(core))
            elif name == "type":
                types[self._order()] = _arrays.types(values, len(core), core.type_count)
            else:
                raise AttributeError(f"{name} cannot be assigned")
            core.put_particles(types, numbers, False)


def open(name: str | os.PathLike[str]) -> World:
    """Opens a file of any form, a gallery scene by its id, a share line or a link.

    It steps to the moment that a line names, with its edits. What an import had to assume comes as warnings.
    """
    core = Core.open(os.fsencode(name))
    _warn(core.take_notes())
    core.travel()
    moment, core.moment = core.moment, 0
    world = World(core)
    world.step(moment)
    return world
