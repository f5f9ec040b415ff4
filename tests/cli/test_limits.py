"""Input that is too large is refused before memory is spent, and no failure damages a file."""

import base64
import json
import os
import struct
import zlib

import pytest

from conftest import IS_SANITIZED

CAPPED = "" if IS_SANITIZED else "ulimit -v 1000000;"
PROJECT = {"format": "tilewright", "version": 1, "kind": "project", "name": "x"}
TILED = {"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8,
         "tileheight": 8, "tilesets": [], "layers": []}


def bomb(filler=b"\0"):
    """Raw DEFLATE for 2 GB. Each block stands alone, so one serves for all."""
    packer = zlib.compressobj(9, wbits=-15)
    block = packer.compress(filler * (1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH)
    return block * 2000 + packer.flush()


def encoded(data):
    return base64.b64encode(data).decode()


def png_url(width, height):
    def chunk(content):
        return struct.pack(f">I{len(content)}sI", len(content) - 4, content, zlib.crc32(content))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    return "data:image/png;base64," + encoded(
        b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDATx\x9c" + bomb()) + chunk(b"IEND"))


def with_layout(**layout):
    return PROJECT | {"areas": [{"name": "main", "layout": layout, "layers": {}}]}


def squares(width, height):
    return with_layout(tile="square", shape="rectangle", width=width, height=height)


def with_layer(**members):
    return TILED | {"layers": [{"type": "tilelayer", "width": 2, "height": 2} | members]}


def chunk_at(corner):
    return {"x": corner, "y": corner, "width": 1, "height": 1, "data": [0]}


TOO_MUCH = {
    "nested lists": (lambda: '{"meta":' + "[" * 10**6, "nested"),
    "nested objects": (lambda: '{"a":' * 10**6 + "1" + "}" * 10**6, "nested"),
    "nested XML": (lambda: "<map>" + "<group>" * 10**5 + "</group>" * 10**5 + "</map>", "nested"),
    "many values": (lambda: '{"meta":[' + "0," * 10**7 + "0]}", "limit of"),
    "a huge board": (lambda: squares(30_000, 30_000), "5,000,000"),
    "a huge disc": (lambda: with_layout(tile="hexagon", shape="circle", layers=9999), "/layers"),
    "a size that overflows": (lambda: squares(2**32 + 2, 2**32 + 2), "/width"),
    "a size past every integer": (lambda: squares(10**30, 1e308), "/width"),
    "a huge Tiled map": (lambda: TILED | {"width": 30_000, "height": 30_000}, "limits"),
    "many Tiled layers": (lambda: TILED | {"width": 2000, "height": 2000, "layers": [
        {"type": "tilelayer", "data": ""}] * 100}, "limit of"),
    "chunks far apart": (lambda: with_layer(chunks=[chunk_at(-10**6), chunk_at(10**6)])
                         | {"infinite": True}, "limits"),
    "a bomb in a layer": (lambda: with_layer(encoding="base64", compression="zlib",
                                             data=encoded(b"x\x9c" + bomb())), "inflates past"),
    "a bomb in a link": (lambda: "#b=" + base64.urlsafe_b64encode(bomb(b" ")).decode(), "limit"),
    "a bomb in an image": (lambda: TILED | {"tilesets": [{
        "firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": png_url(16_000, 16_000)}]},
        "limit"),
    "a gzipped bomb": (lambda: b"\x1f\x8b\x08" + bytes(7) + bomb(b"#"), "limit"),
    "a wide typed map": (lambda: "#" * 10**7 + "\n", "limit"),
    "a wide CSV": (lambda: "water," * 10**6 + "\n", "limit"),
}


@pytest.mark.parametrize("make, cause", TOO_MUCH.values(), ids=TOO_MUCH)
def test_too_much_is_refused_within_a_gigabyte(sh, make, cause):
    sh.write("input", make())
    assert cause in sh.error(f"{CAPPED} render input -o picture.png")


@pytest.mark.parametrize("command", [
    "boardgen --layers 100000",
    "mapgen arena --size 99999999999999999999",
    "mapgen rts --size 2000",
    "mapgen world --size 5000x5000",
    "boardgen | render --tile-px 1e9 -o a.png",
    "boardgen | print --tile-mm 1e9 -o a.pdf",
    "simbattle bomber --map duel --set fuse_ticks=1e99",
])
def test_flags_have_limits_too(sh, command):
    run = sh.attempt(f"{CAPPED} {command}")
    assert run.returncode in (1, 2) and run.stderr.count(b"\n") == 1
    assert b"memory" not in run.stderr


@pytest.mark.parametrize("name", ["../up", "/up", "..", "a/../../up", "..\\up", "", "-", "a\0b"])
def test_a_name_cannot_steer_a_path(sh, name):
    sh("mkdir -p in/side")
    sh("cd in/side; render -o '{name}.png'", json.dumps(squares(1, 1) | {"name": name}))
    assert [path.parent.name for path in sh.folder.rglob("*") if path.is_file()] == ["side"]


def test_a_tilesets_name_cannot_steer_its_image(sh):
    sh("mkdir out; mapgen arena --size 5 | migrate --to tmx > map.tmx")
    project = sh("sed 's|name=\"tilewright\" tile|name=\"../up\" tile|' map.tmx | migrate")
    sh("migrate --to tmj -o out/map.tmj", project.replace('"up-', '"../up-'))
    assert sorted(os.listdir(sh.folder)) == ["map.tmx", "out"]


@pytest.mark.parametrize("command", [
    "mapgen island --layers 60 -o old",
    "mapgen island | render --format png -o old",
    "mapgen island | print -o old",
    "simbattle bomber --map classic --replay old",
    "migrate --in-place --to protogames old",
])
def test_a_full_disk_leaves_the_old_file_and_no_other(sh, command):
    """A limit on the size of files fails a write halfway, as a full disk does."""
    old = sh("boardgen --layers 9")
    sh.write("old", old)
    assert "cannot write" in sh.error(f"ulimit -f 4; {command}")
    assert os.listdir(sh.folder) == ["old"] and sh("cat old") == old


@pytest.mark.parametrize("command", [
    "migrate -o '{n}'", "render -o '{n}.png'", "print -o '{n}.pdf'", "mapgen island -q - -o '{n}'",
    "boardgen edit --do 'name x' -o '{n}'", "simbattle bomber -o '{n}'",
    "migrate --to tmx -q -o '{n}'",
])
def test_a_bad_document_has_its_number_and_the_rest_can_go_on(sh, command):
    good = sh("mapgen arena --size 7")
    stream = good + good[:200] + "\n" + good
    assert "document 2" in sh.error(command, stream)
    before = len(os.listdir(sh.folder))
    assert "document 2" in sh.error(f"{command} --keep-going", stream)
    assert len(os.listdir(sh.folder)) == before + 1
