#!/usr/bin/env bash
# Draws the pictures of the README, with the tools and poppler's pdftoppm on the path.
# Usage: examples/gallery.sh [FOLDER]
set -euo pipefail
gallery=$(dirname "$0")/gallery
folder=${1:-$gallery}
mkdir -p "$folder"

boardgen --tile hexagon --shape hexagon --layers 6 | mapgen island --seed 7 - |
  render --width 560 -o "$folder/island.png"

simbattle bomber --map classic --bot arcade --bot normal --bot normal --bot arcade --seed 4 \
  --replay - | render --from-tick 720 --tick 1260 --tile-px 24 -o "$folder/battle.gif"

mapgen rts --size small --players 2 --seed 2 | render --width 420 -o "$folder/rts.png"

quest=$gallery/../quest
for time in noon night; do
  mapgen world --template empty --size 200x160 --seed 1 | mapgen edit --script "$quest/quest.txt" |
    render --area Main --time "$time" --tile-px 3 -o "${1:-$quest}/$time.png"
done

render "$gallery/amber-coast.json" --title '{name}' --width 720 -o "$folder/playtest.png"

print "$gallery/amber-coast.json" --tile-mm 22 --sheet fit --legend |
  pdftoppm -png -singlefile -scale-to 720 - "$folder/print"

boardgen edit --script "$gallery/../kits/wargame/kit.txt" |
  render --width 1440 -o "$folder/wargame.png"
