#!/usr/bin/env bash
# Draws the pictures of the README, with the tools and poppler's pdftoppm on the path.
# Usage: examples/gallery.sh [FOLDER]
set -euo pipefail
gallery=$(dirname "$0")/gallery
folder=${1:-$gallery}
mkdir -p "$folder"

boardgen --tile hexagon --shape hexagon --layers 6 | mapgen island --seed 7 - |
  render --width 560 -o "$folder/island.png"

mapgen arena --seed 1 | render --width 560 -o "$folder/arena.png"

render "$gallery/amber-coast.json" --title '{name}' --width 720 -o "$folder/playtest.png"

print "$gallery/amber-coast.json" --tile-mm 22 --sheet fit --legend |
  pdftoppm -png -singlefile -scale-to 720 - "$folder/print"
