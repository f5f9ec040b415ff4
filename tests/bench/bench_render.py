"""Render: 9,919 hexagons in nine colours at random, 4000 px wide, beside its peers"""

import json
import math
import random
import shutil
from pathlib import Path

from measure import measure, output_of, report

WIDTH = 4000
POSTER_WIDTH = 40_000
ISLAND = "mapgen island --tile hexagon --shape rectangle --seed 1"
PDF_SIDES = {"100,000": 316, "500,000": 707}
PEERS = {"rsvg-convert": "rsvg-convert polygons.svg -o", "resvg": "resvg polygons.svg"}
LINE_PIXELS = 1.5
LINE_COLOR = "#333741"

# None is the colour of a terrain, which would bring its texture along.
COLORS = ["#2e5117", "#7db443", "#1a77d3", "#767676", "#d5a675", "#e9ebf7", "#7a5649", "#c0370d",
          "#7c2dc0"]


def write_board() -> None:
    project = json.loads(output_of("boardgen --tile hexagon --shape hexagon --layers 58"))
    chance = random.Random(1)
    terrain = project["areas"][0]["layers"]["terrain"]
    terrain["key"] = dict(zip("abcdefghi", COLORS))
    terrain["rows"] = ["".join(chance.choice("abcdefghi") for _ in row) for row in terrain["rows"]]
    Path("board.json").write_text(json.dumps(project))


def write_polygons() -> float:
    """Writes the same board as a plain SVG for the peer, and gives the pixels across a tile."""
    tiles = [json.loads(line) for line in output_of("migrate board.json --to tiles").splitlines()]
    radius = 1 / math.sqrt(3)
    left = min(tile["x"] for tile in tiles) - 0.5
    top = min(tile["y"] for tile in tiles) - radius
    scale: float = WIDTH / (-2 * left)
    corners = [(radius * math.sin(step * math.pi / 3) - left,
                radius * math.cos(step * math.pi / 3) - top) for step in range(6)]
    polygons = []
    for tile in tiles:
        points = " ".join(f"{(tile['x'] + x) * scale:.2f},{(tile['y'] + y) * scale:.2f}"
                          for x, y in corners)
        polygons.append(f'<polygon points="{points}" fill="{tile["color"]}"/>')
    Path("polygons.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" '
        f'height="{math.ceil(-2 * top * scale)}"><rect width="100%" height="100%" fill="white"/>'
        f'<g stroke="{LINE_COLOR}" stroke-width="{LINE_PIXELS}">{"".join(polygons)}</g></svg>')
    return scale


def size_of(path: str) -> int:
    return Path(path).stat().st_size


def time_pdfs() -> None:
    for tiles, side in PDF_SIDES.items():
        output_of(f"{ISLAND} --width {side} --height {side} -o {side}.json")
        for tool, flags in {"render": "", "print": " --tile-mm 10"}.items():
            run, = measure(f"{tool} {side}.json{flags} -o {tool}.pdf", runs=3)
            report(f"{tool}, {tiles} textured hexagons as PDF",
                   f"{run.cpu:.2f} s CPU, {run.memory:.0f} MB, "
                   f"PDF {size_of(f'{tool}.pdf') / 1e6:.2f} MB")


def main() -> None:
    write_board()
    scale = write_polygons()
    output_of("mapgen island --layers 58 --seed 1 -o island.json")
    output_of(f"render board.json --width {WIDTH} -o board.svg")
    like_peer = f"--margin 0 --grid-color '{LINE_COLOR}' --grid-width {LINE_PIXELS / scale:.4f}"
    commands = {
        "render": f"render board.json --width {WIDTH} {like_peer} -o",
        "render, default grid": f"render board.json --width {WIDTH} -o",
        "render, a textured island of that size": f"render island.json --width {WIDTH} -o",
        **{peer: command for peer, command in PEERS.items() if shutil.which(peer)},
    }
    paths = {work: f"{number}.png" for number, work in enumerate(commands)}
    runs = dict(zip(commands, measure(*(f"{commands[work]} {paths[work]}" for work in paths))))
    for work, run in runs.items():
        report(work, f"{run.cpu:.2f} s CPU, {run.wall:.2f} s wall, {run.memory:.0f} MB, "
                     f"PNG {size_of(paths[work]) / 1e6:.2f} MB")
    for name in PEERS:
        ours, peer = runs["render"], runs.get(name)
        report(f"{name} against render", "not run" if peer is None else
               f"{peer.cpu / ours.cpu:.1f} times the CPU, "
               f"{peer.wall / ours.wall:.1f} times the wall")
    report("the board as SVG", f"{size_of('board.svg') / 1e3:.0f} kB")
    poster, = measure(f"render board.json --width {POSTER_WIDTH}", runs=1)
    report(f"the board {POSTER_WIDTH:,} px wide", f"{poster.cpu:.1f} s CPU, {poster.memory:.0f} MB")
    time_pdfs()
