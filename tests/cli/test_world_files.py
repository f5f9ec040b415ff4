"""Worlds as files: generating, editing, checking and repairing them, and ManaVoxel's form."""

import base64
import json
import struct

import pytest
from PIL import Image

from worlds import build

TEMPLATES = ["empty", "arena", "house", "dungeon", "village"]
WALLS = {1, 4, 8, 9, 11, 13}


def encoded(cells):
    return base64.b64encode(struct.pack(f"<{len(cells)}H", *cells)).decode()


def cells_of(area):
    data = base64.b64decode(area["pixelData"])
    return struct.unpack(f"<{len(data) // 2}H", data)


def stored(items=(), portals=(), **changes):
    """A yard of 40 by 30 cells of grass, as ManaVoxel keeps it."""
    area = {"id": "yard", "worldId": "w", "name": "Yard", "type": "street", "resolution": 0.1,
            "width": 40, "height": 30, "floors": 1, "pixelData": encoded([3] * 1200),
            "entities": "[]", "portals": json.dumps(list(portals)), "spawnX": 5, "spawnY": 5,
            "spawnFloor": 0}
    return json.dumps({"worlds": [{"id": "w", "name": "Mine", "startAreaId": "yard"}],
                       "areas": [area | changes], "items": list(items)})


def portal(**changes):
    return {"id": "p", "x": 30, "y": 15, "floor": 0, "targetAreaId": "yard", "targetX": 5,
            "targetY": 5, "targetFloor": 0} | changes


def walled(first, last):
    return encoded([1 if first <= x <= last else 3 for _ in range(30) for x in range(40)])


@pytest.mark.parametrize("template", TEMPLATES)
def test_generated_worlds_differ_and_pass_the_check(sh, template):
    sh(f"mapgen world --template {template} --count 25 -o worlds.jsonl")
    sh("migrate --check worlds.jsonl")
    assert len({json.dumps(world["areas"]) for world in sh.documents("cat worlds.jsonl")}) == 25


def standing_room(area, floor):
    """For each row, a bit for each x at which all 6 by 8 cells under a player are free."""
    width, height, cells = area["width"], area["height"], cells_of(area)
    rows = []
    for y in range(floor * height, (floor + 1) * height):
        free = sum(1 << x for x in range(width) if cells[y * width + x] not in WALLS)
        rows.append(free & free >> 1 & free >> 2 & free >> 3 & free >> 4 & free >> 5)
    for _ in range(7):
        rows = [row & below for row, below in zip(rows, rows[1:])]
    return rows


def flooded(room, x, y):
    reached = [0] * (len(room) + 1)
    reached[y] = room[y] & 1 << x
    while True:
        grown = [free & (row | row << 1 | row >> 1 | reached[y - 1] | reached[y + 1])
                 for y, (free, row) in enumerate(zip(room, reached))] + [0]
        if grown == reached:
            return reached[:-1]
        reached = grown


@pytest.mark.parametrize("template", ["village", "dungeon"])
def test_a_player_can_walk_to_every_portal_npc_and_item(sh, template):
    """By a flood that shares nothing with --check, on the ground floors."""
    for world in sh.documents(f"mapgen world --template {template} --count 2 | "
                              "migrate --to manavoxel"):
        assert {area["resolution"] for area in world["areas"] if area["type"] == "interior"} == {
            0.05}
        for area in world["areas"]:
            reached = flooded(standing_room(area, 0), area["spawnX"], area["spawnY"])
            goals = [(one["x"] - 3, one["y"] - 4) for one in json.loads(area["portals"])]
            goals += [(one["x"], one["y"]) for one in json.loads(area["entities"])
                      if one["type"] != "light" and one["floor"] == 0]
            assert goals and all(reached[y] >> x & 1 for x, y in goals)


@pytest.mark.parametrize("template", TEMPLATES)
def test_the_trip_to_manavoxel_and_back_loses_nothing(sh, template):
    world = sh(f"mapgen world --template {template} | mapgen edit --do 'give fire-wand gold=3' "
               "--do 'rule fire-wand WHEN onTimer 2 IF hasVariable a THEN message \"a b\"'")
    assert sh("migrate --to manavoxel | migrate", world) == world


def test_what_means_nothing_to_us_is_kept_for_manavoxel(sh):
    rule = {"trigger": {"type": "onSneeze", "params": {}}, "actions": [{"type": "dance"}]}
    original = stored([{"id": "i", "name": "Odd", "behavior": json.dumps([rule]),
                        "createdAt": "2026-03-30"}], pixelData=encoded([1, 1, 1] + [999] * 1197))
    back = sh.document("migrate | migrate --to manavoxel", original)
    assert back["areas"][0]["pixelData"] == json.loads(original)["areas"][0]["pixelData"]
    assert back["areas"][0]["pixelData"].startswith("AQABAAEA")
    assert json.loads(back["items"][0]["behavior"]) == [rule]
    assert back["items"][0]["createdAt"] == "2026-03-30"


def test_a_file_of_several_worlds_says_which_is_played_and_keeps_all(sh):
    file = json.loads(stored())
    file["worlds"].append({"id": "v", "name": "Yours", "startAreaId": "lawn"})
    file["areas"].append(file["areas"][0] | {"id": "lawn", "worldId": "v", "name": "Lawn"})
    sh.write("two.json", file)
    warning = sh.warnings("simbattle world two.json")
    assert "2 worlds" in warning and 'the first, "Mine"' in warning
    back = sh.document("migrate -q two.json | migrate --to manavoxel")
    assert [world["name"] for world in back["worlds"]] == ["Mine", "Yours"]
    assert [(area["id"], area["worldId"]) for area in back["areas"]] == [
        ("yard", "w"), ("lawn", "v")]


def test_a_fraction_of_a_point_is_rounded_in_play_and_kept_in_the_file(sh):
    rule = {"trigger": {"type": "onUse", "params": {}},
            "actions": [{"type": "heal", "params": {"amount": 2.5}}]}
    sh.write("world.json", stored([{"id": "i", "name": "Potion", "behavior": json.dumps([rule])}]))
    sh.write("drink.txt", "give Potion\nhold Potion\nset hp 50\nuse\nexpect hp 53\n")
    assert len(sh.document("simbattle world world.json --script drink.txt")["verdicts"]) == 1
    back = sh.document("migrate world.json | migrate --to manavoxel")
    assert json.loads(back["items"][0]["behavior"])[0]["actions"] == rule["actions"]


@pytest.mark.parametrize("world, problem", [
    (stored(pixelData=walled(4, 8)), "the spawn at 5,5 is stuck in a wall"),
    (stored(floors=2), "short, from floor 1 on"),
    (stored(portals=[portal(targetAreaId="Yard")]), "dangles"),
    (stored(portals=[portal(targetX=90)]), "is outside area"),
    (stored([{"id": "i", "properties": '{"sound": "hit_magic"}'}]), 'unknown sound "hit_magic"'),
])
def test_what_has_one_remedy_is_found_and_repaired(sh, world, problem):
    check = sh.attempt("migrate --check", world)
    assert check.returncode == 1 and problem in check.stderr.decode()
    assert problem in sh.warnings("migrate --repair -o mended.json", world).partition("repaired")[2]
    sh("migrate --check mended.json")


@pytest.mark.parametrize("world, problem", [
    (stored(portals=[portal()], pixelData=walled(20, 21)), 'portal "p" at 30,15 of area "Yard" '
                                                           "cannot be reached"),
    (stored(portals=[portal(targetAreaId="moon")]), 'leads to "moon", which is no area'),
    (stored(portals=[portal(requiresKey="key")]), "cannot be had before it"),
    (stored([{"id": "i", "properties": '{"sound": "kazoo"}'}]), 'unknown sound "kazoo"'),
])
def test_what_has_no_obvious_remedy_stays_an_error(sh, world, problem):
    assert problem in sh.error("migrate --check", world)
    assert problem in sh.error("migrate --repair", world)


def test_a_wall_that_an_item_could_break_is_only_a_warning(sh):
    build(sh, "box stone 200,3 203,196; place key 250,100; portal 20,20 Main key=key; "
          "item pick; rule pick WHEN onUse THEN deletePixel 9; give pick")
    assert sh.warnings("migrate --check world.json").count("unless by an item's rule") == 2


@pytest.mark.parametrize("changes, cause", [
    ({"pixelData": "AQ!B"}, "pixelData: "),
    ({"pixelData": "AQAB"}, "found 3 bytes"),
    ({"width": 2}, "but an area of 2 by 30"),
    ({"width": -1}, "/width: "),
    ({"width": 4096, "height": 4096, "floors": 64}, "over the limit"),
])
def test_bad_data_and_impossible_sizes_are_refused(sh, changes, cause):
    assert cause in sh.error("migrate", stored(**changes))


def test_any_area_and_floor_can_be_edited(sh):
    build(sh, "add-area Hut interior 4x2 floors=2; brush stone 0,0; floor 1; brush snow 3,1; "
          "npc guard 1,1 id=sam; portal 2,1 Main; place key 0,0 id=gone; remove gone")
    hut = sh.document("migrate world.json --to manavoxel")["areas"][1]
    assert cells_of(hut) == (1, *[0] * 14, 15)
    assert json.loads(hut["entities"]) == [{
        "id": "sam", "type": "npc", "x": 1, "y": 1, "floor": 1,
        "properties": {"behavior": "guard", "hp": 50, "damage": 0}}]
    assert [(one["floor"], one["targetX"]) for one in json.loads(hut["portals"])] == [(1, 150)]


def test_sprites_are_imported_painted_and_mirrored(sh):
    red, green, blue, none = b"\xff\0\0\xff", b"\0\xff\0\xff", b"\0\0\xff\xff", bytes(4)
    Image.frombytes("RGBA", (2, 2), red + green + none + none).save(sh.folder / "gem.png")
    build(sh, "item gem; sprite gem import gem.png; sprite gem add-frame; "
          "sprite gem mirror horizontal; sprite gem add-frame; sprite gem mirror vertical; "
          "sprite gem fill #0000ff 0,0; sprite gem erase 0,0 frame=1")
    gem = sh.document("migrate world.json --to manavoxel")["items"][0]
    assert (gem["spriteWidth"], gem["spriteHeight"], gem["animationFrames"]) == (2, 2, 3)
    assert base64.b64decode(gem["spriteData"]) == b"".join([
        none, green, none, none, green, red, none, none, blue, blue, green, red])
