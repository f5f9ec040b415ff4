"""Tiled maps both ways, against Tiled's own programs."""

import base64
import gzip
import json
import struct
import zlib
from collections import Counter

import pytest
from PIL import Image, ImageChops, PngImagePlugin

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
    plain = ours(sh)
    write_map(sh, cells(CELLS) | {"data": text, "encoding": "base64", "compression": compression})
    assert ours(sh) == plain
    sh("boardgen edit map.tmj --do 'erase 0,0' | migrate --to tmj -o edited.tmj")
    edited, = sh.document("cat edited.tmj")["layers"]
    assert (edited["encoding"], edited["compression"]) == ("base64", compression)
    write_map(sh, cells([0] + CELLS[1:]))
    assert largest_difference(theirs(sh, "edited.tmj"), theirs(sh)) == 0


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


@pytest.mark.parametrize("shape", [
    {"orientation": "isometric"},
    *({"orientation": "staggered", "staggeraxis": axis, "staggerindex": index}
      for axis in "xy" for index in ("odd", "even"))])
def test_diamonds(sh, shape):
    crate = {"id": 1, "gid": 2, "x": 12, "y": 8, "width": 8, "height": 8, "visible": True}
    write_map(sh, cells([1, 2 | H, 3 | V, 4, 0, 1 | D, 2, 3, 4, 1, 2, 3], 4),
              layer("objectgroup", objects=[crate]), width=4, height=3, tileheight=4, **shape)
    check_like_tiled(sh)
    sh("print map.tmj -o map.pdf")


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
    ({"orientation": "oblique"}, '"oblique" maps are not supported'),
])
def test_what_cannot_be_drawn_is_named(sh, change, cause):
    write_map(sh, cells(CELLS), **change)
    assert cause in sh.error("render map.tmj -o map.png")


def test_what_is_drawn_otherwise_is_named(sh):
    text = {"id": 1, "text": {"text": "Ford", "underline": True}}
    write_map(sh, cells(CELLS, mode="multiply"), layer("objectgroup", objects=[text]))
    warnings = sh.warnings("render map.tmj -o map.png")
    assert 'blend mode "multiply"' in warnings and "without underlining" in warnings


def test_a_text_keeps_its_turn_and_its_italics(sh):
    text = {"id": 1, "rotation": 30, "width": 90, "height": 20,
            "text": {"text": "Ford", "italic": True}}
    write_map(sh, cells(CELLS), layer("objectgroup", objects=[text]))
    picture = sh("render map.tmj --strict --format svg")
    assert "rotate(30" in picture and "italic" in picture


def test_layers_are_chosen_by_their_names_or_groups(sh):
    layers = [cells([1] * 4, name="ground"), cells([0, 0, 3, 0], name="secret", visible=False),
              layer("group", name="Logic", layers=[cells([2, 0, 0, 0], name="collision")])]
    for flags, shown in (("--hide-layer logic", [1] * 4), ("--hide-layer collision", [1] * 4),
                         ("--layer secret --layer collision", [2, 0, 3, 0])):
        write_map(sh, *layers)
        sh(f"render map.tmj {flags} -o chosen.png")
        write_map(sh, cells(shown))
        assert largest_difference(load(sh, "chosen.png", "RGBA"), theirs(sh)) == 0
    assert 'did you mean "one"' in sh.error("render map.tmj --layer onee -o map.png")


def test_texts_are_drawn_and_shapes_on_request(sh):
    box = {"id": 1, "x": 4, "y": 4, "width": 20, "height": 10}
    text = {"id": 2, "x": 0, "y": 40, "width": 60, "height": 20, "text": {"text": "Ford"}}
    write_map(sh, layer("objectgroup", objects=[box, text]), width=8, height=8)
    sh("render --strict map.tmj -o text.png; render --strict map.tmj --shapes -o all.png")
    left, top, right, bottom = load(sh, "text.png", "RGBA").getbbox()
    assert left < 4 and 40 < top < 46 and 25 < right < 42 and 52 < bottom < 58
    assert load(sh, "all.png", "RGBA").getbbox()[1] == 3


def test_a_spawn_point_is_a_seat_and_changes_no_picture(sh):
    write_map(sh, cells(CELLS))
    plain = ours(sh)
    spawns = [{"id": n, "type": "spawn", "x": 3, "y": 3 + 40 * (n % 2), "point": True}
              for n in range(1, 30)]
    write_map(sh, cells(CELLS), layer("objectgroup", objects=spawns))
    assert ours(sh) == plain
    assert "start" in sh.documents("migrate -q map.tmj --to tiles")[0]


def test_a_world_is_one_picture(sh):
    write_map(sh, cells(CELLS))
    sh("cp map.tmj part-2-1.tmj")
    sh.write("all.world", {
        "type": "world", "maps": [{"fileName": "map.tmj", "x": -5, "y": 3}],
        "patterns": [{"regexp": r"part-(\d+)-(\d+)\.tmj", "multiplierX": 16, "multiplierY": 16}]})
    assert largest_difference(ours(sh, "all.world"), theirs(sh, "all.world")) == 0
    sh("migrate all.world | render -o stored.png; cmp stored.png ours.png")
    assert "left out" in sh.warnings("mv map.tmj gone; render all.world -o part.png")
    assert "only drawn" in sh.error("migrate all.world --to tmx")


def test_animated_tiles_make_a_gif(sh):
    def frames(*steps):
        return [{"tileid": tile, "duration": time} for tile, time in steps]

    tiles = [{"id": 0, "animation": frames((0, 200), (1, 100))},
             {"id": 1, "animation": frames((2, 100), (3, 100))}]
    write_map(sh, cells([1, 2, 4, 4]), tilesets=[write_sheet(sh) | {"tiles": tiles}])
    sh("render map.tmj -o map.gif")
    gif = Image.open(sh.folder / "map.gif")
    assert (gif.size, gif.n_frames, gif.info["duration"]) == ((16, 16), 6, 100)
    gif.seek(5)
    write_map(sh, cells([2, 4, 4, 4]))
    assert disagreement(gif.convert("RGB"), ours(sh).convert("RGB"))[0] < 3


def test_gamma_is_ignored_and_an_objects_opacity_is_not(sh):
    gamma = PngImagePlugin.PngInfo()
    gamma.add(b"gAMA", struct.pack(">I", 100_000))
    write_map(sh, layer("objectgroup", objects=[{"gid": 1, "y": 8},
                                                {"gid": 1, "y": 16, "opacity": 0.25}]))
    Image.new("RGB", (8, 8), (128, 64, 32)).save(sh.folder / "sheet.png", pnginfo=gamma)
    assert ours(sh).getpixel((0, 0)) == (128, 64, 32, 255)
    assert ours(sh).getpixel((0, 8))[3] in (63, 64)


def test_a_missing_image_that_nothing_uses_is_a_warning(sh):
    unused = {"firstgid": 9, "tiles": [{"id": 0, "image": "gone.png"}]}
    write_map(sh, cells(CELLS), tilesets=[write_sheet(sh), unused])
    assert '"gone.png" is missing' in sh.warnings("render map.tmj -o map.png")


@pytest.mark.parametrize("text, counts", [
    ("1,2,-1\r\n2,2,0\r\n", {"0": 1, "1": 1, "2": 3, "blank": 1}),
    ("1.0;2;\n2;2;\n", {"1": 1, "2": 3}),
    ("type octile\nheight 2\nwidth 3\nmap\n.@T\n.GW\n",
     {"ground": 3, "out-of-bounds": 1, "trees": 1, "water": 1})])
def test_grids_of_numbers_and_benchmark_maps(sh, text, counts):
    tiles = sh.documents("migrate -q --to tiles", text)
    assert Counter(tile["terrain"] for tile in tiles) == counts


def test_a_stray_field_among_numbers_is_named(sh):
    assert "line 2" in sh.error("migrate", "1,2,3\n4,N/A,6\n")


def test_another_editors_file_is_named(sh):
    assert "LDtk" in sh.error("migrate", '{"jsonVersion": "1.5.3", "levels": []}')


def test_an_export_has_extruded_tiles_of_the_size_asked_for(sh):
    sh("mapgen arena | migrate --to tmj --tile-px 20 -o map.tmj")
    tileset, = sh.document("cat map.tmj")["tilesets"]
    assert [tileset[key] for key in ("tilewidth", "margin", "spacing")] == [20, 1, 2]
    sheet = load(sh, tileset["image"], "RGBA")
    assert sheet.crop((22, 0, 23, 22)) == sheet.crop((23, 0, 24, 22))
    assert sheet.crop((0, 21, 66, 22)) == sheet.crop((0, 20, 66, 21))
    assert largest_difference(ours(sh), theirs(sh)) <= 1


def test_an_export_keeps_the_pixels_of_a_small_theme(sh):
    write_sheet(sh)
    art = load(sh, "sheet.png", "RGBA").crop((0, 0, 8, 8))
    art.save(sh.folder / "moss.png")
    sh("boardgen --tile square --width 1 --height 1 | "
       "boardgen edit --do 'theme moss.png' --do 'brush moss all' | migrate --to tmx -o map.tmx")
    assert largest_difference(theirs(sh, "map.tmx"), art) == 0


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
