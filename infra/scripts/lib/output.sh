# shellcheck shell=bash
# Messages go to standard error, so that standard output stays the command's own.

say() { printf 'floorforge: %s\n' "$*" >&2; }

die() {
  say "$@"
  exit 2
}

have() { command -v "$1" >/dev/null 2>&1; }
