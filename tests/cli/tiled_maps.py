"""Writes small Tiled maps, and draws them with our tools and with Tiled's."""

from PIL import Image, ImageChops

from pictures import load

TILED = "QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=. HOME=."
H, V, D, THIRD = 1 << 31, 1 << 30, 1 << 29, 1 << 28
CELLS = [1, 2, 0, 3 | H]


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
