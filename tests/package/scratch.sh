# shellcheck shell=bash
# Sourced by each test: it starts in an empty folder, with nothing to say where csvtrip's data is.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset CSVTRIP_DATA

fail() {
  echo "$*" >&2
  exit 1
}
