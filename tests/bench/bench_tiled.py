"""Tiled: a textured map of 128 by 128 tiles of 32 px, beside tmxrasterizer"""

import json
import shutil
from pathlib import Path

from measure import measure, output_of, report

SIDE = 128
TILE_PIXELS = 32
SHEET_SIDE = 8
ISLANDS = 20


def write_map() -> None:
    """The tileset is a small island, cut into its tiles. They are laid out in no order."""
    square = "mapgen island --tile square --shape rectangle --seed 1"
    output_of(f"{square} --width {SHEET_SIDE} --height {SHEET_SIDE} --sea 20 | "
              f"render --tile-px {TILE_PIXELS} --margin 0 --no-grid -o sheet.png")
    cells = [1 + (7 * x + 13 * y + x * y // 5) % SHEET_SIDE**2
             for y in range(SIDE) for x in range(SIDE)]
    tiles = {"tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS}
    size = {"width": SIDE, "height": SIDE}
    Path("map.tmj").write_text(json.dumps({
        "type": "map", "orientation": "orthogonal", **size, **tiles,
        "tilesets": [{"firstgid": 1, "name": "sheet", "image": "sheet.png", **tiles}],
        "layers": [{"type": "tilelayer", "opacity": 1, "visible": True, "data": cells, **size}]}))


def time_dressing() -> None:
    """What --tileset adds to a run that reads and writes the same projects."""
    tileset = Path(__file__).resolve().parents[2] / "examples/tileset/meadow.tsx"
    output_of(f"mapgen island --tile square --shape rectangle --width {SIDE} --height {SIDE} "
              f"--seed 1 --count {ISLANDS} -o islands.jsonl")
    plain, dressed = measure("migrate -j 1 islands.jsonl",
                             f"migrate -j 1 islands.jsonl --tileset '{tileset}'")
    report(f"dressing an island of {SIDE} by {SIDE}",
           f"{(dressed.cpu - plain.cpu) / ISLANDS * 1000:.1f} ms CPU")


def main() -> None:
    time_dressing()
    write_map()
    commands = {"render": "render map.tmj -o render.png"}
    if shutil.which("tmxrasterizer"):
        commands["tmxrasterizer"] = ("QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=. "
                                     "tmxrasterizer --no-smoothing map.tmj tmxrasterizer.png")
    runs = dict(zip(commands, measure(*commands.values())))
    for work, run in runs.items():
        report(work, f"{run.cpu:.2f} s CPU, {run.wall:.2f} s wall, {run.memory:.0f} MB, "
                     f"PNG {Path(f'{work}.png').stat().st_size / 1e6:.2f} MB")
    ours, peer = runs["render"], runs.get("tmxrasterizer")
    report("tmxrasterizer against render", "not run" if peer is None else
           f"{peer.cpu / ours.cpu:.1f} times the CPU, {peer.wall / ours.wall:.1f} times the wall")
