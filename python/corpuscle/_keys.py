"""The keys of a scene, as --set spells them."""

import json
from collections.abc import Mapping
from typing import Any

from ._core import Error

Settings = Mapping[str, Any]


def _as_list(value: Any) -> Any:
    if not hasattr(value, "tolist"):
        raise TypeError(f"a key cannot be set to {value!r}: it takes numbers, text, flags, lists or arrays")
    return value.tolist()


def spell(settings: Settings | None) -> list[str]:
    """JSON's values are also TOML's."""
    return [
        f"{key}={value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=_as_list)}"
        for key, value in (settings or {}).items()
    ]


def find(scene: dict[str, Any], key: str) -> Any:
    section, _, name = key.partition(".")
    if not name:
        table, name = {"name": "", "description": ""} | scene, section
    elif isinstance(table := scene.get(section, {}), list):
        label, _, name = name.rpartition(".")
        entries = {str(index): entry for index, entry in enumerate(table)} | {one.get("name"): one for one in table}
        table = entries.get(label, {})
    if not isinstance(table, dict) or name not in table:
        raise Error(f"this world has no key {key!r}: its property scene lists them all")
    return table[name]
