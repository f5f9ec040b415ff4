# Bash completion for all of Tilewright's tools. It is installed under the name of each.
# shellcheck shell=bash

_tilewright() {
  local tool candidate
  tool=$(realpath -- "$(type -P -- "$1")") || return
  while IFS= read -r candidate; do
    printf -v candidate %q "$candidate"
    if [[ ${candidate,,} == "${2,,}"* ]]; then
      COMPREPLY+=("$candidate")
    fi
  done < <("${tool%/*}/candidates.sh" "$tool" "${COMP_WORDS[@]:1:COMP_CWORD}")
}

complete -o default -F _tilewright "${BASH_SOURCE[0]##*/}"
