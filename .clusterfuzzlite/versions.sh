# shellcheck shell=sh disable=SC2034
# The Dockerfile installs these, and tests/oss-fuzz builds with them.
FMT_VERSION=11.1.4
JSON_VERSION=3.11.3
