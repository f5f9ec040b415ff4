"""Seats a small program, and checks all that is said against its game's schema."""

import json
import sys

from test_schemas import validator

PATIENCE = "--turn-ms 60000 --start-ms 60000"

# Keeps all that it hears and says in talk.jsonl. `decide` is added to it.
BOT = """
import json, sys
talk = open("talk.jsonl", "w", buffering=1)
print(json.dumps(json.loads(input())["briefing"]), file=talk)
print('{"protocol": 1}', flush=True)
for message in map(json.loads, sys.stdin):
    if message["type"] == "turn":
        action = decide(message["turn"], message["observation"])
        print(json.dumps(message["observation"]), json.dumps(action), sep="\\n", file=talk)
        print(json.dumps({"turn": message["turn"], "action": action}), flush=True)
"""


def play_outside(sh, command, decide):
    sh.write("bot.py", decide + BOT)
    result = sh.document(f"{command} --seed 1 {PATIENCE} --bot 'exec:{sys.executable} bot.py'")
    talk = [json.loads(line) for line in (sh.folder / "talk.jsonl").read_text().splitlines()]
    check = validator(result["game"])
    for message in talk:
        check.validate(message)
    return result["players"][0], talk[1::2]
