import copy
import gc
import pickle

import numpy as np
import pytest

import corpuscle


def test_an_array_outlives_a_step_and_its_world():
    world = corpuscle.open("pond")
    kept, expected = world.x, world.x.tolist()
    world.step(20)
    assert world.x.tolist() != expected
    del world
    gc.collect()
    assert kept.tolist() == expected


def test_an_assigned_array_goes_by_id(world):
    world.x = world.id / 2
    world.type = world.id % 2
    world.vx = 3
    world.vx *= 0.5
    assert np.array_equal(world.x, np.arange(500) / 2)
    assert np.array_equal(world.type, np.arange(500) % 2)
    assert set(world.vx) == {1.5}


@pytest.mark.parametrize("name", ["lagoon", "solar-system"])
def test_assigning_an_array_to_itself_changes_no_bit(name):
    world = corpuscle.open(name)
    world.step(450)
    before = pickle.dumps(world)
    world.x, world.mass, world.attraction = world.x, world.mass, world.attraction
    assert pickle.dumps(world) == before


def test_a_write_that_could_not_reach_the_world_is_refused(world):
    with pytest.raises(corpuscle.Error, match="read-only"):
        world.x[0] = 5
    changed = world.attraction.copy()
    changed[0, 1] = -2
    world.attraction = changed
    assert world.get("interaction.attraction")[0][1] == -2


@pytest.mark.parametrize(
    ("name", "value", "error", "cause"),
    [
        ("x", np.zeros(499), corpuscle.Error, r"shape \(499,\)"),
        ("x", np.zeros((500, 1)), corpuscle.Error, "shape"),
        ("y", ["1"] * 500, TypeError, "dtype"),
        ("y", np.zeros(500, complex), TypeError, "complex"),
        ("vx", np.r_[np.zeros(499), np.nan], corpuscle.Error, r"vx\[499\] is nan"),
        ("vy", 1e39, corpuscle.Error, "finite"),
        ("mass", -1, corpuscle.Error, r"mass\[0\] is -1"),
        ("mass", 0, corpuscle.Error, "no mass"),
        ("type", 256, corpuscle.Error, "from 0 to 4"),
        ("type", 0.5, corpuscle.Error, "whole"),
        ("id", 1, AttributeError, "cannot be assigned"),
        ("attraction", np.ones((2, 2)), corpuscle.Error, "5 types"),
        ("eq_dist", -np.ones((5, 5)), corpuscle.Error, "must be above 0"),
        ("threads", -1, corpuscle.Error, "threads is -1"),
        ("drag", 1, AttributeError, "drag"),
    ],
)
def test_a_wrong_value_is_named_and_changes_nothing(world, name, value, error, cause):
    before = pickle.dumps(world)
    with pytest.raises(error, match=cause):
        setattr(world, name, value)
    assert pickle.dumps(world) == before


def test_keys_are_read_as_they_are_set(world):
    assert world.get("world.temperature") == 0
    world.update({"world.temperature": np.float32(0.5), "world.boundary": "bounce", "types.amber.products": ["teal"]})
    assert [world.get(key) for key in ("world.temperature", "world.boundary")] == [0.5, "bounce"]
    assert world.get("types.0.products") == ["teal"]
    with pytest.raises(corpuscle.Error, match='did you mean "drag"'):
        world.set("world.darg", 1)
    with pytest.raises(corpuscle.Error, match="no key"):
        world.get("types.pink.mass")


def test_a_world_from_arrays_follows_kepler():
    settings = {"gravity.g": 1, "solver.method": "precise", "world.dt": 2 * np.pi / 100}
    world = corpuscle.World.from_arrays(x=[0, 1], y=0, vy=[0, 1], mass=[1, 0], settings=settings)
    world.step(25)
    assert (world.x[1], world.y[1]) == pytest.approx((0, 1), abs=1e-12)


def test_a_world_takes_other_particles(world):
    world.replace_particles([1, 2], [3, 4], type=[0, 4])
    assert world.mass.tolist() == pytest.approx([world.get("types.0.mass"), world.get("types.4.mass")])
    world.replace_particles([], [])
    world.step()
    assert world.x.shape == (0,)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda world: pickle.loads(pickle.dumps(world))])
def test_a_copy_goes_on_alike_and_apart(world, duplicate):
    twin = duplicate(world)
    twin.step(30)
    assert world.steps == 5
    world.step(30)
    assert np.array_equal(twin.x, world.x)


def test_z_moves_in_space_and_is_zero_in_a_plane():
    world = corpuscle.World.from_recipe("life", particles=200, dimensions=3)
    world.z = 1
    world.vz = 50
    world.step()
    assert (world.z > 1).all()
    assert not corpuscle.World.from_recipe("life", particles=200).z.any()
