"""The code's layering, and the manual against the tools."""

import re

import pytest

from conftest import ROOT
from helps import TOOLS, usages_of

# What each folder of lib may include, directly or through these.
LAYERS = {
    "core": [],
    "grid": ["core"],
    "image": ["core"],
    "tiled": ["grid", "image"],
    "project": ["tiled"],
    "board": ["project"],
    "world": ["project"],
    "formats": ["board", "world"],
    "edit": ["formats"],
    "games/playtest": ["edit"],
    "sim": ["project"],
    "games/bomber/field": ["grid"],
    "games/bomber": ["games/bomber/field", "sim", "formats"],
    "games/hypersonic": ["sim"],
    "games/rts": ["sim"],
    "games/nodeworld/base": ["project"],
    "games/nodeworld/siege": ["games/nodeworld/base", "sim"],
    "games/nodeworld/player": ["games/nodeworld/siege"],
    "games/nodeworld/season": ["games/nodeworld/player"],
    "games/world": ["sim", "world"],
    "replay": ["sim"],
    "scene": ["replay", "board"],
    "output": ["scene"],
    "outside": ["sim"],
    "arena": ["outside"],
    "web": ["scene", "arena"],
    "cli": ["games/bomber", "games/hypersonic", "games/playtest", "games/rts",
            "games/nodeworld/season", "games/world", "output", "web"],
}

# Heavy or special headers, and the one place for each.
CONFINED = {
    "nlohmann/": "lib/core/json_parser.cpp",
    "simdjson": "lib/arena/finish.cpp",
    "pugixml": "lib/tiled/xml_",
    "CLI/": "lib/cli/command.cpp",
    "cairo": "lib/output/",
    "pango": "lib/output/",
}


def reachable(folder):
    return {folder}.union(*(reachable(lower) for lower in LAYERS[folder]))


def sources(*folders):
    return [path for folder in folders for path in (ROOT / folder).rglob("*.[ch]pp")]


def layer_of(folder):
    """A subfolder belongs to the layer that holds it."""
    return next(layer for layer in LAYERS if f"{folder}/".startswith(f"{layer}/"))


def test_includes_point_one_way():
    for path in sources("lib"):
        allowed = reachable(layer_of(path.parent.relative_to(ROOT / "lib")))
        included = set(re.findall(r'#include "(.+)/', path.read_text()))
        assert set(map(layer_of, included)) <= allowed, path


def test_heavy_headers_stay_in_their_places():
    for path in sources("lib", "tools"):
        for prefix, home in CONFINED.items():
            if f"#include <{prefix}" in path.read_text():
                assert str(path.relative_to(ROOT)).startswith(home)


@pytest.mark.parametrize("tool", TOOLS)
def test_every_flag_is_in_the_manual(sh, tool):
    pages = (ROOT / f"man/{tool}.1.md").read_text() + (ROOT / "man/tilewright.7.md").read_text()
    flags = set(re.findall(r" (--[a-z-]+)", " ".join(usages_of(sh, tool))))
    assert len(flags) > 5
    spelled_out = re.sub(r"--\[no-\](\S+)", r"--\1 --no-\1", pages)
    assert flags - set(re.findall(r"--[a-z-]+", spelled_out)) == set()


@pytest.mark.parametrize("page", ["README.md", "man/tilewright-tutorial.7.md"])
def test_the_commands_shown_run(sh, page):
    sh.environment["EXAMPLES"] = str(ROOT / "examples")
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    commands = [block for block in blocks if not block.startswith("make")]
    assert commands
    for block in commands:
        sh("set -e\n" + block)


@pytest.mark.parametrize("page", sorted(path.name for path in (ROOT / "man").glob("*.1.md")))
def test_the_manuals_examples_run(sh, page):
    examples = (ROOT / "man" / page).read_text().split("## EXAMPLES")[1].split("\n## ")[0]
    commands = re.findall(r"^    (.+)", examples, re.MULTILINE)
    assert commands
    sh("set -e; exec >output\n" + "\n".join(commands))


def test_the_manuals_sample_documents_are_read(sh):
    def first_block(page):
        return re.search(r"\n\n((    .*\n)+)", (ROOT / "man" / page).read_text()).group(1)

    assert sh.document("migrate --info", first_block("tilewright-formats.5.md"))["tiles"] == 7
    script = first_block("tilewright-edit.5.md")
    assert sh.document("boardgen edit --script -", script)["name"] == "Six ways"
