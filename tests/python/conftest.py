import subprocess
from pathlib import Path

import pytest

import corpuscle

CLI = Path(__file__).resolve().parents[2] / "build/release/bin/corpuscle-cli"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli():
    return lambda words: subprocess.run([CLI, *words.split()], check=True, capture_output=True, text=True).stdout


@pytest.fixture
def world():
    """Its solver has reordered its particles."""
    world = corpuscle.World.from_recipe("colony", seed=7, particles=500)
    world.step(5)
    return world
