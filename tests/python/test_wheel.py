import os
from pathlib import Path

import pytest

import corpuscle


@pytest.mark.skipif("CORPUSCLE_WHEEL" not in os.environ, reason="only for the wheel")
def test_the_wheel_runs_on_its_own_libraries():
    world = corpuscle.open("solar-system")
    world.step(10)
    assert world.names()[3] == "Earth"
    loaded = {line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines()}
    for library in ("libtbb", "libfmt", "libhwy", "libpng", "libzip", "libtomlplusplus"):
        assert any("corpuscle.libs/" + library in path for path in loaded), library
