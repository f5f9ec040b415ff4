#!/usr/bin/env bash
# Prints what may come next on a tool's command line, one to a line; nothing stands for a file.
# All of it is read from the tool's --help and --list, so it cannot go out of date.
# Usage: candidates.sh TOOL [WORD...] UNFINISHED_WORD

command=("$1")
unfinished=${*: -1}
previous=${*: -2:1}
game=${3:-}

subcommands() {
  "${command[@]}" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z][^ ]*\).*/\1/p'
}

# The first column of one of the tool's lists, without its headings. If one of those is the game,
# only what stands under it.
listed() {
  { "${command[@]}" --list "$1" || "${command[0]}" --list "$1"; } 2>/dev/null |
    awk -v game="$game:" '
      /:$/ { heading = $0; next }
      { sub(/  .*/, ""); all = all $0 "\n"; under[heading] = under[heading] $0 "\n" }
      END { printf "%s", game in under ? under[game] : all }'
}

if (($# > 2)) && subcommands | grep -qxF -- "$2"; then
  command+=("$2")
fi
options=$("${command[@]}" --help | sed '/^Examples:/,$d; s/--\[no-\]\([a-z-]*\)/--\1,--no-\1/' |
  grep '^  -')

# The help's line for the previous word, if that is a flag that takes a value.
wants_value=$(awk -v flag="$previous" \
  'index("," $1 ",", "," flag ",") && /^  [^ ]+ [^ ]/' <<<"$options")

if [[ $wants_value =~ :\ ([A-Za-z0-9-]+(,\ [A-Za-z0-9-]+)*)$ ]]; then
  tr -s ', ' '\n' <<<"${BASH_REMATCH[1]}"
elif [[ -n $wants_value ]]; then
  name=${previous#--}
  listed "${name/%y/ie}s"
elif [[ $unfinished == -* ]]; then
  awk '{print $1}' <<<"$options" | tr , '\n' | grep '^--'
elif (($# == 2)); then
  subcommands
elif (($# == 3)) && [[ $2 == run || $2 == check ]]; then
  listed games
fi
