"""Replays in words: sentences for events, the verdict and the turning point."""

import json
import re

import pytest

from conftest import ROOT
from stories import MATCHES, told


def film_of(sh, match):
    return sh.document(f"simbattle {match} --replay -")["film"]


def turning_point(film):
    [event] = [event for event in film["events"] if event["told"].get("turning_point")]
    return event


@pytest.mark.parametrize("game", MATCHES)
def test_every_game_words_its_events_and_its_ending(sh, game):
    replay = sh.document(f"simbattle {MATCHES[game]} --replay -")
    film = replay["film"]
    winner = 1 + [player["rank"] for player in replay["result"]["players"]].index(1)
    assert film["verdict"][0] == winner
    assert film["about"] and turning_point(film)["key"]
    for sentence in [film["verdict"], *(event["told"]["sentence"] for event in film["events"])]:
        # The wording of last resort is "SEAT: type (details)".
        assert not re.search(r"^<\d>: |[{}]|\(\w+ ", told(sentence))


@pytest.mark.parametrize("game", ["bomber", "hypersonic"])
def test_deaths_name_the_killers_that_the_statistics_count(sh, game):
    results = sh.documents(f"simbattle {game} --map classic {'--bot normal --bot random ' * 2}"
                           "--matches 12 --events")
    credited = 0
    for result in results:
        deaths = [event for event in result["events"] if event["type"] == "died"]
        for seat, player in enumerate(result["players"], 1):
            victims = [death["seat"] for death in deaths if seat in death["by"]]
            assert player["stats"]["suicides"] == victims.count(seat)
            assert player["stats"]["kills"] == len(victims) - victims.count(seat)
            credited += player["stats"]["kills"]
    assert credited > 0


def test_a_bomber_that_stays_on_its_bomb_is_told_and_drawn_above_it(sh):
    sh.write("moves.txt", "bomb\n")
    sh("simbattle bomber --map duel --script moves.txt --bot idle --replay match.json")
    film = json.loads((sh.folder / "match.json").read_text())["film"]
    assert told(turning_point(film)["told"]["sentence"]) == "<1> was caught by its own bomb"
    assert told(film["verdict"]) == "<2> won by outliving the rest."
    strip = sh("render match.json --strip 2 --overlay danger --format svg")
    for words in ("was caught by its own bomb", "idle won by outliving", "Burns within 0.5 s"):
        assert words in strip


def test_merged_events_count_every_loss_and_a_lost_base_names_its_attacker(sh):
    replay = sh.document(f"simbattle {MATCHES['rts']} --replay -")
    events = replay["film"]["events"]
    for seat, player in enumerate(replay["result"]["players"], 1):
        assert player["stats"]["losses"] == sum(
            event.get("times", 1) for event in events
            if event["type"] == "killed" and event.get("seat") == seat)
    merged = [event for event in events if "times" in event]
    assert all(event["tick"] <= event["until"] for event in merged)
    assert any(event["tick"] < event["until"] for event in merged)
    base = next(event for event in events if event.get("kind") == "base" and event.get("key"))
    loser = base["seat"]
    assert told(base["told"]["sentence"]) == f"<{3 - loser}> razed a base of <{loser}>"


def test_a_seasons_graph_ends_on_the_points_that_rank_it(sh):
    replay = sh.document(f"simbattle {MATCHES['season']} --replay -")
    film = replay["film"]
    assert [runs[-1] for runs in film["progress"]] == [
        player["stats"]["points"] for player in replay["result"]["players"]]
    lead = turning_point(film)
    assert lead["own"] > lead["other"] and lead["leader"] == film["verdict"][0]


def test_in_a_world_it_is_the_npc_that_speaks(sh):
    said = next(event for event in film_of(sh, MATCHES["world"])["events"]
                if event["type"] == "said")
    assert told(said["told"]["sentence"]) == f"{said['npc']} said to <1>: “{said['text']}”"


def test_a_replay_without_words_is_given_them(sh):
    replay = sh.document(f"simbattle {MATCHES['bomber']} --replay -")
    del replay["seal"], replay["film"]["verdict"]
    for event in replay["film"]["events"]:
        del event["told"]
    assert "won by outliving the rest" in sh("render --strip 2 --format svg", json.dumps(replay))
    replay["game"] = "unheard-of"
    strip = sh("render --strip 8 --format svg", json.dumps(replay))
    assert "won: last standing." in strip and ": died (x " in strip


def test_every_placeholder_is_well_formed():
    for path in (ROOT / "lib").glob("**/wording/*.json"):
        patterns = re.findall(r'"([^"\n]*[{}][^"\n]*)"', json.dumps(
            json.loads(path.read_text()), indent=1))
        for pattern in patterns:
            assert not re.search("[{}]", re.sub(r"\{((@|a )?[\w.]+|#[\w.]+ \w+)\}", "", pattern))
