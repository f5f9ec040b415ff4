"""What every tool does alike: streams, seeds, files, errors and exit codes."""

import json
import os
import pty
import re
import signal
import subprocess
import time

import pytest

TOOLS = ["mapgen", "boardgen", "render", "print", "simbattle", "botarena", "migrate"]
READERS = ["migrate", "render", "print", "mapgen island -", "mapgen arena --from -",
           "simbattle bomber"]

BAD_INPUTS = {
    "": "the input is empty",
    '{"format": "tilewright",': "broken JSON",
    '{"format":"tilewright","version":1,"kind":"result"}': 'expected a project, found a "result"',
    '{"format":"tilewright","version":2,"kind":"project"}': "upgrade Tilewright",
    '{"hello": 1}': "wrong kind of document",
    "#####\n#1.2#\n####\n": "line 3: the map is ragged",
    "##1##\n#..2#\n#####\n": "line 1, column 3: start 1 is inside a wall",
    "#####\n#1#2#\n###.#\n#####\n": "start 1 is inside a wall",
    "#####\n#1x2#\n#####\n": 'line 2, column 3: "x" has no meaning',
    "Dear diary\n": "not a project",
}


@pytest.mark.parametrize("tool", TOOLS)
def test_help_version_and_bad_usage(sh, tool):
    assert "Examples:" in sh(f"{tool} --help")
    for what in re.search(r"choices for: (.*)", sh(f"{tool} --help")).group(1).split(", "):
        assert sh(f"{tool} --list {what}").endswith("\n")
    assert sh(f"{tool} --version").startswith(f"{tool} (Tilewright) ")
    assert sh.error(f"{tool} --qiuet", status=2) == (
        f'{tool}: unknown flag "--qiuet"; did you mean "--quiet"?')


@pytest.mark.parametrize("command", ["render", "print", "simbattle bomber", "botarena run"])
def test_a_long_help_is_in_short_groups_with_the_general_flags_last(sh, command):
    groups = re.findall(r"^(\S.*):\n((?:  -.*\n)+)", sh(f"{command} --help"), re.MULTILINE)
    assert len(groups) > 4 and max(flags.count("\n") for _, flags in groups) < 14
    assert groups[-1][0] == "General" and "--quiet" in groups[-1][1]


@pytest.mark.parametrize("reader", READERS)
def test_bad_input_gives_one_line_and_leaves_the_output_alone(sh, reader):
    name = "old.pdf" if reader in ("render", "print") else "old.json"
    old = sh.write(name, "precious")
    for text, cause in BAD_INPUTS.items():
        message = sh.error(f"{reader} -o {name}", text)
        assert message.startswith(f"{reader.split()[0]}: standard input: ")
        assert cause in message
        assert old.read_text() == "precious"
    assert os.listdir(sh.folder) == [name]


def test_a_late_bad_document_leaves_the_output_alone(sh):
    old = sh.write("old.json", "precious")
    sh.write("maps", sh("mapgen arena --count 2") + "{broken}\n" + sh("boardgen"))
    assert "maps: document 3: line 3, column 2" in sh.error("migrate maps -o old.json")
    assert old.read_text() == "precious"
    assert "document 3" in sh.error("migrate maps --keep-going -o old.json")
    assert len(old.read_text().splitlines()) == 3


def test_check_reports_every_bad_file(sh):
    sh("boardgen -o good.json && migrate --check good.json")
    sh.write("bad.json", "{")
    result = sh.attempt("migrate --check bad.json missing.json good.json .")
    assert (result.returncode, result.stdout) == (1, b"")
    assert len(result.stderr.splitlines()) == 3


@pytest.mark.parametrize("command", [
    "mapgen arena --seed 5 --count 40",
    "mapgen island --seed 5 --count 10",
    "mapgen arena --seed 1 --count 9 | migrate --to tiles",
    "mapgen arena --seed 1 --count 9 | simbattle bomber --matches 5 --seed 1",
    "simbattle bomber --map classic --matches 50 --seed 1 --summary",
])
def test_output_is_the_same_for_any_number_of_jobs(sh, command):
    assert sh(f"{command} --jobs 1") == sh(f"{command} --jobs 2") == sh(f"{command} --jobs 7")


@pytest.mark.parametrize("generator", ["arena", "island"])
def test_any_map_of_a_series_can_be_made_again_alone(sh, generator):
    series = sh(f"TILEWRIGHT_SEED= mapgen {generator} --count 3").splitlines(keepends=True)
    seed = json.loads(series[2])["origin"][-1]["seed"]
    assert sh(f"mapgen {generator} --seed {seed}") == series[2]
    assert sh(f"TILEWRIGHT_SEED={seed} mapgen {generator}") == series[2]
    assert len({json.dumps(json.loads(line)["areas"]) for line in series}) == 3
    assert "2^53" in sh.error(f"mapgen {generator} --seed {2**53 - 1} --count 2", status=2)


def test_a_piped_board_is_painted_like_one_from_flags(sh):
    assert sh("boardgen --layers 4 --name x | mapgen island --seed 7 --count 2 -") == sh(
        "mapgen island --layers 4 --name x --seed 7 --count 2")
    assert "flags cannot shape it" in sh.error("mapgen island --layers 4 -", status=2)


def test_paths_for_a_stream(sh):
    sh("mapgen arena --seed 8 --count 2 --name ../up -o '{n} {seed} {name}.json'")
    assert sorted(os.listdir(sh.folder)) == ["1 8 _._up.json", "2 9 _._up.json"]
    assert "two documents" in sh.error("mapgen arena --count 2 -o '{name}.json'")
    assert "no seed" in sh.error("boardgen -o '{seed}.json'")
    assert "{nmae}" in sh.error("boardgen -o '{nmae}.json'", status=2)
    assert "cannot write none/x: No such file" in sh.error("boardgen -o none/x")
    assert "No space left" in sh.error("boardgen -o /dev/full")


def test_pretty_and_compact_are_one_document_and_a_tile_is_one_line(sh):
    compact = sh("mapgen arena --seed 1 --count 2")
    assert sh("migrate --pretty | migrate", compact) == compact

    island = sh.document("mapgen island --seed 1")
    before = sh("migrate --pretty", json.dumps(island)).splitlines()
    island["areas"][0]["layers"]["terrain"]["tiles"] = {"hex_0_-5": "forest"}
    after = sh("migrate --pretty", json.dumps(island)).splitlines()
    assert len(before) == len(after)
    assert sum(old != new for old, new in zip(before, after)) == 1


def test_meta_passes_through_untouched(sh):
    meta = '"meta":{"z":[1.10,12345678901234567890123,null],"a":"é"}'
    arena = sh("mapgen arena --seed 1").replace('"origin"', meta + ',"origin"')
    for command in ("migrate", "mapgen island -q -", "mapgen arena --from -", "simbattle bomber"):
        assert meta in sh(command, arena)


def test_a_closed_pipe_ends_a_tool_quietly(sh):
    assert sh("mapgen arena --count 1000000000 | simbattle bomber | head -n 1").count("\n") == 1


def test_an_interrupt_leaves_no_file(sh):
    command = ["mapgen", "island", "--layers", "60", "--count", "1000000", "-o", "maps.jsonl"]
    with subprocess.Popen(command, cwd=sh.folder, env=sh.environment) as process:
        while not os.listdir(sh.folder) and process.poll() is None:
            time.sleep(0.01)
        time.sleep(0.05)
        process.terminate()
    assert process.returncode == -signal.SIGTERM
    assert os.listdir(sh.folder) == []


def on_terminal(sh, command):
    """The exit status, and all that a command shows with a terminal for its three streams."""
    reader, terminal = pty.openpty()
    status = subprocess.call(["bash", "-c", command], cwd=sh.folder, env=sh.environment,
                             stdin=terminal, stdout=terminal, stderr=terminal, timeout=60)
    os.write(terminal, b"\n")
    shown = os.read(reader, 1 << 16).decode()
    os.close(terminal)
    os.close(reader)
    return status, shown


def test_terminals(sh):
    status, shown = on_terminal(sh, "boardgen | render")
    assert status == 2 and "binary data" in shown
    status, shown = on_terminal(sh, "migrate")
    assert status == 2 and "no input" in shown

    endless = "timeout 1 simbattle bomber --map classic --matches 100000000 --summary"
    assert " a second, " in on_terminal(sh, endless)[1]
    assert on_terminal(sh, endless + " --quiet")[1].strip() == ""


def test_only_the_drawing_tools_load_cairo(sh):
    loading = {tool for tool in TOOLS if "libcairo" in sh(f'ldd "$(type -P {tool})"')}
    assert loading == {"render", "print"}
