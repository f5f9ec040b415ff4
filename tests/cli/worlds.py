"""A meadow of 300 by 200 cells with the player at 150,100, to furnish and to play on."""

import json

MEADOW = "mapgen world --template empty --seed 1"


def build(sh, setup=""):
    sh.write("setup.txt", "box grass 3,3 296,196\n" + setup.replace("; ", "\n"))
    sh(f"{MEADOW} | mapgen edit --script setup.txt -o world.json")


def attempt(sh, script, flags=""):
    sh.write("script.txt", script.replace("; ", "\n"))
    return sh.attempt(f"simbattle world world.json --script script.txt {flags}")


def play(sh, setup, script, flags=""):
    """The result of a script, all of whose expectations must be judged and hold."""
    build(sh, setup)
    run = attempt(sh, script, flags)
    assert (run.returncode, run.stderr.decode()) == (0, "")
    result = json.loads(run.stdout)
    assert len(result.get("verdicts", [])) == script.count("expect ")
    return result


def events(result, kind):
    return [event for event in result["events"] if event["type"] == kind]


def cases(table):
    """For pytest.mark.parametrize."""
    return {"argnames": "setup, script", "argvalues": table.values(), "ids": table.keys()}
