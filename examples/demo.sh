#!/usr/bin/env bash
# The three main jobs, with the tools on the path.
# Usage: examples/demo.sh FOLDER
set -euo pipefail
mkdir -p "${1:?give a folder for the results}"
cd "$1"

echo "== Generate: six dungeons, and 100 arenas, of which this is the first"
mapgen script dungeon --seed 1 --count 6 | render --contact-sheet -o dungeons.png
mapgen script maze-arena --seed 1 --count 100 -o arenas.jsonl
head -n 1 arenas.jsonl | migrate -q --to text

echo
echo "== Draw: an island as PNG, SVG and PDF, and at true size on A4 pages"
boardgen --layers 8 --name Island | mapgen island --seed 7 - --pretty -o island.json
for format in png svg pdf; do
  render island.json -o "island.$format"
done
print island.json --tile-mm 25 --paper A4 -o island-a4.pdf

echo
echo "== Play: a tournament between three bots"
rm -f night/run.json night/results.jsonl
botarena run bomber --bot arcade --bot normal --bot easy --matches 3000 --seed 1 --out night
botarena rate night | tee ratings.txt

echo
echo "Written to $PWD:"
ls
