"""A Tiled map that is read and written again is the same map to Tiled."""

import re
from xml.etree import ElementTree

import pytest

from tiled_maps import TILED, largest_difference, ours, theirs, write_sheet

TILESET = """<tileset name="set" tilewidth="8" tileheight="8" tilecount="4" columns="4">
 <image source="../sheet.png" width="32" height="8"/>
 <tile id="0" type="floor"><objectgroup draworder="index" id="2">
  <object id="1" x="1" y="2"><polygon points="0,0 3,0.5 1,4"/></object></objectgroup></tile>
 <tile id="1" type="Moat"/>
</tileset>"""
TEMPLATE = """<template><tileset firstgid="1" source="set.tsx"/>
 <object name="crate" gid="3" width="8" height="8"/></template>"""
MAP = """<map version="1.8" orientation="orthogonal" width="3" height="2" tilewidth="8"
     tileheight="8" nextlayerid="9" nextobjectid="9" backgroundcolor="#102030" mood="007">
 <properties>
  <property name="music" type="file" value="sounds/a.ogg"/>
  <property name="lock" type="class" propertytype="Lock"/>
  <property name="note">  one
two  </property>
  <property name="door" type="class" propertytype="Door"><properties>
   <property name="speed" type="float" value="2"/><property name="code" value="0042"/>
  </properties></property>
 </properties>
 <!-- By Ann -->
 <weather kind="rain"><drop size="2"/></weather>
 <tileset firstgid="1" source="art/set.tsx"/>
 <layer id="1" name="Ground" width="3" height="2" parallaxx="0.5">
  <data encoding="csv">1,1,1,1,1,2</data></layer>
 <layer id="2" name="Flowers" width="3" height="2"><data encoding="csv">4,0,0,0,0,0</data></layer>
 <objectgroup id="3" name="Things">
  <object id="1" template="art/crate.tx" x="8" y="16"/>
  <object id="2" name="slime" type="spawn" x="20" y="4" visible="0"><point/></object>
 </objectgroup>
</map>"""


@pytest.fixture
def game(sh):
    write_sheet(sh)
    sh("mkdir art out")
    for name, text in (("art/set.tsx", TILESET), ("art/crate.tx", TEMPLATE), ("map.tmx", MAP)):
        sh.write(name, text)
    return sh


def as_tiled_sees(sh, path):
    sh.warnings(f"{TILED} tiled --export-map json {path} seen.json")
    return sh.document("cat seen.json")


def detached(sh, path):
    """Tiled's picture. The rasterizer of Tiled 1.8 cannot read templates itself."""
    sh.warnings(f"{TILED} tiled --export-map tmx --detach-templates {path} detached.tmx")
    return theirs(sh, "detached.tmx")


def check_two_trips(sh, path):
    sh(f"mkdir -p out; migrate {path} | migrate --to tmx -o out/one.tmx")
    sh("migrate out/one.tmx --to tmx -o two.tmx")
    assert as_tiled_sees(sh, "two.tmx") == as_tiled_sees(sh, path)


def test_a_foreign_map_comes_back_whole(game):
    check_two_trips(game, "map.tmx")
    text = game("cat out/one.tmx")
    for kept in ('"../art/set.tsx"', '"../art/crate.tx"', '"../sounds/a.ogg"', "<!-- By Ann -->",
                 '<drop size="2"', 'mood="007"', 'name="speed" type="float"'):
        assert kept in text
    assert game("ls out") == "one.tmx\n"


def test_json_names_what_only_xml_can_hold(game):
    assert "only TMX" in game.warnings("migrate map.tmx --to tmj -o map.tmj")
    assert as_tiled_sees(game, "map.tmj")["layers"] == as_tiled_sees(game, "map.tmx")["layers"]


def test_a_map_can_stand_alone(game):
    expected = detached(game, "map.tmx")
    game("migrate map.tmx --to tmx --embed -o out/alone.tmx; migrate map.tmx --to tmx > piped.tmx;"
         "migrate -q map.tmx --to tmj --embed -o out/alone.tmj; rm -r art sheet.png")
    assert largest_difference(theirs(game, "out/alone.tmj"), expected) == 0
    game("rm out/*.png")
    for path in ("out/alone.tmx", "piped.tmx"):
        assert largest_difference(ours(game, path), expected) == 0


def test_a_project_outlives_the_files_of_its_map(game):
    expected = detached(game, "map.tmx")
    game("migrate map.tmx -o map.json; rm -r art sheet.png")
    assert largest_difference(ours(game, "map.json"), expected) == 0
    assert "no longer there" in game.warnings("migrate map.json --to tmx -o out/map.tmx")
    assert largest_difference(theirs(game, "out/map.tmx"), expected) == 0


def test_a_template_brings_its_own_tileset(game):
    game.write("map.tmx", re.sub(r"<tileset .*?/>|<layer .*?</layer>", "", MAP, flags=re.DOTALL))
    assert largest_difference(ours(game, "map.tmx"), detached(game, "map.tmx")) == 0


def test_an_edit_changes_only_what_it_names(game):
    game("boardgen edit map.tmx --do 'box moat 0,0 1,0' --do 'erase 2,0 what=start' | "
         "tee edited.json | migrate --to tmx -o edited.tmx")
    expected = as_tiled_sees(game, "map.tmx")
    expected["layers"][0]["data"] = [2, 2, 1, 1, 1, 2]
    del expected["layers"][2]["objects"][1]
    assert as_tiled_sees(game, "edited.tmx") == expected
    assert largest_difference(ours(game, "edited.json"), detached(game, "edited.tmx")) == 0


def test_what_the_map_has_no_tiles_for_is_added_in_ours(game):
    game("boardgen edit map.tmx --do 'name Keep' --do 'brush landscape:water 1,0' "
         "--do 'object campfire 0,1' -o edited.json")
    assert "water" in game.warnings("migrate edited.json --to tmx -o edited.tmx")
    assert game.document("migrate --info edited.tmx")["name"] == "Keep"
    assert game("migrate -q edited.tmx --to tiles") == game("migrate -q edited.json --to tiles")
    check_two_trips(game, "edited.tmx")


def with_property(name, value, kind="string"):
    def add(element):
        holder = element.find("properties")
        if holder is None:
            element.insert(0, holder := ElementTree.Element("properties"))
        ElementTree.SubElement(holder, "property", name=name, type=kind, value=value)
    return add


@pytest.mark.parametrize("part, change", [
    (".", lambda map_: map_.set("backgroundcolor", "#102030")),
    ("layer", lambda layer: layer.set("name", "Ground")),
    ("layer", lambda layer: layer.set("parallaxx", "0.5")),
    ("layer", with_property("solid", "true", "bool")),
    ("objectgroup/object", with_property("facing", "left")),
    ("objectgroup/object", lambda start: start.set("x", "70")),
    ("tileset/tile[@type='hard']", with_property("collides", "true", "bool")),
    ("tileset/tile[@type='hard']", with_property("sound", "clang")),
])
def test_our_export_comes_back_whole_after_any_change(sh, part, change):
    sh("mapgen arena --size 7 | tee arena.json | migrate --to tmx -o map.tmx")
    tree = ElementTree.parse(sh.folder / "map.tmx")
    change(tree.find(part))
    tree.write(sh.folder / "map.tmx")
    check_two_trips(sh, "map.tmx")
    assert sh("migrate -q map.tmx --to tiles") == sh("migrate -q arena.json --to tiles")
    sh("migrate map.tmx | render -o back.png; render arena.json -o arena.png")
    sh("cmp back.png arena.png")


def test_a_changed_export_is_edited_in_its_own_layers(sh):
    sh("mapgen arena --seed 1 | tee arena.json | migrate --to tmj -o map.tmj")
    before = sh.document("cat map.tmj")
    before["layers"][0]["name"] = "Ground"
    sh.write("map.tmj", before)
    steps = "--do 'brush soft 1,2' --do 'erase 1,1 what=start' --do 'start 1 2,1' " \
            "--do 'erase 3,1 what=item' --do 'set item fire 5,1'"
    sh(f"boardgen edit map.tmj {steps} | migrate --to tmj -o edited.tmj")
    sh(f"boardgen edit arena.json {steps} | migrate --to tmj -o expected.tmj")
    after = sh.document("cat edited.tmj")
    assert after["tilesets"] == before["tilesets"]
    assert [one["name"] for one in after["layers"]] == ["Ground", "starts", "item"]
    assert largest_difference(theirs(sh, "edited.tmj"), theirs(sh, "expected.tmj")) == 0
    assert sh("migrate -q edited.tmj --to tiles") == sh("migrate -q expected.tmj --to tiles")
