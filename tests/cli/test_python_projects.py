"""Projects in Python, between the tools' pipes."""

import pickle
import re

import numpy as np
import pytest

from built_module import PYTHON, tilewright
from conftest import ROOT

Project = tilewright.Project


def test_python_sits_in_a_pipe(sh):
    sh.write("clear.py", """
import tilewright
for project in tilewright.Project.read_all():
    terrain = project.layer("terrain")
    terrain[terrain == "soft"] = "floor"
    project.set_layer("terrain", terrain)
    print(project)
""")
    arenas = "mapgen arena --seed 1 --count 3"
    before = sh(f"{arenas} | migrate -q --to csv -o 'a{{n}}.csv'; cat a?.csv")
    after = sh(f"{arenas} | {PYTHON} clear.py | migrate -q --to csv -o 'b{{n}}.csv'; cat b?.csv")
    assert before != after == before.replace("soft", "floor")


@pytest.mark.parametrize("command", [
    "boardgen --preset island-settlers", "boardgen --tile triangle --layers 3",
    "boardgen --preset chess", "mapgen rts", "mapgen world"])
def test_layers_go_out_and_back_unchanged(sh, command):
    sh(f"{command} -o map.json")
    project = Project.read(sh.folder / "map.json")
    for area in project.areas:
        for name in project.layers(area):
            project.set_layer(name, project.layer(name, area), area)
    pickle.loads(pickle.dumps(project)).write(sh.folder / "copy.json.gz")
    assert sh("zcat copy.json.gz") == sh("cat map.json")


def test_recipes_and_edits_give_the_bytes_of_the_tools(sh):
    caves = Project.generate("caves", seed=3, tile="hexagon", width=30)
    command = "mapgen script caves --seed 3 --set tile=hexagon --set width=30"
    assert f"{caves}\n" == sh(command)
    with pytest.warns(UserWarning, match="measures are dropped"):
        caves.edit("brush lava random:10%", seed=4)
    assert f"{caves}\n" == sh(f"{command} | mapgen edit -q --seed 4 --do 'brush lava random:10%'")
    arena = Project.generate(ROOT / "examples/recipes/maze-arena.txt", seed=1)
    assert tilewright.Match("bomber", arena).briefing(1)["width"] == arena.layer().shape[1]


def test_a_hexagonal_board_lies_in_a_rectangle(sh):
    project = Project.parse(sh("boardgen --tile hexagon --shape hexagon --layers 3"))
    assert list(project.on_board().sum(axis=1)) == [3, 4, 5, 4, 3]
    heights = np.arange(25).reshape(5, 5)
    project.set_layer("height", heights)
    assert (Project.parse(str(project)).layer("height") == heights * project.on_board()).all()


def test_a_foreign_format_is_read_and_not_overwritten(sh):
    sh("mapgen arena --seed 1 -o arena.json; migrate arena.json --to tmx -o arena.tmx")
    project = Project.read(sh.folder / "arena.tmx")
    assert (project.layer() == Project.read(sh.folder / "arena.json").layer()).all()
    with pytest.raises(tilewright.Error, match="would hold JSON"):
        project.write(sh.folder / "arena.tmx")


def test_a_change_drops_the_measures(sh):
    project = Project.parse(sh("mapgen arena | simbattle bomber --annotate --matches 2"))
    with pytest.warns(UserWarning, match="measures"):
        project.set_layer("terrain", np.full((13, 15), "floor"))
    assert "deaths" not in project.layers()


@pytest.mark.parametrize("mistake, cause", [
    (lambda project: project.layer("terain"), 'did you mean "terrain"'),
    (lambda project: project.layer(area="attic"), "attic"),
    (lambda project: project.set_layer("terrain", [["floor"]]), "shape (13, 15), found (1, 1)"),
    (lambda project: project.set_layer("terrain", np.full((13, 15), "flor")), '"flor"'),
    (lambda project: project.set_layer("height", np.full((13, 15), 0.5)), "0.5"),
    (lambda project: project.write("/no/such/folder/map.json"), "No such file"),
    (lambda project: Project.read("/no/such/map.json"), "No such file"),
    (lambda project: Project.parse("{"), "text"),
    (lambda project: Project.generate("caves", widht=3), "widht"),
    (lambda project: Project.generate("cavse"), "cavse"),
    (lambda project: project.edit("brush hard all\nbrush nothing all"), "line 2"),
    (lambda project: Project("map.json"), "Project.read")])
def test_a_mistake_is_an_exception_that_names_it(mistake, cause):
    project = tilewright.Match("bomber", seed=1).map
    before = str(project)
    with pytest.raises((tilewright.Error, TypeError), match=re.escape(cause)):
        mistake(project)
    assert str(project) == before


def test_the_manuals_examples_run(sh):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "man/tilewright-python.7.md").read_text(),
                        re.DOTALL)
    assert len(blocks) > 2
    sh.write("examples.py", "\n".join(blocks))
    sh(f"{PYTHON} -W ignore::UserWarning examples.py")
