import csv
from pathlib import Path

import numpy as np
import pytest

import corpuscle

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"


@pytest.mark.parametrize("recipe", ["colony", "life", "ecosystem", "chemistry", "galaxy"])
def test_a_run_has_the_bits_of_the_command_line(cli, recipe):
    world = corpuscle.World.from_recipe(recipe, seed=7, particles=300, types=3, settings={"recipe.mass_max": 3})
    world.set("types.1.mass", 0.5)
    world.step(650)
    world.save("ours.corpuscle")
    command = f"run --recipe {recipe} --seed 7 --particles 300 --types 3 --steps 650"
    command += " --set recipe.mass_max=3 --set types.1.mass=0.5"
    rows = list(csv.DictReader(cli(command + " --save theirs.corpuscle --csv -").splitlines()))
    assert Path("ours.corpuscle").read_bytes() == Path("theirs.corpuscle").read_bytes()
    for name in "id", "x", "y", "vx", "vy", "mass", "creature":
        ours = getattr(world, name)
        assert np.array_equal(ours, np.array([row.get(name) or 0 for row in rows], ours.dtype))
    assert [world.type_names[index] for index in world.type] == [row["type"] for row in rows]


def test_a_precise_world_has_all_its_digits(cli):
    world = corpuscle.open("solar-system")
    world.step(100)
    rows = csv.DictReader(cli("run solar-system --steps 100 --csv -").splitlines())
    assert world.vx.tolist() == [float(row["vx"]) for row in rows]


def test_measures_and_forces_are_those_of_the_command_line(cli, world):
    world.save("a.corpuscle")
    (row,) = csv.DictReader(cli("run a.corpuscle --steps 0 --energy --stats -").splitlines())
    np.testing.assert_equal(world.measures(energy=True), {name: float(cell or "nan") for name, cell in row.items()})
    forces = np.loadtxt(cli("forces a.corpuscle --csv -").splitlines(), np.float32, delimiter=",", skiprows=1)
    assert np.array_equal(world.forces(), forces[:, 1:])


def test_each_form_opens_again(world):
    for name in "Пруд.corpuscle", "a.png":
        world.save(Path(name), 40, 30)
        assert np.array_equal(corpuscle.open(Path(name)).x, world.x)
    with pytest.warns(match="not the particles"):
        world.save("a.toml")
    assert corpuscle.open("a.toml").scene == world.scene
    assert corpuscle.open(FIXTURES / "snapshot-format-1.corpuscle").steps > 0


def test_a_share_line_leads_to_the_moment_or_warns():
    world = corpuscle.open("pond")
    world.step(20)
    world.set("view.glow", 2)
    assert np.array_equal(corpuscle.open("https://example.org/#" + world.share_line(world.steps)).x, world.x)
    world.set("world.drag", 0.5)
    with pytest.warns(match="was edited"):
        world.share_line(world.steps)


def test_what_an_import_assumes_is_a_warning():
    Path("a.csv").write_text("x,y,colour of eyes\n1,2,blue\n")
    with pytest.warns(UserWarning):
        assert corpuscle.open("a.csv").y.tolist() == [2]


def test_a_file_that_fails_is_named():
    with pytest.raises(corpuscle.Error, match="absent.toml: No such file"):
        corpuscle.open("absent.toml")
    with pytest.raises(corpuscle.Error, match="cannot write no/a.png"):
        corpuscle.open("pond").save("no/a.png", 8, 8)


def test_creatures_have_their_particles_and_can_be_kept():
    world = corpuscle.open("lagoon")
    world.step(500)
    first = world.creatures()[0]
    assert first.particles == np.count_nonzero(world.creature == first.id)
    assert first.vx == pytest.approx(world.vx[world.creature == first.id].mean(), abs=1e-4)
    assert first.offsets.ndim == 2
    world.save_creature("a.creature", 0)
    assert len(corpuscle.open("a.creature")) == first.particles


def small_web():
    settings = {"life_cycle.divide_at": 60, "life_cycle.round_steps": 5}
    return corpuscle.World.from_recipe("food-web", seed=5, particles=900, settings=settings)


def test_a_food_web_gives_its_genes_and_causes_of_death():
    world = small_web()
    world.step(30)
    founders = {one.id: one for one in world.creatures()}
    assert len({one.size for one in founders.values()}) > 3
    assert sum(one.hunts for one in founders.values()) == world.measures()["hunters"]
    world.step(1200)
    endings = world.endings()
    assert {"divided", "eaten"} <= {one.cause for one in endings}
    assert all((one.cause == "eaten") == (one.eater != 0) for one in endings)
    assert founders.keys() <= {one.id for one in endings + world.creatures()}


def test_a_history_has_species_and_events_and_survives_an_assignment():
    world = small_web()
    world.step(2000)
    species = world.species()
    births = {one.family: one.step for one in world.events() if one.event == "new species"}
    assert births and births == {one.family: one.first for one in species}
    assert {one.family for one in species if one.last is None} <= {one.family for one in world.creatures()}
    world.vx = 0
    assert world.species() == species


def test_a_picture_shows_the_particles():
    world = corpuscle.World.from_arrays(x=[-30], y=[20], settings={"types.0.color": "#ff0000"})
    picture = world.picture(200, 100)
    assert (picture.shape, picture.dtype) == ((100, 200, 3), np.uint8)
    row, column = np.unravel_index(picture[..., 0].argmax(), (100, 200))
    assert row < 40 and column < 80
    assert world._repr_png_().startswith(b"\x89PNG")
