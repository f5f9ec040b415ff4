"""The installed product, away from the checkout."""

import json
import sys

import pytest
from PIL import Image

from conftest import BUILD, IS_SANITIZED, ROOT, Shell

links_the_library = pytest.mark.skipif(IS_SANITIZED, reason="it needs the sanitizers' runtime")


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Installed in one place and then moved, as a tarball would be."""
    folder = tmp_path_factory.mktemp("installed")
    Shell(folder)(f"DESTDIR={folder} cmake --install {BUILD} --prefix /staged && mv staged moved")
    return folder / "moved"


@pytest.fixture
def user(sh, prefix):
    sh.environment["PATH"] = f"{prefix}/bin:/usr/bin:/bin"
    return sh


def test_the_three_jobs_under_both_names(user, prefix):
    assert "arcade" in user(f"{prefix}/share/tilewright/examples/demo.sh . 2>&1")
    user("tw-boardgen --layers 3 | tw-print -o board.pdf")
    assert (user.folder / "board.pdf").read_bytes().startswith(b"%PDF")
    assert '.TH "print"' in (prefix / "share/man/man1/tw-print.1").read_text()
    assert (prefix / "share/tilewright/schemas/project.schema.json").is_file()


@links_the_library
def test_the_python_module_is_installed_with_its_types(user, prefix):
    package, = prefix.glob("lib/python*/dist-packages/tilewright")
    assert (package / "py.typed").is_file() and (package / "_native.pyi").is_file()
    assert user(f"PYTHONPATH={package.parent} {sys.executable} -B -c "
                "'import tilewright; print(tilewright.Match(\"hypersonic\").seats)'") == "2\n"


def build_against(user, prefix, source):
    user(f"cmake -S {source} -B build -G Ninja -DCMAKE_PREFIX_PATH={prefix} && cmake --build build")


@links_the_library
def test_an_outside_project_links_the_library(user, prefix):
    build_against(user, prefix, f"{prefix}/share/tilewright/examples/embedding")
    assert "has the treasure" in user("build/maze_chase")


@links_the_library
def test_the_engine_alone_needs_no_cairo(user, prefix):
    user(f"cp -r {prefix}/share/tilewright/examples/embedding . && sed -i "
         "'s/REQUIRED/REQUIRED COMPONENTS engine/; s/::tilewright/::engine/' embedding/*.txt")
    build_against(user, prefix, "embedding")
    assert "has the treasure" in user("build/maze_chase")
    for name in ["CMakeCache.txt", "build.ninja"]:
        assert "pangocairo" not in (user.folder / "build" / name).read_text()


def test_only_public_headers_are_installed(prefix):
    headers = prefix / "include/tilewright"
    for name in ["grid/flood", "games/rts/game", "games/nodeworld/season/game", "sim/play"]:
        assert (headers / f"{name}.hpp").is_file()
    assert not {"arena", "outside", "output", "web"} & {path.name for path in headers.iterdir()}


@links_the_library
def test_a_game_from_outside_gets_all_the_tools(user, prefix):
    build_against(user, prefix, ROOT / "tests/tiny_game")
    user("build/race mapgen track --seed 1 -o track.json")
    walk = user.document("build/race simbattle race track.json --bot walker --bot idle --seed 1 "
                         "--replay walk.json")
    # A walker takes 11 turns to cross 12 columns.
    assert walk["ticks"] == 11
    assert [player["stats"]["distance"] for player in walk["players"]] == [11, 0]
    assert user("build/race simbattle verify walk.json").endswith("ok\n")

    user("build/race render walk.json --tick 5 --strict --tile-px 20 --margin 0 -o walk.png")
    user("build/race render walk.json -o walk.html")
    red = (0xc6, 0x28, 0x28)
    assert Image.open(user.folder / "walk.png").convert("RGB").getpixel((110, 10)) == red

    user("build/race botarena run race --bot sprinter --bot walker --matches 40 --seed 1 --out run")
    ratings = json.loads(user("build/race botarena rate run --json"))
    assert ratings["bots"][0]["bot"] == "sprinter"
    assert "distance" in user("build/race botarena rate run")


@pytest.mark.parametrize("line, expected", [
    ("tw-simbattle bo", ["bomber"]),
    ("simbattle bomber --bot ar", ["arcade"]),
    ("simbattle bomber --bot arcade --su", ["--summary"]),
    ("botarena run hy", ["hypersonic"]),
    ("botarena run bomber --schedule s", ["swiss"]),
    ("botarena run bomber --map due", ["duel"]),
    ("botarena run rts --bot r", ["random", "rush"]),
    ("boardgen --country nordic", [r"Nordic\ countries"]),
    ("render --no-gr", ["--no-grid"]),
    ("render --format p", ["png", "pdf"]),
    ("render -o p", []),
])
def test_bash_completes(user, prefix, line, expected):
    words = line.split()
    assert user(f"""source {prefix}/share/bash-completion/completions/{words[0]}
        complete -p {words[0]} >/dev/null
        COMP_WORDS=({line}) COMP_CWORD={len(words) - 1}
        _tilewright {words[0]} {words[-1]}
        for word in "${{COMPREPLY[@]}}"; do echo "$word"; done""").splitlines() == expected
