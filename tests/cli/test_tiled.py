"""Tiled maps both ways, against Tiled's own programs."""

import base64
import gzip
import json
import struct
import zlib

import pytest
from PIL import Image, ImageChops

from pictures import disagreement, load, pdf_pages

TILED = "QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=. HOME=."
H, V, D, THIRD = 1 << 31, 1 << 30, 1 << 29, 1 << 28
CELLS = [1, 2, 0, 3 | H]
PACKED = struct.pack("<4I", *CELLS)


def write_sheet(sh, side=8):
    """Four tiles in a row, in which no two pixels are alike."""
    sheet = Image.new("RGB", (4 * side, side))
    sheet.putdata([(x * 255 // (4 * side), y * 255 // side, (x * 37 + y * 11) % 256)
                   for y in range(side) for x in range(4 * side)])
    sheet.save(sh.folder / "sheet.png")
    return {"firstgid": 1, "name": "sheet", "image": "sheet.png", "tilewidth": side,
            "tileheight": side, "imagewidth": 4 * side, "imageheight": side, "columns": 4,
            "tilecount": 4, "margin": 0, "spacing": 0}


def layer(kind="tilelayer", **members):
    return {"type": kind, "name": "one", "opacity": 1, "visible": True, "x": 0, "y": 0} | members


def cells(data, width=2, **members):
    return layer(width=width, height=len(data) // width, data=data) | members


def write_map(sh, *layers, **members):
    sh.write("map.tmj", {
        "type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8,
        "tileheight": 8, "tilesets": [write_sheet(sh)], "layers": list(layers)} | members)


def ours(sh, path="map.tmj"):
    sh(f"render '{path}' -o ours.png")
    return load(sh, "ours.png", "RGBA")


def theirs(sh, path="map.tmj"):
    sh.warnings(f"{TILED} tmxrasterizer --no-smoothing '{path}' theirs.png")
    return load(sh, "theirs.png", "RGBA")


def largest_difference(first, second):
    assert first.size == second.size
    difference = ImageChops.difference(first.convert("RGBa"), second.convert("RGBa"))
    return max(high for _, high in difference.getextrema())


def check_like_tiled(sh, tolerance=0):
    """Also as Tiled spells the map in XML, and as we write it again."""
    expected = theirs(sh)
    assert expected.getbbox()
    sh.warnings(f"{TILED} tiled --export-map tmx map.tmj map.tmx")
    sh("migrate map.tmx | migrate --to tmx -o again.tmx")
    for picture in (ours(sh), ours(sh, "map.tmx"), theirs(sh, "again.tmx")):
        assert largest_difference(picture, expected) <= tolerance


@pytest.mark.parametrize("ending", ["tmx", "tmj"])
@pytest.mark.parametrize("name", ["desert", "hexagonal-mini", "perspective_walls", "sewers"])
def test_the_samples_are_drawn_to_the_pixel(sh, reference, name, ending):
    folder = reference / "samples/tiled"
    sh(f"render -q '{folder}/{name}.{ending}' -o ours.png")
    assert largest_difference(load(sh, "ours.png", "RGBA"),
                              load(sh, folder / f"{name}.ref.png", "RGBA")) == 0


@pytest.mark.parametrize("compression, text", [
    ("", "AQAAAAIAAAAAAAAAAwAAgA=="),
    ("zlib", base64.b64encode(zlib.compress(PACKED)).decode()),
    ("gzip", base64.b64encode(gzip.compress(PACKED)).decode()),
    ("zstd", "KLUv/QRYgQAAAQAAAAIAAAAAAAAAAwAAgCeJdEA="),
])
def test_every_encoding_gives_the_same_cells(sh, compression, text):
    write_map(sh, cells(CELLS))
    plain = sh("migrate map.tmj")
    write_map(sh, cells(CELLS) | {"data": text, "encoding": "base64", "compression": compression})
    assert sh("migrate map.tmj") == plain


def test_the_oldest_xml_and_an_external_tileset_in_another_folder(sh):
    write_map(sh, cells(CELLS))
    expected = ours(sh)
    sh("mkdir 'my art' && mv sheet.png 'my art'")
    sh.write("my art/set.tsx", '<tileset name="s" tilewidth="8" tileheight="8">'
                               '<image source="sheet.png"/></tileset>')
    tiles = "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in CELLS)
    sh.write("old.tmx", '<map orientation="orthogonal" width="2" height="2" tilewidth="8" '
                        'tileheight="8"><tileset firstgid="1" source="my art/set.tsx"/>'
                        f'<layer width="2" height="2"><data>{tiles}</data></layer></map>')
    assert ours(sh, "old.tmx") == expected


def test_flips_and_turns_of_squares(sh):
    write_map(sh, cells([2 | flags << 29 for flags in range(8)], 4), width=4)
    check_like_tiled(sh)


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize("index", ["odd", "even"])
def test_every_stagger(sh, axis, index):
    write_map(sh, cells([1, 2 | H, 3 | V, 4, 0, 1 | D | THIRD, 2, 3, 4, 1, 2, 3], 4), width=4,
              height=3, orientation="hexagonal", hexsidelength=4, staggeraxis=axis,
              staggerindex=index)
    check_like_tiled(sh)


def test_a_hexagons_art_is_mirrored_and_then_turned(sh):
    """A mark at 12 o'clock lands on 2 with H and 60 degrees, and on 8 with V."""
    art = Image.new("RGBA", (40, 40))
    art.paste((255, 0, 0, 255), (18, 3, 22, 7))
    art.save(sh.folder / "mark.png")
    tileset = {"firstgid": 1, "image": "mark.png", "tilewidth": 40, "tileheight": 40}
    for flags, place in ((H | D, (33, 12)), (V | D, (7, 27))):
        write_map(sh, cells([1 | flags], 1), width=1, height=1, tilewidth=40, tileheight=40,
                  orientation="hexagonal", hexsidelength=20, tilesets=[tileset])
        assert ours(sh).getpixel(place) == (255, 0, 0, 255)


def test_chunks_of_an_infinite_map(sh):
    chunks = [{"x": corner, "y": corner, "width": 16, "height": 16,
               "data": [1 + step % 3 for step in range(256)]} for corner in (-16, 0)]
    write_map(sh, layer(width=32, height=32, startx=-16, starty=-16, chunks=chunks), infinite=True)
    check_like_tiled(sh)


def test_groups_pass_on_opacity_offsets_and_visibility(sh):
    hidden = layer("group", visible=False, layers=[cells([4] * 4)])
    faint = layer("group", opacity=0.5, offsetx=3, layers=[cells(CELLS, opacity=0.8, offsety=-2)])
    write_map(sh, cells([3] * 4), faint, hidden)
    check_like_tiled(sh, tolerance=1)


def test_tile_objects_and_image_layers(sh):
    objects = [{"id": number, "gid": gid, "x": x, "y": y, "width": side, "height": side,
                "rotation": turn, "visible": True} for number, (gid, x, y, side, turn) in
               enumerate([(1, 2, 30, 16, 0), (2 | H, 9, 20, 8, 0), (3, 20, 12, 8, 90)], 1)]
    write_map(sh, layer("imagelayer", image="sheet.png", offsety=0),
              layer("objectgroup", objects=objects), width=4, height=4)
    check_like_tiled(sh)


@pytest.mark.parametrize("change, cause", [
    ({"tilesets": [{"firstgid": 1, "source": "lost.tsx"}]}, 'the tileset "lost.tsx" is missing'),
    ({"tilesets": [{"firstgid": 1, "image": "lost.png", "tilewidth": 8, "tileheight": 8}]},
     'the image "lost.png" is missing'),
    ({"layers": [cells([1, 1, 1, 5])]}, 'layer "one": column 1, row 1: the gid 5'),
    ({"orientation": "isometric"}, '"isometric" maps are not supported'),
    ({"orientation": "staggered"}, '"staggered" maps are not supported'),
])
def test_what_cannot_be_drawn_is_named(sh, change, cause):
    write_map(sh, cells(CELLS), **change)
    assert cause in sh.error("render map.tmj -o map.png")


def test_what_is_drawn_otherwise_is_named(sh):
    write_map(sh, cells(CELLS, mode="multiply"),
              layer("objectgroup", objects=[{"id": 1, "x": 1, "y": 1, "ellipse": True}]))
    warnings = sh.warnings("render map.tmj -o map.png")
    assert 'blend mode "multiply"' in warnings and "not drawn: 1 object" in warnings


def test_a_foreign_map_is_drawn_alike_as_svg_and_pdf_and_prints(sh):
    write_map(sh, cells([1, 2, 4, 3]))
    for ending in ("png", "svg", "pdf"):
        sh(f"render map.tmj --tile-px 96 -o map.{ending}")
    sh("rsvg-convert map.svg -o svg.png; print map.tmj --tile-mm 40 -o print.pdf")
    for picture in (load(sh, "svg.png"), *pdf_pages(sh, "map.pdf", 96)):
        # At the middles of the art's pixels, since these programs smooth between them.
        middles = (one.resize((16, 16), Image.NEAREST) for one in (picture, load(sh, "map.png")))
        assert disagreement(*middles)[0] < 6
    assert len(pdf_pages(sh, "print.pdf", 30)[0].getcolors(9999)) > 200


EXPORTS = [
    "mapgen arena --size 9",
    "mapgen rts --size 32 --players 2",
    "mapgen island --layers 4",
    "mapgen island --layers 5 --orientation flat-top",
    "boardgen --preset fantasy-landscape",
    "boardgen --preset chinese-checkers",
]


@pytest.mark.parametrize("ending", ["tmx", "tmj"])
@pytest.mark.parametrize("source", EXPORTS)
def test_tiled_draws_our_exports_as_we_do_and_they_come_back_whole(sh, source, ending):
    project = sh(source)
    sh(f"migrate --to {ending} -o map.{ending}", project)
    # Each program has its own way to draw roads and labels.
    if "fantasy" not in source:
        assert largest_difference(ours(sh, f"map.{ending}"), theirs(sh, f"map.{ending}")) <= 1
    sh.warnings(f"{TILED} tiled --export-map json map.{ending} saved.tmj")
    assert sh(f"migrate map.{ending}") == sh("migrate saved.tmj") == project


def test_an_export_looks_like_its_project(sh):
    sh("mapgen arena | tee arena.json | migrate --to tmx -o map.tmx")
    sh("render arena.json --no-grid --margin 0 -o arena.png")
    assert disagreement(theirs(sh, "map.tmx").convert("RGB"), load(sh, "arena.png"))[0] < 3


def test_a_map_that_was_edited_in_tiled_is_played(sh):
    sh("mapgen arena --template duel | migrate --to tmj -o map.tmj")
    edited = json.loads((sh.folder / "map.tmj").read_text())
    soft = next(tile["id"] + 1 for tile in edited["tilesets"][0]["tiles"] if tile["type"] == "soft")
    edited["layers"][0]["data"][11 + 5] = soft
    starts = next(one for one in edited["layers"] if one["name"] == "starts")
    starts["objects"][0]["x"] += 64
    sh.write("map.tmj", edited)
    assert sh("migrate -q map.tmj --to text").splitlines()[1] == "#.1..+....#"
    assert sh.document("simbattle bomber map.tmj")["ticks"] > 0


def test_triangles_are_refused(sh):
    assert "no grid of triangles" in sh.error("boardgen --tile triangle | migrate --to tmx")


def test_a_point_without_its_comma_is_refused(sh):
    text = ('<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">'
            '<objectgroup><object><polyline points="0,0 8 4"/></object></objectgroup></map>')
    assert 'found "8"' in sh.error("migrate", text)


def arena_with_artwork(sh):
    """Our own export, with a property that makes it keep its artwork when it is read."""
    sh("mapgen arena --seed 1 | migrate --to tmj -o arena.tmj")
    exported = json.loads((sh.folder / "arena.tmj").read_text())
    exported["properties"].append({"name": "music", "type": "string", "value": "none"})
    sh.write("arena.tmj", exported)
    return sh.document("migrate arena.tmj")


@pytest.mark.parametrize("change, cause", [
    ({"tilesets": []}, "no tileset has the gid"),
    ({"orientation": "hexagonal"}, "the artwork's cells are not the area's tiles")])
def test_damaged_artwork_is_refused(sh, change, cause):
    project = arena_with_artwork(sh)
    project["areas"][0]["artwork"]["map"] |= change
    sh.write("bad.json", project)
    for command in ["migrate", "render -o bad.png", "simbattle bomber"]:
        message = sh.error(f"{command} bad.json")
        assert "/areas/0/artwork" in message and cause in message


@pytest.mark.parametrize("record, board, command", [
    ("--replay made.json", ["film", "board"], "render -o bad.png"),
    ("--replay made.json", ["film", "board"], "simbattle verify"),
    ("--replay made.json", ["map"], "simbattle verify"),
    ("--stop-at 5 -o made.json", ["map"], "simbattle resume"),
    ("--stop-at 5 -o made.json", ["view"], "render -o bad.png")])
def test_damaged_artwork_is_refused_in_replays_and_snapshots(sh, record, board, command):
    sh.write("arena.json", arena_with_artwork(sh))
    sh(f"simbattle bomber arena.json --seed 1 {record}; {command} made.json")
    project = document = json.loads((sh.folder / "made.json").read_text())
    del document["seal"]
    for key in board:
        project = project[key]
    project["areas"][0]["artwork"]["map"]["tilesets"] = []
    sh.write("bad.json", document)
    assert "no tileset has the gid" in sh.error(f"{command} bad.json")


def test_an_export_needs_the_painter_and_no_other_program(sh):
    sh('mkdir own; cp "$(type -P migrate)" own; mapgen arena --seed 1 -o arena.json')
    sh("own/migrate arena.json")
    assert "tilewright-painter.so" in sh.error("own/migrate arena.json --to tmx")
    sh('cp "$(dirname "$(type -P migrate)")/tilewright-painter.so" own; ln -s own/migrate link')
    assert sh("./link arena.json --to tmx") == sh("migrate arena.json --to tmx")
