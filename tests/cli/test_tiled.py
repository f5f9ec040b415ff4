"""Reading and drawing the maps of Tiled and other editors, against Tiled's own programs."""

import base64
import gzip
import struct
import zlib
from collections import Counter

import pytest
from PIL import Image, PngImagePlugin

from pictures import disagreement, load, pdf_pages
from tiled_maps import (CELLS, THIRD, TILED, D, H, V, cells, largest_difference, layer, ours,
                        theirs, write_map, write_sheet)

PACKED = struct.pack("<4I", *CELLS)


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


def test_a_point_without_its_comma_is_refused(sh):
    text = ('<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">'
            '<objectgroup><object><polyline points="0,0 8 4"/></object></objectgroup></map>')
    assert 'found "8"' in sh.error("migrate", text)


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
