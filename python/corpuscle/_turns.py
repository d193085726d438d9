"""Locks by which threads take turns with a world, and which a fork or the interpreter's exit waits for."""

from __future__ import annotations

import atexit
import os
import threading
import weakref

is_forked = False
"""The pool of threads does not survive a fork."""

_locks: weakref.WeakSet[threading.RLock] = weakref.WeakSet()
_registry = threading.RLock()
_held: list[threading.RLock] = []


def new_lock() -> threading.RLock:
    lock = threading.RLock()
    with _registry:
        _locks.add(lock)
    return lock


def _hold_all() -> None:
    with _registry:
        locks = list(_locks)
    for lock in *locks, _registry:
        lock.acquire()
        _held.append(lock)


def _release_all() -> None:
    for _ in range(len(_held)):
        _held.pop().release()


def _start_child() -> None:
    global is_forked
    is_forked = True
    _release_all()


atexit.register(_hold_all)  # A daemon thread that came back from a step after the exit would abort the process.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_hold_all, after_in_parent=_release_all, after_in_child=_start_child)
