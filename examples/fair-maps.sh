#!/usr/bin/env bash
# Generates RTS maps for two, keeps those that play fairly, and exports them for Tiled.
# Usage: fair-maps.sh FOLDER [MAPS [MATCHES [BIAS]]]
set -euo pipefail
mkdir -p "${1:?give a folder for the results}"
cd "$1"
maps=${2:-100}
matches=${3:-200}
bias=${4:-0.15}

keep_fair() {
  simbattle rts --bot balanced --bot balanced --matches "$matches" --keep "seat_bias<$bias" "$@"
}

# Among many maps some pass by luck, so those that pass are tried again with other seeds.
mapgen rts --size small --players 2 --symmetry none --seed 1 --count "$maps" |
  keep_fair --seed 1 |
  keep_fair --seed $((1 + maps * matches)) -o fair.jsonl

migrate fair.jsonl --quiet --to tmx -o 'map-{seed}.tmx'
render fair.jsonl --contact-sheet -o fair.png
echo "$(wc -l <fair.jsonl) of $maps maps are in $PWD"
