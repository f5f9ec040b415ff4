"""Every kind of file, as people save and type it, gives what the clean one gives."""

import gzip
import json
import re

import pytest
from PIL import Image

from pictures import load

ARENA = "#######\n#1.+.2#\n#.#+#.#\n#######\n"
DUEL = "simbattle bomber --map duel"

# What makes the clean file, and what reads it as FILE.
KINDS = {
    "project": ("boardgen --preset fantasy --name 'Příbor 東' --pretty", "migrate FILE"),
    "protogames": ("boardgen --layers 2 | migrate --to protogames --pretty", "migrate FILE"),
    "manavoxel": ("mapgen world --template empty | migrate --to manavoxel --pretty",
                  "migrate FILE"),
    "tmx": ("mapgen arena --size 5 | migrate --to tmx", "migrate FILE"),
    "link": ("boardgen --layers 2 | migrate --to link", "migrate FILE"),
    "rules": (f"{DUEL} --set fuse_ticks=77 --print-rules", f"{DUEL} --rules FILE"),
    "theme": ("boardgen theme --template", "boardgen --layers 2 --theme FILE"),
    "script": ("printf 'board layers=2\\nbrush forest center\\nlabel \"Žluť 東\" center\\n'",
               "boardgen edit --script FILE"),
    "typed map": (f"printf '{ARENA}'", "migrate FILE"),
    "csv": ("printf 'water,forest\\ndesert,water\\n'", "migrate FILE"),
    "results": (f"{DUEL} --bot normal --bot easy --matches 4", "botarena rate -q FILE"),
}

SAVED = {
    "a byte order mark": lambda text: text.encode("utf-8-sig"),
    "PowerShell's UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: f"\n \n{text}\n\n",
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "no final newline": str.rstrip,
    "gzip": lambda text: gzip.compress(text.encode()),
}


def keys_reversed(text):
    """Only of the outermost object, since the order of layers and of keys in `meta` is kept."""
    return json.dumps(dict(reversed(json.loads(text).items())), indent=1)


TYPED = {
    "comments": lambda text: "// Mine.\n" + text.replace("{", "{ /* sic */", 1),
    "a trailing comma": lambda text: text.rstrip()[:-1] + ",}",
    "12.0": lambda text: re.sub(r'(": \d+)(,?\n)', r"\1.0\2", text),
    "keys in another order": keys_reversed,
    "no-break spaces": lambda text: text.replace("\n  ", "\n\u00a0\u00a0"),
}


def check_same(sh, kind, changes):
    make, read = KINDS[kind]
    clean = sh(make)
    read = read.replace("FILE", "'my file'")
    sh.write("my file", clean)
    expected = sh(read)
    for name, change in changes.items():
        sh.write("my file", change(clean))
        assert sh(read) == expected, name


@pytest.mark.parametrize("kind", KINDS)
def test_however_it_was_saved(sh, kind):
    check_same(sh, kind, SAVED)


@pytest.mark.parametrize("kind", ["project", "protogames", "manavoxel", "rules", "theme"])
def test_however_json_was_typed(sh, kind):
    check_same(sh, kind, TYPED)


def test_letter_case_and_curled_quotes(sh):
    edit = "boardgen edit --script -"
    typed = "BOARD Layers=2.0\nBrush FOREST Center\nbrush #AB12CD RIM\nname “My map”"
    assert sh(edit, typed) == sh(
        edit, "board layers=2\nbrush forest center\nbrush #ab12cd rim\nname 'My map'")
    project = sh("mapgen island --layers 3")
    shouted = re.sub(r'"(water|forest|hexagon|landscape)"', lambda word: word[0].upper(), project)
    assert sh.document("migrate", shouted)["areas"] == json.loads(project)["areas"]


def test_a_title_above_a_typed_map(sh):
    for title in ("My first arena\n", "Arène n° 2\n\n"):
        assert sh("migrate -q --to text", title + ARENA) == sh("migrate --to text", ARENA)


def test_a_link_that_mail_has_wrapped(sh):
    link = sh("boardgen --layers 2 | migrate --to link")
    assert sh("fold -w 60 | migrate", link) == sh("migrate", link)


@pytest.mark.parametrize("form", ["project", "tmx"])
@pytest.mark.parametrize("save", ["cat", "gzip", "iconv -t UTF-16"])
def test_a_document_on_a_pipe_is_handled_as_soon_as_it_is_whole(sh, form, save):
    sh(f"mapgen arena --size 5 | migrate --to {form} | {save} > map")
    await_answer = "for i in $(seq 200); do test -s out && break; sleep 0.05; done; cp out early"
    sh(f"(cat map; {await_answer}; true) | migrate > out")
    assert sh("cat early") == sh("migrate < map")


def test_a_list_of_documents_is_a_stream(sh):
    maps = sh("mapgen arena --count 2")
    assert sh("migrate", json.dumps(list(map(json.loads, maps.splitlines())), indent=2)) == maps


@pytest.mark.parametrize("command, text, remedy", [
    ("migrate", '{"name": "Café"}'.encode("latin-1"), "save the file as UTF-8"),
    ("migrate", ARENA.encode("utf-32"), "save it as UTF-8"),
    ("migrate", ARENA.encode("utf-16-le"), "UTF-16 with a byte order mark"),
    ("migrate", "#b=AAAA\n#b=AAAA\n", "more than one link"),
    ("migrate", "{“name”: 1}", "straight double quotes"),
    ("boardgen edit --script", "board layers=1,000", "without commas"),
])
def test_what_is_ambiguous_gets_its_cause(sh, command, text, remedy):
    sh.write("file", text)
    assert remedy in sh.error(f"{command} file")


def test_a_locale_with_decimal_commas_changes_nothing(sh):
    sh("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8")
    german = f"LOCPATH='{sh.folder}' LC_ALL=de_DE.UTF-8"
    assert sh(f"{german} locale decimal_point") == ",\n"
    sh("mapgen island --layers 3 -o map.json")
    for command in ("render map.json --title Ä --tile-px 20.5 --format svg",
                    "render map.json --title Ä --format pdf | cksum",
                    "migrate map.json --to tiles",
                    f"{DUEL} --bot normal:aggression=0.5 --bot easy --summary"):
        assert sh(f"{german} {command}") == sh(command)


@pytest.mark.parametrize("byte_order", "<>")
def test_a_photograph_is_turned_upright(sh, byte_order):
    photo = Image.new("RGB", (64, 32), "blue")
    photo.paste("red", (0, 0, 32, 32))
    exif = Image.Exif()
    exif.endian = byte_order
    exif[0x112] = 6  # A quarter turn clockwise, so its left is up.
    photo.save(sh.folder / "photo.jpg", exif=exif)
    saved = (sh.folder / "photo.jpg").read_bytes()
    comment = b"\xff\xfe\x00\x04hi"
    (sh.folder / "photo.jpg").write_bytes(saved[:2] + comment + saved[2:])
    sh("boardgen --tile square --width 1 --height 1 | boardgen edit --do 'theme photo.jpg' "
       "--do 'brush photo all' | render -o tile.png")
    picture = load(sh, "tile.png")
    assert picture.getpixel((70, 24))[0] > 200 and picture.getpixel((24, 70))[2] > 200
