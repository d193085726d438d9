"""Arrays on their way out of a world, and into one."""

import operator
from collections.abc import Callable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._core import Error, max_particles

SINGLE = np.finfo(np.float32)


def _unless_read_only(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda array, other: operation(array, other) if array.flags.writeable else NotImplemented


class Reading(np.ndarray[Any, Any]):
    """A read-only copy, so that a write that could not reach the world is an error.

    It declines to change in place, so Python takes `world.vx *= 2` for `world.vx = world.vx * 2`.
    """

    __iadd__ = _unless_read_only(np.ndarray.__iadd__)
    __isub__ = _unless_read_only(np.ndarray.__isub__)
    __imul__ = _unless_read_only(np.ndarray.__imul__)
    __itruediv__ = _unless_read_only(np.ndarray.__itruediv__)
    __imod__ = _unless_read_only(np.ndarray.__imod__)
    __ifloordiv__ = _unless_read_only(np.ndarray.__ifloordiv__)
    __ipow__ = _unless_read_only(np.ndarray.__ipow__)

    def __setitem__(self, key: Any, value: Any) -> None:
        if not self.flags.writeable:
            raise Error("this array is a read-only copy: change a .copy() of it, and assign that to the world")
        super().__setitem__(key, value)

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False, /) -> Any:
        return np.asarray(array)[()]

    def __repr__(self) -> str:
        return repr(np.asarray(self))


def reading(values: NDArray[Any]) -> NDArray[Any]:
    array = values.view(Reading)
    array.flags.writeable = False
    return array


def whole(name: str, value: SupportsIndex, least: int, most: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} is {value!r}, but must be a whole number") from None
    if not least <= number <= most:
        raise Error(f"{name} is {number}, but must be from {least} to {most}")
    return number


def length(x: ArrayLike) -> int:
    if np.ndim(x) > 1:
        raise Error(f"x has the shape {np.shape(x)}, but must have one dimension")
    return whole("the number of particles", np.size(x), 0, max_particles)


def _refuse_any(name: str, values: NDArray[Any], is_wrong: NDArray[np.bool_], allowed: str) -> None:
    if is_wrong.any():
        index = int(is_wrong.argmax())
        raise Error(f"{name}[{index}] is {values[index]}, but must be {allowed}")


def numbers(name: str, values: ArrayLike, count: int) -> NDArray[np.float64]:
    """One for each of `count` particles, or a single one for all."""
    array = np.asarray(values)
    if array.dtype.kind not in "iuf":
        raise TypeError(f"{name} has the dtype {array.dtype}, but must hold real numbers")
    if array.shape not in ((), (count,)):
        raise Error(f"{name} has the shape {array.shape}, but must have ({count},), a number for each particle")
    if np.ma.is_masked(values):
        raise Error(f"{name} has masked entries, but must have a number for each particle")
    column = np.broadcast_to(array, count).astype(np.float64)
    _refuse_any(name, column, ~(np.abs(column) <= SINGLE.max), f"finite, and within {SINGLE.max:.1e} of 0")
    if name == "mass":
        _refuse_any(name, column, (column != 0) & (column < SINGLE.tiny), f"0, or at least {SINGLE.tiny:.1e}")
    return column


def types(values: ArrayLike, count: int, type_count: int) -> NDArray[np.uint8]:
    column = numbers("type", values, count)
    _refuse_any("type", column, ~np.isin(column, range(type_count)), f"a whole number from 0 to {type_count - 1}")
    return column.astype(np.uint8)
