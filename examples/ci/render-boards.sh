#!/usr/bin/env bash
# Draws every board in a folder of a git repository and, given a revision, what changed since then.
# A board is an edit script NAME.txt, or else a project NAME.json; keep themes and other files in
# a subfolder. The list of changes goes to standard output, as Markdown.
# Usage: render-boards.sh BOARDS PICTURES [REVISION]
set -euo pipefail
shopt -s nullglob
boards=${1:?give the folder of boards}
pictures=${2:?give a folder for the pictures}
revision=${3:-}
different=3
most_listed=50
# Scripts that use chance must make the same board on every run, and in both revisions.
export TILEWRIGHT_SEED=${TILEWRIGHT_SEED:-1}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{new,old,then} "$pictures"

# Makes a project in the second folder of each board in the first.
gather() {
  local file
  for file in "$1"/*.json; do
    cp "$file" "$2"
  done
  for file in "$1"/*.txt; do
    boardgen edit --script "$file" -o "$2/$(basename "$file" .txt).json" </dev/null
  done
}

gather "$boards" "$work/new"
projects=("$work"/new/*.json)
if ((${#projects[@]} == 0)); then
  echo "There are no boards in $boards" >&2
  exit 1
fi
for board in "${projects[@]}"; do
  name=$(basename "$board" .json)
  render "$board" --strict --title '{name}' --legend -o "$pictures/$name.png"
  print "$board" --strict -o "$pictures/$name.pdf"
done
[[ -n $revision ]] || exit 0

# The whole revision, since a script may name files outside its folder.
git -C "$(git rev-parse --show-toplevel)" archive "$revision" | tar -x -C "$work/then"
gather "$work/then/$(git -C "$boards" rev-parse --show-prefix)" "$work/old"

for board in "$work"/old/*.json; do
  [[ -e $work/new/${board##*/} ]] || echo "- $(basename "$board" .json) is gone"
done
for board in "${projects[@]}"; do
  name=$(basename "$board" .json)
  if [[ ! -e $work/old/$name.json ]]; then
    echo "- $name is new"
    continue
  fi
  diff=$pictures/$name.diff
  render --diff "$work/old/$name.json" "$board" -o "$diff.png" --changes "$diff.md" ||
    (($? == different))
  # The list also has the changes to players, dice and settings, which the status leaves out.
  if count=$(grep -c '^- ' "$diff.md"); then
    echo "- $name has changed"
    grep -m "$most_listed" '^- ' "$diff.md" | sed 's/^/  /'
    ((count <= most_listed)) || echo "  - and $((count - most_listed)) more in $name.diff.md"
  else
    rm "$diff.png" "$diff.md"
  fi
done
