#!/usr/bin/env bash
# Draws every board in a folder of a git repository and, given a revision, what changed since then.
# Usage: render-boards.sh BOARDS PICTURES [REVISION]
set -euo pipefail
shopt -s nullglob
boards=${1:?give the folder of boards}
pictures=${2:?give a folder for the pictures}
revision=${3:-}
different=3

mkdir -p "$pictures"
for board in "$boards"/*.json; do
  name=$(basename "$board" .json)
  render "$board" --strict --title '{name}' --legend -o "$pictures/$name.png"
  print "$board" --strict -o "$pictures/$name.pdf"

  if [[ -z $revision || -z $(git ls-tree --name-only "$revision" -- "$board") ]]; then
    continue
  fi
  status=0
  render --diff <(git show "$revision:./$board") "$board" -o "$pictures/$name.diff.png" || status=$?
  case $status in
    0) rm "$pictures/$name.diff.png" ;;
    "$different") echo "- $name has changed" ;;
    *) exit "$status" ;;
  esac
done
