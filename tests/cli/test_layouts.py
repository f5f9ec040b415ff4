"""boardgen's tiles, ids and order against the figures that Protogames publishes."""

import csv
import hashlib
import json
import math

import pytest

# The first 12 hex digits of the SHA-1 of the ids joined by "|", for generator 1, by stored radius.
# Around a tile, and around a point.
HEXAGON_CIRCLES = {
    1: ("b5afa3be88c5", "f8ad8820f30c"),
    8: ("13eab6873bc9", "062e65c264a4"),
    16: ("5288efa7537f", "ef8187586660"),
    22: ("8a7634efacfa", "e31d9138c687"),
    23: ("138457a65121", "fd0bdc73a3a8"),
    30: ("9203ea899c76", "44434db2cc7d"),
    50: ("27e772a1e0d4", "66bacebfb66d"),
}

# Around a tile with --points up, the same with --points down, and around a point.
TRIANGLE_CIRCLES = {
    1: ("4339b71e7e62", "1ce34ab92d4d", "cc127db54127"),
    2: ("4f9953aacdfe", "85f3cc4f41cf", "088321ee376d"),
    3: ("a12da744fa1f", "792d92f61c80", "c7e353a157cc"),
    4: ("4ebf208fe50e", "5d37bfe9b755", "a8fd3646e65c"),
    5: ("619d8dac5ce7", "5e33bde46340", "df5c997f5e8f"),
    6: ("402a0ca54101", "87697186a1d3", "58234574bd6f"),
    7: ("43224f98a5c3", "ef28d50444be", "0ee66afb0c0d"),
    8: ("a17d87b71d8d", "f41603a59499", "8987b0f130aa"),
    9: ("0d3392ebdf1f", "a49e5f526bc1", "f98ce7104526"),
    10: ("dad1b798c165", "125ad26b3416", "b2eb1d48853f"),
    11: ("aa07131144b4", "3826b60124b9", "071012755153"),
    12: ("8de9eb68ea6b", "b026c3939409", "b990d71be461"),
}


def ids(sh, flags):
    return [tile["id"] for tile in sh.documents(f"boardgen {flags} | migrate --to tiles")]


def digest(sh, flags):
    return hashlib.sha1("|".join(ids(sh, flags)).encode()).hexdigest()[:12]


@pytest.mark.parametrize("orientation", ["pointy-top", "flat-top"])
def test_circles_of_hexagons(sh, orientation):
    for radius, digests in HEXAGON_CIRCLES.items():
        flags = f"--shape circle --generator 1 --orientation {orientation} --layers {radius + 1}"
        found = tuple(digest(sh, f"{flags} --center {center}") for center in ("tile", "point"))
        assert found == digests


def test_circles_of_triangles(sh):
    middles = ("--center tile --points up", "--center tile --points down", "--center point")
    for radius, digests in TRIANGLE_CIRCLES.items():
        flags = f"--tile triangle --shape circle --generator 1 --layers {radius}"
        assert tuple(digest(sh, f"{flags} {middle}") for middle in middles) == digests


def board_for(row):
    """A command that writes the board of one row of the table of counts."""
    if (row["tile"], row["shape"]) == ("square", "hexagon"):
        layout = {"tile": "square", "shape": "hexagon", "center": row["center"],
                  "layers": int(row["layers"])}
        project = {"format": "tilewright", "version": 1, "kind": "project",
                   "areas": [{"layout": layout}]}
        return f"echo '{json.dumps(project)}'"
    settings = {key: row[key] for key in
                ("tile", "shape", "center", "layers", "width", "height", "generator")}
    if row["shape"] == "triangle":
        settings.update(side=row["width"], width="", height="")
    if row["orientation"].startswith("point-"):
        settings["points"] = row["orientation"].removeprefix("point-")
    else:
        settings["orientation"] = row["orientation"]
    return "boardgen " + " ".join(f"--{key} {value}" for key, value in settings.items() if value)


def test_published_counts(sh, reference):
    with open(reference / "facts/board-counts.tsv", encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    found = sh.documents("(" + "\n".join(board_for(row) for row in rows) + ") | migrate --info")
    assert len(rows) == 230
    assert [info["tiles"] for info in found] == [int(row["tiles"]) for row in rows]


def test_ids_and_order(sh):
    assert ids(sh, "--layers 2") == [
        "hex_0_-1", "hex_1_-1", "hex_-1_0", "hex_0_0", "hex_1_0", "hex_-1_1", "hex_0_1"]
    assert ids(sh, "--width 2 --height 2") == ["hex_0_0", "hex_0_1", "hex_1_0", "hex_1_1"]
    assert ids(sh, "--side 5")[0] == "hex_0_2"
    assert ids(sh, "--tile triangle --width 1 --height 1") == ["triangle_0_0", "triangle_0_1"]
    assert ids(sh, "--tile triangle --layers 1") == [
        "triangle_hex_-1_-1_up", "triangle_hex_-1_0_down", "triangle_hex_-1_0_up",
        "triangle_hex_0_-1_down", "triangle_hex_0_-1_up", "triangle_hex_0_0_down"]


def test_the_flat_view(sh):
    tiles = sh.documents("boardgen --tile square --width 9 --height 5 | migrate --to tiles")
    assert tiles[3 * 9 + 7] == {
        "id": "square_3_7", "col": 7, "row": 3, "x": 7.5, "y": 3.5, "terrain": "blank",
        "color": "#ffffff", "neighbors": ["square_2_7", "square_3_8", "square_4_7", "square_3_6"]}


def test_odd_rows_move_right_and_odd_columns_down(sh):
    pointy = sh.documents("boardgen --width 2 | migrate --to tiles")[2]
    flat = sh.documents("boardgen --width 2 --orientation flat-top | migrate --to tiles")[1]
    assert (pointy["x"], pointy["y"]) == pytest.approx((0.5, math.sqrt(3) / 2))
    assert (flat["x"], flat["y"]) == pytest.approx((math.sqrt(3) / 2, 0.5))


def test_squares_cannot_fill_a_hexagon(sh):
    assert "lopsided" in sh.error("boardgen --tile square --shape hexagon", status=2)


def test_an_unused_flag_is_pointed_out(sh):
    assert "--layers has no effect" in sh.warnings("boardgen --shape rectangle --layers 3")


def test_large_boards(sh):
    assert len(sh("boardgen --layers 100 | mapgen island - --seed 1 --pretty")) < 100_000
    assert sh.document("boardgen --tile square --width 2000 | migrate --info")["tiles"] == 4_000_000
    assert "5,000,000" in sh.error("boardgen --layers 1400", status=2)
