"""Boards to draw, and other programs' eyes on the result: Pillow, poppler and librsvg."""

import base64
import io
import json

from PIL import Image, ImageChops, ImageStat

TILES = ["hexagon", "square", "triangle"]
WHITE = (255, 255, 255)
PLAYERS = [
    {"color": "#c62828", "seat": "bottom", "pieces": [{"kind": "pawn", "count": 3}]},
    {"color": "#1565c0", "seat": "left", "pieces": [{"kind": "cube", "count": 20}]},
]


def board(sh, flags="--tile square --width 4 --height 3", paint=None, **layers):
    """A project. `paint` gives each tile's terrain; a layer is a value for each of some ids."""
    project = sh.document(f"boardgen {flags}")
    if paint:
        layers["terrain"] = {tile["id"]: paint(tile) for tile in tiles_of(sh, project)}
    project["areas"][0]["layers"].update({name: {"tiles": ids} for name, ids in layers.items()})
    return project


def tiles_of(sh, project):
    return sh.documents("migrate -q --to tiles", json.dumps(project))


def full_board(sh):
    """An island with one of everything on it."""
    project = sh.document("mapgen island --layers 4 --seed 7 --name Příbor")
    area = project["areas"][0]
    layers = {"object": {"hex_0_0": "castle", "hex_1_0": "comet"}, "item": {"hex_0_1": "bomb"},
              "start": {"hex_-1_0": "2"}, "label": {"hex_0_-2": "Ωmega شمس"},
              "country": {"hex_2_0": "east", "hex_3_0": "east"}}
    area["layers"].update({name: {"tiles": ids} for name, ids in layers.items()})
    area["lines"] = [{"kind": kind, "course": course, "tile": "hex_-1_2", "side": side}
                     for kind, course, side in [("road", "through", 0), ("road", "through", 4),
                                                ("river", "along", 2), ("wall", "along", 5)]]
    area["pieces"] = [{"player": "#c62828", "kind": "pawn", "number": 1, "tile": "hex_1_-1"}]
    return {**project, "players": PLAYERS}


def data_url(image, kind="PNG"):
    file = io.BytesIO()
    image.save(file, kind)
    return f"data:image/{kind.lower()};base64,{base64.b64encode(file.getvalue()).decode()}"


def themed_board(sh, terrain_image, object_image):
    """Four by three squares of one custom terrain, with a custom object on the first."""
    project = board(sh, paint=lambda tile: "moss", object={"square_0_0": "hut"})
    return {**project, "palette": "mine",
            "palettes": [{"id": "mine", "terrains": [
                {"id": "moss", "color": "#102030", "image": terrain_image}]}],
            "item_sets": [{"id": "things", "items": [{"id": "hut", "image": object_image}]}]}


def load(sh, name, mode="RGB"):
    with Image.open(sh.folder / name) as image:
        return image.convert(mode)


def picture(sh, project, flags="", mode="RGB"):
    sh(f"render {flags} -o picture.png", json.dumps(project))
    return load(sh, "picture.png", mode)


def pdf_pages(sh, name, dpi):
    sh(f"rm -f page-*.ppm; pdftoppm -r {dpi} {name} page")
    return [load(sh, path.name) for path in sorted(sh.folder.glob("page-*.ppm"))]


def colors_in(image):
    return {color for _, color in image.getcolors(image.width * image.height)}


def rgb(text):
    return tuple(bytes.fromhex(text[1:]))


def ink_box(image):
    return ImageChops.difference(image, Image.new("RGB", image.size, WHITE)).getbbox()


def disagreement(first, second):
    """The mean difference, and the worst in any block of 6 by 6 pixels, from 0 to 255."""
    assert first.size == second.size
    mean = max(ImageStat.Stat(ImageChops.difference(first, second)).mean)
    blocks = ImageChops.difference(first.reduce(6), second.reduce(6))
    return mean, max(high for _, high in blocks.getextrema())
