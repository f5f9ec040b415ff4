"""The protocol against its schemas and its manual, and the starter bots that speak it."""

import functools
import json
import re
import shlex
import shutil
import sys
import textwrap

import jsonschema
import pytest

from conftest import ROOT

BOTS = ROOT / "examples/bots"
AMPLE = "--start-ms 250000 --turn-ms 250000"
GAMES = ["bomber", "rts"]


@functools.cache
def validator(name, part):
    schema = json.loads((ROOT / f"schemas/{name}.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator({"$ref": f"#/$defs/{part}", "$defs": schema["$defs"]})


def command_of(sh, source):
    """A starter bot, built as its own first lines say."""
    shutil.copy(BOTS / source, sh.folder)
    if source.endswith(".py"):
        return f"{sys.executable} {source}"
    sh(re.search(r"Build it: (.*)", (BOTS / source).read_text()).group(1).replace("-O1", "-O0"))
    return f"./{source.removesuffix('.cpp')}"


@pytest.mark.parametrize("source", [f"{game}.{end}" for game in GAMES for end in ("py", "cpp")])
def test_a_starter_bot_is_short_and_beats_random(sh, source):
    assert len((BOTS / source).read_text().splitlines()) < 100
    game = source.split(".")[0]
    bot = f"{AMPLE} --bot 'starter=exec:{command_of(sh, source)}'"
    sh(f"botarena run {game} {bot} --bot random --matches 12 --seed 1 --out night")
    pair = sh.document("botarena rate night --json")["pairs"][0]
    assert (pair["a"], pair["los"] > 0.95) == ("starter", True)
    assert "the same match again" in sh(f"botarena check {game} {bot} --matches 1")


@pytest.mark.parametrize("game", GAMES)
def test_every_line_fits_the_schemas(sh, game):
    bot = f"exec:tee heard | {command_of(sh, game + '.py')} | tee said"
    sh(f"simbattle {game} --map {sh(f'simbattle {game} --list maps').split()[0]} --seed 1 "
       f"{AMPLE} --bot {shlex.quote(bot)} --bot random")
    heard, said = sh.documents("cat heard"), sh.documents("cat said")
    assert [line["turn"] for line in said[1:]] == list(range(len(said) - 1))
    assert (heard[0]["seat"], heard[2]["tick"]) == (1, heard[0]["rules"]["turn_ticks"])
    for line in heard[:40] + heard[40::50] + heard[-1:] + said[:40] + said[40::50]:
        kind = line.get("type", "answer" if "turn" in line else "ready")
        validator("protocol", kind).validate(line)
        for part in line.keys() & {"briefing", "observation", "action"}:
            validator(game, part).validate(line[part])


def test_the_manuals_bot_plays_every_game_that_speaks_json(sh):
    page = (ROOT / "man/tilewright-protocol.7.md").read_text()
    sh.write("bot.py", textwrap.dedent(re.search(r"\n\n((    .*\n)+)", page).group(1)))
    games = {line.split()[0] for line in sh("botarena --list games").splitlines()}
    for game in sorted(games - {"hypersonic"}):
        assert "FAIL" not in sh(f"botarena check {game} {AMPLE} --matches 1 "
                                f"--bot 'exec:{sys.executable} bot.py'")


def test_a_match_is_played_again_without_a_bot_that_does_not_repeat_itself(sh):
    sh.write("bot.py", (BOTS / "bomber.py").read_text().replace(
        "action = decide(", "import random; action = {} if random.random() < 0.3 else decide("))
    sh(f"botarena run bomber {AMPLE} --bot 'exec:{sys.executable} bot.py' --bot exec:false "
       "--bot easy --schedule swiss --legs 1 --matches 6 --out night -q; rm bot.py")
    for result in sh.documents("cat night/results.jsonl"):
        assert sh.document(f"botarena replay night {result['match']}")["result"] == result
    assert "no result of match 6" in sh.error("botarena replay night 6")
    sh("rm night/records/inputs.jsonl")
    assert "lacks the inputs" in sh.error("botarena replay night 0")
