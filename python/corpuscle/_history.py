from dataclasses import dataclass


@dataclass(frozen=True)
class Species:
    """A family that has become established."""

    family: int
    name: str
    ancestor: int
    """The nearest family before it that has a name, or 0."""
    first: int
    """The step at which its first member was born."""
    last: int | None
    """The step at which its last one ended, or None while it lives."""
    hunts: bool


@dataclass(frozen=True)
class Event:
    """A row of `corpuscle-cli run --history`."""

    step: int
    event: str
    """One of first hunter, new species, takeover, extinction and record."""
    family: int
    text: str
