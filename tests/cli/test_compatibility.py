"""What a release stored still opens, whole, and what was written against it still runs."""

import gzip
import json
import re
import shutil

import pytest

from conftest import ROOT
from helps import TOOLS, usages_of

V1 = ROOT / "tests/fixtures/v1"
RELEASES = [V1, ROOT / "tests/fixtures/v1-0.2"]
STORED = {path.name + "/" * path.is_dir(): path
          for release in RELEASES for path in (release / "stored").iterdir()}
COMMANDS = dict(re.findall(r"(?m)^([\w./-]+): (.+)", "".join(
    (release / "commands.txt").read_text() for release in RELEASES)))

# Only other programs read these.
REPORTS = ["result", "sweep", "cheapest", "timeline", "print-plan", "tile", "ratings", "tuning"]


def named(*kinds):
    return [name for name in COMMANDS if any(f".{kind}." in name for kind in kinds)]


def stored(name):
    content = STORED[name].read_bytes()
    return json.loads(gzip.decompress(content) if name.endswith(".gz") else content)


def members(value, place=""):
    """The place and type of everything in a document, with all items of a list at one place."""
    if isinstance(value, dict):
        return set().union(*(members(inner, f"{place}/{key}") for key, inner in value.items()))
    if isinstance(value, list):
        return set().union(*(members(inner, f"{place}/*") for inner in value))
    return {(place, "number" if type(value) in (int, float) else type(value).__name__)}


@pytest.fixture
def old(sh):
    """A shell among copies of all the files."""
    for release in RELEASES:
        for folder in ("written", "stored"):
            shutil.copytree(release / folder, sh.folder, dirs_exist_ok=True)
    return sh


def test_every_stored_file_has_its_command_and_every_kind_a_file():
    assert set(STORED) == set(COMMANDS)
    schemas = "".join(path.read_text() for path in (ROOT / "schemas").iterdir())
    kinds = set(re.findall(r'"version": \{"const": 1\},\s+"kind": \{"const": "([\w-]+)"', schemas))
    assert {kind for kind in kinds if not named(kind)} == {"tournament"}


@pytest.mark.parametrize("tool", TOOLS)
def test_no_flag_is_lost(sh, tool):
    saved = set()
    for command, flags in re.findall(r"^(\S.*)\n((?:  .+\n)+)", (V1 / "flags.txt").read_text(),
                                     re.MULTILINE):
        if command.split()[0] == tool:
            saved |= {f"{command} {flag.strip()}" for flag in re.split(r"[,\n]", flags.strip())}
    assert saved and saved - usages_of(sh, tool) == set()


@pytest.mark.parametrize("name", named("project"))
def test_a_project_opens_whole(old, name):
    assert old.document(f"migrate {name}") == stored(name)
    old(f"render {name} --width 200 -o picture.png")


@pytest.mark.parametrize("name", [name for name in COMMANDS if "--generator 1" in COMMANDS[name]])
def test_a_generator_makes_what_it_made(old, name):
    assert old.document(COMMANDS[name]) == old.document(f"migrate {name}")


@pytest.mark.parametrize("name", named("replay"))
def test_a_replay_is_drawn_and_verified(old, name):
    old(f"render {name} -o page.html; render {name} --width 200 -o end.png")
    assert "ok" in old(f"simbattle verify {name}")


@pytest.mark.parametrize("name", named("snapshot"))
def test_a_snapshot_opens_whole_and_plays_on(old, name):
    snapshot = stored(name)
    again = old.document(f"simbattle resume {name} --stop-at {snapshot['tick']}")
    if snapshot["game"] == "rts":  # Its pictures have since gained flags on the buildings.
        area = again["view"]["areas"][0]
        area["things"] = [thing for thing in area["things"]
                          if thing["kind"] not in ("rts-flag", "rts-pennant")]
        again["seal"] = snapshot["seal"]
    assert again == snapshot
    assert old.document(f"simbattle resume {name}")["ticks"] > snapshot["tick"]


@pytest.mark.parametrize("name", ["board.link.txt", "board.protogames.json.gz", "board.tmx.gz",
                                  "board.csv"])
def test_an_export_comes_back(old, name):
    squares = [tile["color"] for tile in old.documents(f"migrate --quiet {name} --to tiles")]
    assert len(squares) == 64 and squares[0] != squares[1] and squares[0] == squares[9]


@pytest.mark.parametrize("name", [name for name in COMMANDS if not name.endswith("/")])
def test_a_command_still_runs_and_its_report_keeps_its_members(old, name):
    output = old(COMMANDS[name])
    assert output
    if name in named(*REPORTS):
        assert members(stored(name)) <= members(json.loads(output))


@pytest.mark.parametrize("name", ["tournament", "outside", "league", "tuner"])
def test_a_tournament_is_rated_reported_and_replayed(old, name):
    played = len((old.folder / name / "results.jsonl").read_text().splitlines())
    ratings = old.document(f"botarena rate {name} --json")
    assert sum(bot["games"] for bot in ratings["bots"]) == 2 * played
    old(f"botarena report {name} -o report.html")
    for match in (0, played - 1):
        assert "ok" in old(f"botarena replay {name} {match} | simbattle verify -")


def test_a_tournament_goes_on(old):
    journal = old.folder / "tournament/results.jsonl"
    before = journal.read_text()
    old("botarena run run.json --matches 18; botarena run tournament --matches 24")
    assert journal.read_text().startswith(before) and len(journal.read_text().splitlines()) == 24


def test_a_bot_of_protocol_1_plays(old):
    old("rm -r outside")
    old(COMMANDS["outside/"] + " --turn-ms 10000")
    results = old.documents("cat outside/results.jsonl")
    assert {player["status"] for result in results for player in result["players"]} == {"ok"}


def test_a_league_goes_on_with_the_copy_of_its_added_bot_and_without_its_retired_one(old):
    played = len(old.documents("cat league/results.jsonl"))
    old(f"rm noter.py; botarena run league --matches {played + 16}")
    players = [player for result in old.documents("cat league/results.jsonl")[played:]
               for player in result["players"]]
    assert {(player["bot"], player["status"]) for player in players} == {
        ("easy", "ok"), ("normal", "ok"), ("noter", "ok")}


def test_a_search_of_the_tuner_goes_on(old):
    before = old("cat tuner/results.jsonl")
    assert old.document("botarena tune tuner --json")["test"]["matches"] == 4
    assert old.document("botarena tune tuner --matches 16 --json")["matches"] == 16
    assert old("cat tuner/results.jsonl").startswith(before)


def test_a_kit_prints_from_its_project_alone_and_keeps_its_secrets(old):
    old("rm mill.svg counters.csv; print kit.project.json -o kit.pdf")
    text = old("pdftotext kit.pdf -")
    assert all(words in text for words in ("The Ford", "Ashby", "2 MP", "Miss", "Spent"))
    assert "Hoard" not in text and "Hoard" in old("render kit.project.json --secrets --format svg")


@pytest.mark.parametrize("name, ending", [("dressed.tmj", "tmj"), ("garden-edited.tmx", "tmx")])
def test_a_tiled_map_of_ours_is_read_and_written_unchanged(old, name, ending):
    old(f"migrate {name} --to {ending} -o again.{ending}; cmp {name} again.{ending}")


def test_tiled_maps_keep_their_terrains_and_what_only_a_project_has(old):
    assert old("migrate -q dressed.tmj --to csv") == old("migrate -q dressed.project.json --to csv")
    garden = old.document("migrate garden-edited.tmx --info")
    assert garden["players"] == 1 and garden["terrains"]["water"] >= 1


def test_a_replay_shows_its_bots_log_and_drawings(old):
    picture = old("render notes.replay.json.gz --tick 1 --format svg")
    assert all(part in picture for part in ("all quiet", "trap", "#ff00aa"))
