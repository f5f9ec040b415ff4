#!/usr/bin/env bash
# Draws the pictures of the README and the manual, with the tools and poppler's pdftoppm on the
# path.
# Usage: examples/gallery.sh [FOLDER]
set -euo pipefail
examples=$(dirname "$0")
folder=${1:-$examples/gallery}
mkdir -p "$folder"

maps=$(mapgen script "$examples/duel.txt" --seed 1 --count 6)
fair=$(simbattle bomber --matches 200 --seed 1 --keep 'seat_bias<0.15' <<<"$maps")

render --contact-sheet --columns 3 --width 750 -o "$folder/maps.png" <<<"$maps"
render --contact-sheet --columns 2 --width 500 -o "$folder/fair.png" <<<"$fair"
head -n 1 <<<"$fair" | print --sheet fit --title '{name} {seed}' --legend |
  pdftoppm -png -singlefile -scale-to 480 - "$folder/sheet"

boardgen edit --script "$examples/kits/wargame/kit.txt" |
  render --width 1440 -o "$folder/wargame.png"

simbattle bomber --map classic --bot arcade --bot normal --bot normal --bot arcade --seed 4 \
  --replay - | render --from-tick 720 --tick 1260 --tile-px 24 -o "$folder/battle.gif"

"$examples/gallery/games/draw.sh" "$folder/games"

quest=$examples/quest
for time in noon night; do
  mapgen world --template empty --size 200x160 --seed 1 | mapgen edit --script "$quest/quest.txt" |
    render --area Main --time "$time" --tile-px 3 -o "${1:-$quest}/$time.png"
done
