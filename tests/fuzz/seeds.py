"""The inputs that each reader's search starts from. All are small, and made by the tools."""

import base64
import itertools
import json
import subprocess
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"

SMALL_BOARDS = [
    "boardgen --tile hexagon --shape hexagon --layers 2",
    "boardgen --tile triangle --shape rectangle --width 3 --height 2",
    "boardgen --tile square --shape infinite",
    "boardgen --country Malta --width 6",
    "boardgen --preset triangle-peg-solitaire",
    "boardgen --tile square --width 4 --height 4 | boardgen edit --do 'brush water 0,0' "
    "--do 'road 0,1 3,1' --do 'wall around 2,2' --do 'object castle 1,1' --do 'label Hi 3,3' "
    "--do 'player red' --do 'start red 0,3'",
    "mapgen arena --size 7",
]

SCRIPTS = {
    "edit": ["numbering a1\ndefine line x ties=0.2 arrows=on\nlay x A1 C3\ntext hi B2^ne to=D4\n"
             "put town A1:e angle=30\npath A1 A4\nsecret B2 as=lava\nremove-tiles H8\n"
             "key\ntitle T\ntable 'a|b' side=left\ntrack 1..4\ncompass\nscale 2 km",
             "palette landscape\nbrush water ring:1 size=2\nfill forest 0,0\nundo\nredo\n"
             "line desert 0,0 5,7",
             "symmetry rotate-4\nroad center 0,0\nwall on 3,4:n\nerase rim what=all",
             "board tile=square width=8\nparam n 2\nregions r all from random:{n}\n"
             "replace blank * with snow forest count=3\n"
             "number rim from 0,0\nrequire equal terrain:snow for 0,0 7,7 slack=9",
             "board layers=3\nplayer red pawn=2\ndice d6\nset item fire center\nlabel 'a b' rim",
             "include caves width=32 height=24\nnames random:2\nmaze door not rim loops=20",
             "board tile=square width=8\nstamp given.json all count=1..2 turns=4\n"
             "like given.json pattern=2 turns=8 wrap=on\ntileset given.tsj",
             "define object gem image=given.png\nput gem 1,1\npicture given.png\n"
             "underlay given.png\ncounters given.csv\ndeploy scout 2,2"],
    "rts": ["train worker\nwait 5\ncut idle\nmove workers 10,10\nbuild idle armory 12,12"],
    "siege": ["deploy tank 1 at=-1,5 priority=threats,capital\ndeploy marine 3 side=west tick=4\n"
              "retreat tick=50"],
    "world": ["test all\ngive fire-wand 2\nhold fire-wand\nuse\nwalk up-left 5\nset hp 9\n"
              "expect not hp above 3\nexpect event used item=fire-wand count=1\nlet a 1\n"
              "teleport 20,120\ngoto 25,121\nexpect cell 1,1 stone\nrestart\ntalk merchant"],
}

REPLIES: dict[str, list[object]] = {
    "bomber": [{"move": "left", "bomb": True}, {"move": "none", "action": True}],
    "rts": [{"orders": [{"do": "train", "kind": "worker"}, {"do": "move", "units": [1],
                                                            "at": [3, 4]}]}],
    "siege": [{"deploy": [{"unit": "marine", "count": 2, "side": "west"}]}, {"retreat": True}],
    "season": [{"orders": [{"do": "build", "building": "capital"}]}],
    "world": [{"move": "up", "ticks": 3, "use": True}, {"do": "select", "number": 1}],
}

NOTES = {"log": "first\nsecond", "draw": [
    {"tiles": [[1, 1], [2, 1]], "color": "green"}, {"line": [[1, 1], [5.5, 1], [5, 3]]},
    {"text": "trap", "at": [5, 3], "color": "#ff00aa"}]}

RULES = [
    {"trigger": {"type": "onTimer", "params": {"seconds": 0.1}},
     "conditions": [{"type": "hpAbove", "params": {"threshold": "5"}}],
     "actions": [{"type": "setPixel", "params": {"material": 10, "radius": 2}},
                 {"type": "wait", "params": {"seconds": 0.1}},
                 {"type": "sendEvent", "params": {"eventName": "a", "scope": "all"}}]},
    {"trigger": {"type": "onCustomEvent", "params": {"eventName": "a"}},
     "actions": [{"type": "teleport", "params": {"x": 3, "y": 4}},
                 {"type": "giveItem", "params": {"itemId": "key"}},
                 {"type": "light", "params": {"radius": 5}}]},
]

# Members that ManaVoxel stores as text are left as JSON, so that the search can change their parts.
SMALL_WORLD = {
    "worlds": [{"id": "w", "name": "Small", "startAreaId": "a"}],
    "areas": [{
        "id": "a", "name": "Yard", "type": "street", "resolution": 0.1, "width": 16, "height": 12,
        "floors": 2, "pixelData": "AQAKAAEA", "spawnX": 4, "spawnY": 2, "spawnFloor": 0,
        "palette": [{"id": 1, "name": "Stone", "color": "#112233", "solid": True}],
        "entities": [
            {"id": "n", "type": "npc", "x": 9, "y": 3, "floor": 0,
             "properties": {"behavior": "merchant", "hp": 5, "dialog": ["Hello"]}},
            {"id": "i", "type": "item", "x": 1, "y": 1, "properties": {"itemId": "wand"}},
            {"id": "l", "type": "light", "x": 5, "y": 5, "properties": {"radius": 4}}],
        "portals": [{"id": "p", "x": 7, "y": 6, "floor": 0, "targetAreaId": "a", "targetX": 2,
                     "targetY": 2, "targetFloor": 1, "requiresKey": "wand"}]}],
    "items": [{"id": "wand", "name": "Wand", "spriteData": "/wAA/w==", "spriteWidth": 1,
               "spriteHeight": 1, "properties": {"damage": 30, "range": 2}, "behavior": RULES}],
    "inventories": [{"id": "s", "playerId": "me", "itemId": "wand", "slot": 0,
                     "instanceData": {"heldSlot": 0, "gold": 50}}],
}


def output_of(command: str, stdin: bytes = b"") -> bytes:
    return subprocess.run(["bash", "-o", "pipefail", "-c", f"export TILEWRIGHT_SEED=1; {command}"],
                          input=stdin, capture_output=True, check=True).stdout


def exports(target: str, boards: list[str]) -> Iterator[bytes]:
    return (output_of(f"{board} | migrate --to {target}") for board in boards)


def worlds() -> Iterator[bytes]:
    stored = json.dumps(SMALL_WORLD).encode()
    yield stored
    yield output_of("migrate --to manavoxel", stored)
    yield output_of("migrate", stored)


def links() -> Iterator[bytes]:
    for link in exports("link", SMALL_BOARDS):
        packed = link.strip().partition(b"#b=")[2]
        yield zlib.decompress(base64.urlsafe_b64decode(packed + b"=="), -zlib.MAX_WBITS)


def tiled_maps() -> Iterator[bytes]:
    """With a tileset of two pixels in place of ours, which would be most of each input."""
    output_of("boardgen --width 2 --height 1 | render --tile-px 2 --margin 0 -o tiles.png")
    layer = {"type": "tilelayer", "name": "a", "width": 2, "height": 2,
             "data": [1, 2, 0, 1 << 31 | 1]}
    packed = base64.b64encode(zlib.compress(bytes([1, 0, 0, 0] * 4))).decode()
    chunked = {"type": "tilelayer", "name": "b", "encoding": "base64", "compression": "zlib",
               "chunks": [{"x": -2, "y": 0, "width": 2, "height": 2, "data": packed}]}
    objects = {"type": "objectgroup", "name": "c", "objects": [
        {"id": 1, "gid": 1, "x": 0, "y": 2, "width": 3, "height": 2, "rotation": 30},
        {"id": 2, "type": "start", "name": "1", "x": 1, "y": 1},
        {"id": 3, "type": "road", "x": 1, "y": 1, "polyline": [{"x": 0, "y": 0}, {"x": 2, "y": 0}],
         "properties": [{"name": "course", "type": "string", "value": "through"}]}]}
    group = {"type": "group", "name": "d", "opacity": 0.5, "offsetx": 1, "tintcolor": "#80ff0000",
             "layers": [objects, {"type": "imagelayer", "image": "tiles.png", "repeatx": True}]}
    square = {"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 2,
              "tileheight": 2, "layers": [layer, group],
              "tilesets": [{"firstgid": 1, "name": "t", "image": "tiles.png", "tilewidth": 2,
                            "tileheight": 2, "margin": 0, "tiles": [{"id": 0, "type": "water"}]}]}
    hexagons = {**square, "orientation": "hexagonal", "hexsidelength": 1, "staggeraxis": "x",
                "staggerindex": "even", "infinite": True, "layers": [chunked]}
    marked = {"firstgid": 1, "image": "tiles.png", "tilewidth": 2, "tileheight": 2,
              "tiles": [{"id": 0, "animation": [{"tileid": 1, "duration": 50}]}],
              "wangsets": [{"name": "w", "colors": [{"name": "water"}],
                            "wangtiles": [{"tileid": 0, "wangid": [0, 1] * 4}]}]}
    text = {"type": "objectgroup", "objects": [
        {"id": 1, "width": 9, "height": 9, "text": {"text": "a b", "wrap": True}}]}
    diamonds = dict(square, orientation="isometric", layers=[layer, text], tilesets=[marked])
    yield json.dumps({"type": "world", "maps": [{"fileName": "a.tmj", "x": 0, "y": 0}],
                      "patterns": [{"regexp": r"(\d)-(\d)", "multiplierX": 4}]}).encode()
    for stored in (json.dumps(one).encode() for one in (square, hexagons, diamonds)):
        yield stored
        yield output_of("migrate --to tmx", stored)
        yield output_of("migrate --to tmj", stored)


def wang_tileset(places: range, colors: list[str]) -> dict[str, object]:
    """It has a tile for each way to give those places the first two colours."""
    output_of("boardgen --width 2 --height 1 | render --width 40 --height 2 -o given.png")
    ids = [[dict(zip(places, choice)).get(place, 0) for place in range(8)]
           for choice in itertools.product((1, 2), repeat=len(places))]
    return {"type": "tileset", "name": "t", "image": "given.png", "tilewidth": 2, "tileheight": 2,
            "transformations": {"hflip": True, "rotate": True},
            "tiles": [{"id": 17, "type": "desert", "probability": 0.5},
                      {"id": 18, "type": "start"}],
            "wangsets": [{"name": "w", "colors": [{"name": name} for name in colors],
                          "wangtiles": [{"tileid": number, "wangid": one}
                                        for number, one in enumerate(ids)]}]}


def tilesets() -> Iterator[bytes]:
    for places in (range(1, 8, 2), range(0, 8, 2)):
        yield json.dumps(wang_tileset(places, ["water", "grassland"])).encode()
    tiles = [{"id": number, "type": name, "image": "given.png"}
             for number, name in enumerate(("water", "grassland", "desert"))]
    yield json.dumps({"type": "tileset", "tilewidth": 40, "tileheight": 2, "tiles": tiles}).encode()
    Path("meadow.png").write_bytes((EXAMPLES / "tileset/meadow.png").read_bytes())
    yield (EXAMPLES / "tileset/meadow.tsx").read_bytes()


def texts() -> Iterator[bytes]:
    yield from exports("text", SMALL_BOARDS[-1:])
    yield from exports("csv", SMALL_BOARDS[-2:])
    yield from exports("link", SMALL_BOARDS[:1])
    yield b"1,2,-1\n0,2147483651,2\n"
    yield b"type octile\nheight 2\nwidth 3\nmap\n.@T\nSWG\n"
    yield "My map\r\n\r\n#####\r\n#1+2#\r\n#...#\r\n#####".encode("utf-16")
    yield b'sep=;\n"Water";Forest\ndesert;#123456\n\n[{"a":1}, /* b */ {}]\n<map></map>'
    yield output_of(f"{SMALL_BOARDS[-1]} | migrate --to text | gzip")


def scripts() -> Iterator[bytes]:
    """They may read the files whose names begin with `given.`, which are written here."""
    Path("given.tsj").write_bytes(next(tilesets()))
    Path("given.csv").write_text("name,count,text\nscout,2,S\n")
    output_of("mapgen script - -o given.json",
              b"board tile=square width=4\nbrush water all\nbrush grassland 1,1..2,2")
    for subject, all_scripts in SCRIPTS.items():
        yield from (f"{subject}\n{script}".encode() for script in all_scripts)
    for folder in ("presets", "recipes"):
        yield from (b"edit\n" + path.read_bytes() for path in sorted((EXAMPLES / folder).iterdir()))


def kit_files() -> Iterator[bytes]:
    return (path.read_bytes() for ending in ("csv", "svg")
            for path in sorted(EXAMPLES.glob(f"kits/*/*.{ending}")))


def projects() -> Iterator[bytes]:
    yield from exports("project", [*SMALL_BOARDS, "mapgen base", "mapgen galaxy --size 1"])
    script = f"board preset=chess\n{SCRIPTS['edit'][0]}"
    yield output_of("boardgen edit --script -", script.encode())


def recordings() -> Iterator[bytes]:
    """They have no checksums, since a reader would refuse every changed copy at once."""
    answers: list[dict[str, object]] = [{"protocol": 1}]
    answers += [{"turn": turn, **NOTES} for turn in range(9)]
    Path("answers.jsonl").write_text("".join(f"{json.dumps(answer)}\n" for answer in answers))
    matches = ["simbattle bomber <(mapgen arena --size 7 --players 2) --bot random --bot normal",
               "simbattle hypersonic --map classic --set max_turns=12",
               "simbattle hypersonic --map classic --set max_turns=3 --turn-ms 999 --bot idle "
               """--bot 'exec:yes MOVE 1 1 a note'""",
               "simbattle bomber --map duel --set round_ticks=12 --turn-ms 999 --bot idle "
               "--bot 'exec:tail -f answers.jsonl'",
               "simbattle siege --map level-1",
               "simbattle campaign --bot random --set stage_count=1",
               "simbattle world <(migrate) --bot random --set ticks=90"]
    commands = [f"{match} {flag}" for match in matches for flag in ("--replay -", "--stop-at 9")]
    commands += ["simbattle rts <(mapgen rts --size 32) --stop-at 40",
                 "simbattle season <(mapgen galaxy --radius 2) --stop-at 9"]
    for command in commands:
        document = json.loads(output_of(command, json.dumps(SMALL_WORLD).encode()))
        del document["seal"]
        yield json.dumps(document, separators=(",", ":")).encode()


def replies() -> Iterator[bytes]:
    yield b"hypersonic\nBOMB 0 1 hello\nmove 12 -3\nMOVE 0 0"
    for game, actions in REPLIES.items():
        lines = [json.dumps({"turn": 0, "action": action}) for action in actions]
        yield "\n".join([game, '{"protocol":1}', *lines]).encode()


def observations() -> Iterator[bytes]:
    bomber = {"y": 0, "facing": "left", "offset": 9, "speed": 320, "bombs": 1, "reach": 2,
              "powers": ["kick"]}
    bomb = {"y": 1, "seat": 1, "reach": 2, "ticks": 30, "age": 5}
    battle = {
        "round": 1, "round_tick": 12, "changes": [{"x": 1, "y": 0, "tile": "."}],
        "bombers": [dict(bomber, seat=1, x=0),
                    dict(bomber, seat=2, x=3, disease="slow", sick=9, healthy=bomber, lives=1)],
        "bombs": [dict(bomb, x=0, sliding="right", moves_in=2),
                  dict(bomb, x=3, flying="up", moves_in=3, hops=1)],
        "blasts": [{"x": 2, "y": 0, "seat": 2, "ticks": 4, "arms": [0, 0, 0, 1]}],
        "items": [{"x": 1, "y": 1, "item": "skull"}], "falling": [{"x": 3, "y": 1, "ticks": 20}]}
    briefing = {"width": 4, "height": 2, "tiles": [".+..", "..#."], "goals": [{"x": 3, "y": 1}]}
    contest = {"rows": ["..012........", ".X" * 6 + "."] * 5 + ["." * 13],
               "entities": [[0, 0, 0, 0, 1, 3], [0, 1, 12, 10, 0, 3], [1, 1, 12, 9, 8, 3],
                            [2, 0, 0, 1, 1, 1]]}
    for game, seen in (("bomber", battle), ("hypersonic", contest)):
        told = {"game": game, "briefing": briefing, "observation": seen, "tick": 12}
        yield json.dumps(told).encode()


def results() -> Iterator[bytes]:
    yield from output_of("simbattle bomber --map duel --matches 2 --set teams=1,2").splitlines()
    yield output_of("simbattle bomber --map duel --bot exec:false --bot idle")


def result_files() -> Iterator[bytes]:
    yield b"\n".join(results())
    yield b"Cup\nfirst,second,first_score,second_score,map,seed\na,b,3,1.5,m,7\nb,c,0,0,m,8\n"
    yield b'sep=;\nWhite;Black;Result\n"a;1";b;1-0\nb;c;1/2-1/2\n'
    yield b"p1,p2,p3,rank1,rank2,rank3\na,b,c,1,2,2\n"
    yield b"home\taway\twinner\na\tb\tb\nb\ta\tdraw\n"
    yield (b'[Event "x"]\n[White "a \\"1\\""]\n[Black "b"]\n[Result "0-1"]\n\n'
           b'1. e4 {[%clk 1]} 0-1\n\n[White "b"]\n[Black "c"]\n[Result "*"]\n\n*\n')


def referee_outputs() -> Iterator[bytes]:
    yield from (b"2 1", b"chatter\n57\n-1\nseed=3", b'{"scores":[0.5,3]}',
                b'{"ticks":9,"players":[{"rank":2,"status":"crash"},{"rank":1,"stats":{"a":3}}]}')


SEEDS: dict[str, Callable[[], Iterator[bytes]]] = {
    "project": projects,
    "protogames": lambda: exports("protogames", SMALL_BOARDS),
    "link": links,
    "tiled": tiled_maps,
    "tileset": tilesets,
    "manavoxel": worlds,
    "text": texts,
    "script": scripts,
    "counters": kit_files,
    "replay": recordings,
    "reply": replies,
    "drawing": lambda: iter([json.dumps({"turn": 0, **NOTES}).encode()]),
    "observation": observations,
    "referee": referee_outputs,
    "result": results,
    "result-file": result_files,
}
