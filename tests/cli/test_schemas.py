"""Everything that the tools write, checked by an independent validator."""

import json

import jsonschema
import pytest

from conftest import ROOT

TOURNAMENT = "botarena run bomber --bot normal --bot easy --matches 8 --out night >/dev/null"

WRITERS = [
    ("project", "boardgen --list layouts; boardgen --country Benelux; boardgen --preset fantasy"),
    ("project", "boardgen theme --template -o t.json; boardgen items --template -o i.json; "
                "boardgen --theme t.json --theme i.json"),
    ("project", "echo 'send red' | simbattle playtest <(boardgen --preset peg) -o -"),
    ("project", "mapgen island --side 12"),
    ("project", "mapgen arena --count 3; mapgen arena --template duel; mapgen arena --size 128"),
    ("project", "mapgen rts --size small --players 3"),
    ("project", "mapgen base --level 5; mapgen base --neutral; mapgen galaxy"),
    ("result", "simbattle siege --map level-1; simbattle season --map galaxy --set days=2"),
    ("project", "mapgen hypersonic; mapgen world --template house"),
    ("project", "simbattle world --map arena --save - -o result.json"),
    ("project", "mapgen island | migrate --to tmx | sed 's/<layer /&offsetx=\"1\" /' | migrate"),
    ("result", "echo 'expect hp 100' | simbattle world --map empty --script - --events"),
    ("result", "simbattle hypersonic --map classic --events"),
    ("cheapest", "simbattle siege --map level-1 --cheapest --set budget=12"),
    ("timeline", "printf 'build capital\\nupgrade capital' | simbattle base --json"),
    ("tile", "(mapgen arena; mapgen island; mapgen rts --size 32) | migrate --to tiles"),
    ("result", "simbattle rts --map small --bot rush --bot idle"),
    ("project", "mapgen rts --scenario tutorial-6"),
    ("result", "simbattle bomber --map duel --matches 5"),
    ("result", "simbattle campaign --set stage_count=1 --events"),
    ("result", "simbattle bomber --map duel --set teams=1,2 --events"),
    ("replay", "simbattle bomber --map duel --replay -"),
    ("snapshot", "simbattle campaign --stop-at 300"),
    ("sweep", "simbattle bomber --map duel --matches 3 --sweep fuse_ticks=60,90 --json"),
    ("project", "mapgen arena | simbattle bomber --matches 3 --annotate"),
    ("project", "simbattle campaign --stop-at 300 | migrate --quiet"),
    ("result", f"{TOURNAMENT}; cat night/results.jsonl"),
    ("ratings", f"{TOURNAMENT}; botarena rate night --json"),
    ("ratings", f"{TOURNAMENT} --shard 1/2; botarena rate -q night --json --sprt 0,5"),
    ("result", "simbattle bomber --map duel --bot exec:false --bot exec:yes"),
]


def validator(name):
    schema = json.loads((ROOT / f"schemas/{name}.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


@pytest.mark.parametrize("name, command", WRITERS)
def test_output_is_valid(sh, name, command):
    documents = sh.documents(command)
    assert documents
    check = validator(name)
    for document in documents:
        check.validate(document)


def test_a_tournaments_settings_are_valid(sh):
    sh(f"mapgen arena -o pool.json; {TOURNAMENT} --map pool.json --map duel "
       "--bot exec:false --schedule swiss -q")
    validator("tournament").validate(sh.document("cat night/run.json"))


def test_imported_samples_are_valid(sh, reference):
    for project in sh.documents(f"migrate '{reference}'/samples/protogames/*.json"):
        validator("project").validate(project)


@pytest.mark.parametrize("old, new", [
    ('"version":1', '"version":"1"'),
    ('"areas"', '"aeras"'),
    ('"square"', '"octagon"'),
    ('"width":15,', ""),
    ('"rows":["', '"rows":[7,"'),
    ('"origin"', '"dice":[1],"origin"'),
    ('"origin"', '"players":[{"color":"red","seat":"top","pieces":[]}],"origin"'),
    ('"origin"', '"players":[{"color":"#f00","seat":"top","pieces":[],"age":3}],"origin"'),
])
def test_the_schema_and_the_reader_refuse_the_same(sh, old, new):
    broken = sh("mapgen arena --seed 1").replace(old, new, 1)
    assert not validator("project").is_valid(json.loads(broken))
    assert "standard input" in sh.error("migrate --check", broken)
