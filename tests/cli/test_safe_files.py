"""No output destroys an input, and no input reads outside its git work tree."""

import json
import re

import pytest
from PIL import Image

ARENAS = "mapgen arena --seed 1 --count"


def contents(sh):
    return {path.name: path.read_bytes() for path in sh.folder.iterdir() if path.is_file()}


@pytest.mark.parametrize("command", [
    "boardgen edit arena-*.json --do 'name final' -j 1 -o 'arena-{n}.json'",
    "simbattle bomber maps.jsonl --matches 2 --keep 'seat_bias<0.01' -q -o maps.jsonl",
    "simbattle bomber maps.jsonl -o maps.jsonl",
    "boardgen edit --script keep.txt -o keep.txt",
    "migrate arena-1.json --to tiles -q -o arena-1.json",
    "migrate arena-1.json --to tiles -q -o ./link.json",
    "migrate arena-1.json --to tiles -q -o hard-link.json",
    "migrate --to tiles -q -o arena-1.json < arena-1.json",
    "migrate arena-1.json >> arena-1.json",
    "migrate arena-1.json arena-2.json -o arena-1.json",
    "migrate broken.jsonl --keep-going -o broken.jsonl",
    "simbattle bomber --map duel --replay x.json -o ./x.json",
    "simbattle bomber --map duel --rules rules.json -o rules.json",
    "simbattle bomber --map duel --bot 'exec:sh bot.sh' --bot idle -q -o bot.sh",
    "render arena-1.json --format svg -o arena-1.json",
    "botarena rate results.json -o results.json",
    "mapgen arena --count 2 -o 'folder-{n}/../arena-1.json'",
])
def test_a_harmful_output_is_refused_and_changes_nothing(sh, command):
    sh(f"{ARENAS} 12 -o 'arena-{{n}}.json'; {ARENAS} 2 -o maps.jsonl")
    sh("ln -s arena-1.json link.json; ln arena-1.json hard-link.json; mkdir folder-{1,2}")
    sh("""(cat arena-1.json; echo '{"format":"tilewright"}'; cat arena-2.json) > broken.jsonl""")
    sh("simbattle bomber --map duel --bot easy --bot idle -o results.json")
    sh.write("keep.txt", "board layers=2\n")
    sh.write("bot.sh", "read greeting\n")
    sh.write("rules.json", "{}")
    before = contents(sh)
    run = sh.attempt(command)
    assert run.returncode == 1
    assert re.search("is (also )?an input|give each its own path", run.stderr.decode())
    assert contents(sh) == before


def test_an_input_may_be_replaced_by_its_own_edited_documents(sh):
    sh(f"{ARENAS} 3 -o maps.jsonl; {ARENAS} 3 -o 'arena-{{n}}.json'")
    sh("boardgen edit maps.jsonl --do 'name final' -o maps.jsonl")
    sh("boardgen edit arena-?.json --do 'name final' -o 'arena-{n}.json'")
    assert sh("cat arena-?.json") == sh("cat maps.jsonl")
    assert [(info["name"], info["seed"]) for info in sh.documents("migrate --info maps.jsonl")] == [
        ("final", 1), ("final", 2), ("final", 3)]
    assert not list(sh.folder.glob("*.bak"))


def test_comments_are_kept_in_a_backup(sh):
    original = "// Mine.\n" + sh("boardgen --layers 2")
    sh.write("board.json", original)
    assert "board.json.bak" in sh.warnings("boardgen edit board.json --do 'name A' -o board.json")
    assert (sh.folder / "board.json.bak").read_text() == original
    assert sh.document("migrate --info board.json")["name"] == "A"


@pytest.mark.parametrize("target", ["text", "tiles", "csv"])
def test_a_flat_export_names_what_it_leaves_out(sh, target):
    board = "boardgen --tile square --width 4 | boardgen edit --do 'road 0,0 3,0'"
    assert "roads" in sh.warnings(f"{board} | migrate --to {target}")
    assert "rules" in sh.warnings(f"mapgen arena --template duel | migrate --to {target}")


def test_a_csv_keeps_its_empty_margins_and_has_one_separator(sh):
    assert sh.document("migrate --info", ",,,\n,forest,water,\n,,,\n")["tiles"] == 12
    assert '"water;forest"' in sh.error("migrate", 'forest,"water;forest"\nwater,water\n')
    assert 'did you mean "forest"' in sh.error("migrate", "forrest,watter\nforest,water\n")


@pytest.fixture
def work_tree(sh):
    """A tree whose files name a private picture beside it."""
    sh("mkdir -p tree/.git private")
    Image.new("RGB", (8, 8), "red").save(sh.folder / "private/secret.png")
    sh("ln -s ../private/secret.png tree/link.png")
    for name, image in {"direct": "../private/secret.png", "linked": "link.png"}.items():
        sh.write(f"tree/{name}.txt", f"board layers=2\ntheme {image} name=Mine\n")
        sh.write(f"tree/{name}.tmj", json.dumps({
            "type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8,
            "tileheight": 8, "tilesets": [], "layers": [{"type": "imagelayer", "image": image}]}))


@pytest.mark.parametrize("command", [
    "render tree/direct.tmj -o out.png", "render tree/linked.tmj -o out.png",
    "cd tree; render -o out.png < direct.tmj",
    "boardgen edit --script tree/direct.txt", "boardgen edit --script tree/linked.txt"])
def test_a_file_in_a_work_tree_names_only_files_in_it(sh, work_tree, command):
    assert "--allow" in sh.error(command)
    sh(f"{command} --allow {sh.folder}/private")
    sh(f"rmdir tree/.git; {command}")
