"""A short match of each game in which something happens, and a bot that makes notes."""

import shlex

MATCHES = {
    "bomber": "bomber --map classic --bot arcade --bot easy",
    "campaign": "campaign --set stage_count=1",
    "hypersonic": "hypersonic --map classic --bot normal --bot random",
    "rts": "rts --map small --bot rush --bot economy",
    "siege": "siege --map level-1",
    "season": "season --map galaxy --set days=4",
    "world": "world --map village",
}

NOTING_BOT = """
import json, sys
json.loads(input())
print('{"protocol": 1}', flush=True)
for message in map(json.loads, sys.stdin):
    if message["type"] == "turn":
        turn, answer = message["turn"], {}
        exec(sys.argv[1])
        print(json.dumps({"turn": turn, **answer}), flush=True)
"""


def noting_bot(sh, code):
    """A --bot that stands still, and runs the code in each `turn` to fill in its `answer`."""
    sh.write("noting.py", NOTING_BOT)
    return "--bot " + shlex.quote(f"noter=exec:python3 noting.py {shlex.quote(code)}")


def told(sentence):
    return "".join(f"<{part}>" if isinstance(part, int) else part for part in sentence)
