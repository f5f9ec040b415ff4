"""Programmed items: each trigger, condition and action, and the scripts that test them."""

import json
from xml.etree import ElementTree

import pytest

from conftest import ROOT
from worlds import attempt, build, cases, events, play

HELD = "give orb; hold orb"
CELLAR = "add-area Cellar interior 60x60; area Main; portal 153,104 Cellar 20,30 id=down"


def orb(*rules):
    return "; ".join(["item orb range=2 speed=10", *(f"rule orb {rule}" for rule in rules)])


def counted(trigger):
    return orb(f"WHEN {trigger} THEN sound magic")


def fired(count):
    return f"expect event sound name=magic count={count}"


TRIGGERS = {
    "onUse": (counted("onUse"), f"{HELD}; {fired(0)}; use 3; {fired(3)}"),
    "onTouch": (counted("onTouch") + "; npc passive 170,100",
                f"give orb; teleport 162,100; wait 5; {fired(0)}; teleport 162.1,100; wait 50; "
                f"{fired(1)}; teleport 150,100; wait 1; teleport 165,100; wait 1; {fired(1)}"),
    "onPickup": (counted("onPickup") + "; place orb 160,100", f"interact; {fired(1)}"),
    "onDrop": (counted("onDrop"), f"give orb; {fired(0)}; drop orb; {fired(1)}; expect inventory"),
    "onDrop by breaking": (counted("onDrop") + "; rule orb WHEN onUse THEN heal",
                           f"give orb 1; hold orb; use; expect event broke; {fired(1)}"),
    "onTimer": (orb("WHEN onTimer 1 THEN sound magic", "WHEN onTimer 0.25 THEN sound heal"),
                f"give orb; wait 200; {fired(0)}; hold orb; wait 119; {fired(2)}; "
                "expect event sound name=heal count=8"),
    "onHpBelow": (counted("onHpBelow 50"),
                  f"give orb; set hp 50; {fired(0)}; set hp 49; set hp 10; {fired(1)}"),
    "onHpBelow by a blow": (counted("onHpBelow 96") + "; npc hostile 155,100",
                            f"give orb; wait 10; expect hp 95; {fired(1)}"),
    "onAreaEnter": (orb("WHEN onAreaEnter THEN teleport 5 6") + f"; {CELLAR}",
                    f"{HELD}; interact; expect area Cellar; expect at 5,6"),
    "onCustomEvent": (
        orb("WHEN onUse THEN sendEvent a", "WHEN onCustomEvent a THEN sound magic",
            "WHEN onCustomEvent b THEN sound heal", "WHEN onCustomEvent THEN sound whoosh"),
        f"{HELD}; use; {fired(1)}; expect no event sound name=heal; "
        "expect event sound name=whoosh"),
    "onNearItem": (counted("onNearItem 20 key") + "; place key 200,100; place lantern 151,100",
                   f"give orb; teleport 179,100; wait 1; {fired(0)}; teleport 180,100; wait 9; "
                   f"{fired(1)}; teleport 9,9; wait 1; teleport 190,100; wait 1; {fired(1)}"),
    "onDayNight": (orb("WHEN onDayNight THEN sound magic", "WHEN onDayNight day THEN sound heal"),
                   f"give orb; wait 50000; {fired(2)}; expect event sound name=heal count=1"),
}


def guarded(condition, holds, fails):
    return (orb(f"WHEN onUse IF {condition} THEN sound magic"),
            f"{HELD}; {fails}; use; {fired(0)}; {holds}; use; {fired(1)}")


CONDITIONS = {
    "hpAbove": guarded("hpAbove 60", holds="set hp 61", fails="set hp 60"),
    "hpBelow": guarded("hpBelow 60", holds="set hp 59", fails="set hp 60"),
    "hasVariable": guarded("hasVariable lit", holds="let lit yes", fails="let lit 0"),
    "variableEquals": guarded("variableEquals n 1", holds="let n 1.0", fails="let n true"),
    "all must hold": guarded("hpBelow 60 AND hasVariable lit", "let lit 1", "set hp 9"),
}


def used(actions, expectations, before="wait 0"):
    return orb(f"WHEN onUse THEN {actions}"), f"{HELD}; {before}; use; {expectations}"


# A range of 2 is 16 screen units, or two cells of a street: facing down, the cell 150,102.
ACTIONS = {
    "damage": used("damage 7 AND damage", "expect hp 83"),
    "heal": used("heal 30", "expect hp 80; use; expect hp 100", "set hp 50"),
    "particle": used("particle ice_shards", "expect event particle name=ice_shards"),
    "sound": used("sound whoosh", "expect event sound name=whoosh"),
    "setPixel": used("setPixel water 1", "expect cell 150,103 water; expect cell 149,102 water; "
                     "expect cell 149,103 grass; expect event cells changed=5"),
    "deletePixel": used("deletePixel", "expect cell 152,102 air; expect event cells changed=13"),
    "teleport": used("teleport 20.5 30", "expect at 20.5,30"),
    "message": used("message 'Hello there'", "expect message Hello there"),
    "setVariable": used("setVariable mood 3", "expect variable mood 3"),
    "cameraShake": used("cameraShake 5", "expect event shake intensity=5"),
    "wait": used("wait 1 AND damage", "wait 59; expect hp 100; wait 1; expect hp 90"),
    "wait, once dropped": used("wait 1 AND damage", "drop orb; wait 99; expect hp 100"),
    "giveItem": used("giveItem key", "expect inventory orb key; use 7; expect has key count=7; "
                     "expect event dropped item=key count=1"),
    "light": used("light", "expect event light on=true; use; expect event light on=false"),
    "getVariable": used("damage AND getVariable go AND damage",
                        "expect hp 90; let go 1; use; expect hp 70"),
    "sendEvent": (
        orb("WHEN onUse IF hpAbove 50 THEN sendEvent a", "WHEN onUse IF hpBelow 50 THEN "
            "sendEvent a all") + "; rule key WHEN onCustomEvent a THEN sound magic",
        f"give key; {HELD}; use; {fired(0)}; set hp 9; use; {fired(1)}"),
    "events are handled depth first": (
        orb("WHEN onUse THEN sendEvent a AND setVariable last outer",
            "WHEN onCustomEvent a THEN setVariable last inner"),
        f"{HELD}; use; expect variable last outer"),
}

WITHOUT_RULES = {
    "harmless": ("item orb", f"{HELD}; use; expect uses orb 100; expect no event sound"),
    "weak": ("item orb damage=19 element=ice sound=magic",
             f"{HELD}; use; {fired(1)}; expect event particle name=ice_shards; "
             "expect no event cells; expect uses orb 99"),
    "strong": ("item orb damage=60 particle=shatter",
               f"{HELD}; use; expect event cells material=air changed=13; "
               "expect event particle name=shatter"),
    "worn out": ("item orb damage=1 durability=2",
                 f"{HELD}; use; expect has orb; use; expect inventory; expect message broke; "
                 "expect event sound name=break"),
    "a herb heals 30": ("", "give healing-herb; hold healing-herb; set hp 5; use; expect hp 35"),
    "eight slots": ("place key 150,100", "give lantern; " * 8 + "interact; expect not has key; "
                    "expect event refused reason='the inventory is full'"),
}


@pytest.mark.parametrize(**cases(TRIGGERS | CONDITIONS | ACTIONS | WITHOUT_RULES))
def test_items(sh, setup, script):
    play(sh, setup, script)


def test_every_word_has_a_case(sh):
    words = {line.split()[1] for line in sh("simbattle world --list words").splitlines()}
    assert len(words) == 10 + 4 + 15
    assert words <= (TRIGGERS | CONDITIONS | ACTIONS).keys()


@pytest.mark.parametrize("speed, cooldown", [(1, 30), (4, 8), (10, 5)])
def test_speed_sets_the_cooldown(sh, speed, cooldown):
    result = play(sh, f"item orb speed={speed}", f"{HELD}; use 2", "--events")
    first, second = events(result, "used")
    assert second["tick"] - first["tick"] == cooldown


def test_an_endless_loop_is_an_error_that_names_its_rules(sh):
    build(sh, orb("WHEN onUse THEN sendEvent ping", "WHEN onCustomEvent ping THEN sendEvent pong",
                  "WHEN onCustomEvent pong THEN sendEvent ping"))
    run = attempt(sh, f"{HELD}; use")
    assert run.returncode == 1
    assert b'endless event loop through rule 2 of "orb", rule 3 of "orb"' in run.stderr
    assert 'event loop: rule 2 of "orb", rule 3 of "orb"' in sh.error("migrate --check world.json")


def test_a_failure_says_what_was_found_and_is_in_the_report(sh):
    build(sh)
    run = attempt(sh, "test <fine>; expect hp 100; test bad & worse; expect hp 90; expect has key",
                  "--junit report.xml")
    assert run.returncode == 1
    assert b"script.txt: line 4: expect hp 90: found 100" in run.stderr
    assert b"line 5: expect has key: found an empty inventory" in run.stderr
    report = ElementTree.parse(sh.folder / "report.xml").getroot()
    assert (report.get("tests"), report.get("failures")) == ("2", "1")
    assert [(case.get("name"), len(case)) for case in report.iter("testcase")] == [
        ("<fine>", 0), ("bad & worse", 1)]


def test_the_trace_says_why_each_rule_did_or_did_not_fire(sh):
    build(sh, orb("WHEN onUse IF hpBelow 60 THEN heal", "WHEN onUse THEN sound magic",
                  "WHEN onDrop THEN heal"))
    trace = attempt(sh, f"{HELD}; use", "--trace").stderr.decode()
    assert 'rule 1 of "orb" (onUse) skipped: hpBelow 60 fails: HP is 100' in trace
    assert 'rule 2 of "orb" (onUse) fired' in trace
    assert 'rule 3 of "orb" (onDrop) never fired' in trace


@pytest.mark.parametrize("line, cause", [
    ("expect hpp 3", 'did you mean "hp"?'),
    ("expect has kye", 'unknown item "kye"'),
    ("expect event sound nmae=magic", "it has: name"),
    ("wlak up 3", 'did you mean "walk"?'),
])
def test_a_bad_script_is_refused_before_it_runs(sh, line, cause):
    build(sh)
    run = attempt(sh, f"wait 1; {line}")
    assert (run.returncode, run.stdout) == (1, b"")
    assert "line 2" in run.stderr.decode() and cause in run.stderr.decode()


def test_a_rule_as_text_is_the_rule_as_json(sh):
    build(sh, orb("WHEN onUse IF hpBelow 60 THEN heal 25 AND sound heal"))
    stored = sh.document("migrate world.json --to manavoxel")
    assert json.loads(stored["items"][0]["behavior"]) == [{
        "trigger": {"type": "onUse", "params": {}},
        "conditions": [{"type": "hpBelow", "params": {"threshold": 60}}],
        "actions": [{"type": "heal", "params": {"amount": 25}},
                    {"type": "sound", "params": {"name": "heal"}}]}]
    assert "expected THEN" in sh.error("mapgen edit world.json --do 'rule orb WHEN onUse heal'")


def test_the_example_quest_passes_its_tests(sh):
    quest = ROOT / "examples/quest"
    sh("mapgen world --template empty --size 200x160 | "
       f"mapgen edit --script '{quest}/quest.txt' -o quest.json")
    results = sh.documents(f"simbattle world quest.json --script '{quest}/quest.test' --matches 20")
    assert all(result["verdicts"][-1]["claim"] == "expect hp 100" for result in results)
