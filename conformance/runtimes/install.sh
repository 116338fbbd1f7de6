# shellcheck shell=bash
# Sourced by each runtime's install script. csvtrip reports the last line of stderr as the cause.

fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

# need COMMAND WHAT_TO_INSTALL
need() {
  command -v "$1" >/dev/null || fail "$1 is not on PATH: install $2"
}
