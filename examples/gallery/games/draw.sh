#!/usr/bin/env bash
# Draws the pictures on the games' pages of the manual, with the tools on the path.
# Usage: examples/gallery/games/draw.sh [FOLDER]
set -euo pipefail
folder=${1:-$(dirname "$0")}
mkdir -p "$folder"

# Plays the match that a page begins with, and draws one tick of it.
draw() {
  local game=$1 tick=$2 width=$3
  shift 3
  simbattle "$game" "$@" --seed 1 --replay - |
    render --tick "$tick" --width "$width" -o "$folder/$game.png"
}

draw bomber 1000 400 --map classic --bot arcade --bot normal
draw campaign 900 640 --bot arcade --set stage_count=1
draw hypersonic 40 400 --map classic --bot search --bot normal
draw rts 1500 520 --map small --bot rush --bot turtle
draw siege 60 440 --map level-2 --bot planner
draw season 216 440 --map galaxy --bot rusher --bot turtle --bot farmer
draw world 400 560 --map village --bot explorer

mapgen base --level 2 --seed 1 | render --overlay coverage --width 400 -o "$folder/base.png"
