"""A tournament in which a bot, a map and a bot's standard error all try to be markup."""

import shlex

HOSTILE = "</script><img src=x onerror=alert(1)>"


def play_hostile_tournament(sh):
    sh(f"mapgen arena --template duel --name {shlex.quote(HOSTILE)} -o map.json")
    sh.write("bot.sh", f"echo '{HOSTILE}' >&2; read -r start; exit 3")
    command = shlex.quote(f"exec:sh bot.sh '{HOSTILE}'")
    sh(f"botarena run bomber --bot normal --bot easy --bot {command} --map map.json --map classic "
       "--matches 48 --out night --quiet")
