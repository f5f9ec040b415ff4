"""The RTS bot `expert`: it wins, expands and raids, and knows only what its seat has seen."""

import pytest

from test_rts import BOTS, points


def matches(sh, bot, rival, size, count, flags=""):
    return sh.documents(f"simbattle rts --map {size} --bot {bot} --bot {rival} --matches {count} "
                        f"--seed 700000 --events {flags}")


def events(result, seat, name, kind):
    return [event for event in result["events"]
            if (event.get("seat"), event["type"], event.get("kind")) == (seat, name, kind)]


@pytest.mark.parametrize("rival", BOTS)
def test_it_beats_each_of_the_others(sh, rival):
    results = matches(sh, "expert", rival, "small", 16) + matches(sh, "expert", rival, "large", 8)
    assert points(results) >= 0.75


def test_it_builds_more_bases_and_they_bring_more_wood(sh):
    def peace(settings):
        return matches(sh, f"expert:party=0,army=999,{settings}", "idle", "large", 8,
                       "--set versus.time_limit_seconds=240")

    def wood(results):
        return sum(result["players"][0]["stats"]["wood"] for result in results)

    spread, huddled = peace("bases=3"), peace("bases=1")
    assert sum(bool(events(result, 1, "built", "base")) for result in spread) >= 5
    assert not any(events(result, 1, "built", "base") for result in huddled)
    assert wood(spread) > 1.1 * wood(huddled)


def test_its_party_kills_workers_while_its_army_stays_at_home(sh):
    def workers_killed(party):
        results = matches(sh, f"expert:army=999,party={party}", "economy", "small", 10,
                          "--set versus.time_limit_seconds=80")
        return sum(len(events(result, 2, "killed", "worker")) for result in results)

    assert workers_killed(2) >= workers_killed(0) + 20


def test_what_it_has_not_seen_changes_nothing(sh):
    def opening(rival):
        result, = matches(sh, "expert", rival, "large", 1, "--set versus.time_limit_seconds=40")
        return [event for event in result["events"] if event.get("seat") == 1]

    assert opening("rush") == opening("idle") != []


def test_it_plays_on_from_any_snapshot_as_if_unbroken(sh):
    command = "simbattle rts --map medium --bot expert --bot expert --seed 4"
    whole = sh.document(f"{command} --events")
    assert events(whole, 2, "built", "base")
    stops = " | ".join(f"simbattle resume --stop-at {tick}"
                       for tick in range(777, whole["ticks"], 130))
    assert sh(f"{command} --stop-at 647 | {stops} | simbattle resume") == sh(command)


def test_it_clears_a_map_for_one(sh):
    results = sh.documents("simbattle rts --map small --bot expert --matches 4 --seed 1")
    assert {result["end"] for result in results} == {"cleared"}


def test_its_settings_are_checked(sh):
    assert "horizon" in sh.error("simbattle rts --map small --bot expert:horizon=0", status=2)
