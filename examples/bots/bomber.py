#!/usr/bin/env python3
"""A starter bot for bomber: it flees from blasts, collects items and bombs what is beside it.

Try it: botarena check bomber --bot 'exec:python3 bomber.py'
"""

import json
import sys
from typing import Any

Message = dict[str, Any]
Tile = tuple[int, int]

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
LONGEST_ESCAPE = 5


def places(things: list[Message]) -> set[Tile]:
    return {(thing["x"], thing["y"]) for thing in things}


def beside(tiles: set[Tile]) -> set[Tile]:
    return {(x + across, y + down) for x, y in tiles for across, down in STEPS.values()}


def blast(bomb: Message, floor: set[Tile]) -> set[Tile]:
    covered = {(bomb["x"], bomb["y"])}
    for across, down in STEPS.values():
        for distance in range(1, bomb["reach"] + 1):
            tile = (bomb["x"] + across * distance, bomb["y"] + down * distance)
            if tile not in floor:
                break
            covered.add(tile)
    return covered


def route(start: Tile, goals: set[Tile], passable: set[Tile]) -> list[str]:
    """The moves to the nearest goal; none if there is no way."""
    routes: dict[Tile, list[str]] = {start: []}
    queue = [start]
    for x, y in queue:
        if (x, y) in goals:
            return routes[x, y]
        for move, (across, down) in STEPS.items():
            if (tile := (x + across, y + down)) in passable and tile not in routes:
                routes[tile] = routes[x, y] + [move]
                queue.append(tile)
    return []


def answer(plan: str, start: Tile, moves: list[str], bomb: bool = False) -> Message:
    """Takes the first move. `log` and `draw` show the plan and the way in a replay."""
    way = [start]
    for move in moves:
        way.append((way[-1][0] + STEPS[move][0], way[-1][1] + STEPS[move][1]))
    return {"action": {"move": moves[0] if moves else "none", "bomb": bomb},
            "log": f"{plan} {way[-1]}", "draw": [{"line": way}, {"tiles": [way[-1]]}]}


def decide(view: Message, seat: int, tiles: dict[Tile, str]) -> Message:
    me = next(bomber for bomber in view["bombers"] if bomber["seat"] == seat)
    here = (me["x"], me["y"])
    floor = {tile for tile, symbol in tiles.items() if symbol == "."}
    passable = floor - places(view["bombs"] + view["flames"] + view["falling"])
    safe = passable.difference(*(blast(bomb, floor) for bomb in view["bombs"]))
    foes = places([bomber for bomber in view["bombers"] if bomber["team"] != me["team"]])
    targets = beside(foes | {tile for tile, symbol in tiles.items() if symbol == "+"})

    if here not in safe:
        return answer("fleeing to", here, route(here, safe, passable))
    escape = route(here, safe - blast(me, floor), safe)
    if here in targets and me["bombs"] > 0 and 0 < len(escape) <= LONGEST_ESCAPE:
        return answer("bombing, then hiding at", here, escape, bomb=True)
    moves = route(here, (targets | places(view["items"])) - {here}, safe)
    return answer("heading for" if moves else "waiting at", here, moves)


def main() -> None:
    start = json.loads(input())
    rows = start["briefing"]["tiles"]
    tiles = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    print(json.dumps({"protocol": 1}), flush=True)
    for message in map(json.loads, sys.stdin):
        if message["type"] == "turn":
            view = message["observation"]
            for change in view["changes"]:
                tiles[change["x"], change["y"]] = change["tile"]
            decision = decide(view, start["seat"], tiles)
            print(json.dumps({"turn": message["turn"], **decision}), flush=True)


if __name__ == "__main__":
    main()
