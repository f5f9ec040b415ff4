"""The code's layering, and the manual against the tools."""

import re

import pytest

from conftest import ROOT
from helps import TOOLS, usages_of

# What each shared folder of lib may include, directly or through these.
LAYERS = {
    "core": [],
    "json": ["core"],
    "io": ["json"],
    "grid": ["core"],
    "image": ["io"],
    "project": ["grid", "image"],
    "board": ["project"],
    "edit": ["board"],
    "sim": ["project"],
    "replay": ["sim"],
    "scene": ["replay"],
    "output": ["scene"],
    "formats": ["board", "scene"],
    "outside": ["sim"],
    "arena": ["outside"],
    "web": ["scene", "arena"],
    "cli": ["edit", "formats", "web"],
    "registry": ["cli", "output"],
    "python": ["registry"],
}

# What a module may include besides itself. Its module.cpp and its folder `cli` may include `cli`.
MODULE_LAYERS = {"games": ["sim", "edit"], "generators": ["edit"], "formats": ["formats"]}

# Heavy or special headers, and the one place for each.
CONFINED = {
    "nlohmann/": "lib/json/parser.cpp",
    "simdjson": "lib/arena/parsed_result.cpp",
    "Eigen/": "lib/arena/ratings.cpp",
    "pugixml": "lib/formats/tiled/model/xml_",
    "CLI/": "lib/cli/command.cpp",
    "pybind11/": "lib/python/",
    "cairo": "lib/output/",
    "pango": "lib/output/",
}


def reachable(layers):
    return set(layers).union(*(reachable(LAYERS[layer]) for layer in layers))


def sources(*folders):
    return [path for folder in folders for path in (ROOT / folder).rglob("*.[ch]pp")]


def part_of(name):
    """The module or shared folder that holds a file, which is named as in an include."""
    steps = name.split("/")
    return "/".join(steps[:2]) if steps[0] in MODULE_LAYERS and len(steps) > 2 else steps[0]


def parts_included(path):
    return set(map(part_of, re.findall(r'#include "(.+)"', path.read_text())))


def parts_allowed(name):
    part = part_of(name)
    if part in LAYERS:
        return reachable([part])
    has_commands = name.endswith("/module.cpp") or "/cli/" in name
    return {part} | reachable(["cli"] if has_commands else MODULE_LAYERS[part.split("/")[0]])


def test_includes_point_one_way():
    extra = {name: parts_included(path) - parts_allowed(name) for path in sources("lib")
             for name in [str(path.relative_to(ROOT / "lib"))]}
    assert {name: parts for name, parts in extra.items() if parts} == {}


def test_no_tool_includes_a_module():
    assert [path.name for path in sources("tools")
            if any("/" in part for part in parts_included(path))] == []


def test_the_bomb_field_stands_alone():
    for path in sources("lib/games/bomber/field"):
        for name in re.findall(r'#include "(.+)"', path.read_text()):
            assert name.startswith(("games/bomber/field/", "grid/", "json/", "core/")), path


def test_no_code_outside_a_module_names_it():
    """Neither by its namespace, nor by its name as a string to compare with."""
    games = [path.stem for path in (ROOT / "lib/games").glob("*/data/*.json")]
    foreign = ["tmx", "tmj", "uvtt", "protogames", "manavoxel"]
    spaces = [path.name for kind in MODULE_LAYERS for path in (ROOT / "lib" / kind).glob("*/")
              if path.is_dir()]
    mention = re.compile(rf'"({"|".join(games + foreign)})"|\b({"|".join(spaces)})::')
    shared = [path for path in sources("lib", "tools")
              if "/" not in part_of(str(path.relative_to(ROOT)).split("/", 1)[1])]
    assert {str(path.relative_to(ROOT)): found[0] for path in shared
            if (found := mention.search(path.read_text()))} == {}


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


@pytest.mark.parametrize("page", ["README.md", "examples/README.md", "man/tilewright.7.md",
                                  "man/tilewright-tutorial.7.md",
                                  *(f"man/{tool}.1.md" for tool in TOOLS)])
def test_the_commands_shown_run(sh, page):
    sh.environment["EXAMPLES"] = str(ROOT / "examples")
    (sh.folder / "examples").symlink_to(ROOT / "examples")
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    commands = [block for block in blocks if not block.startswith("make")]
    assert commands
    for block in commands:
        sh("set -e\n" + block.replace("maze-arena --count 100", "maze-arena --count 3"))


def test_the_readme_shows_its_script_as_it_is():
    script = (ROOT / "examples/duel.txt").read_text().split("\n", 1)[1]
    assert f"```text\n{script}```" in (ROOT / "README.md").read_text()


def test_the_readme_counts_its_fair_arenas_rightly(sh):
    pipeline = re.search(r"```sh\n(mapgen script .*?)```", (ROOT / "README.md").read_text(), re.S)
    (sh.folder / "examples").symlink_to(ROOT / "examples")
    sh(pipeline.group(1))
    assert {path.stem for path in sh.folder.glob("*.pdf")} == {"duel-1", "duel-4", "duel-5"}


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
