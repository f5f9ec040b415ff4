#!/usr/bin/env bash
# Plays a bomber bot of your own against the built-in ones, and writes a report for the morning.
# Run it again to go on with the same tournament.
# Usage: overnight.sh FOLDER 'COMMAND OF THE BOT' [DURATION]
set -euo pipefail
folder=${1:?give a folder for the results}
bot="mine=exec:${2:?give the command that starts your bot}"
duration=${3:-8h}

botarena check bomber --bot "$bot" --matches 2
botarena run bomber --bot "$bot" --bot easy --bot normal --bot arcade --schedule gauntlet \
  --seed 1 --for "$duration" --out "$folder"
botarena rate "$folder"
botarena report "$folder" -o "$folder/report.html"
echo "The report is $folder/report.html"
