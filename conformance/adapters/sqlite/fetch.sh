# shellcheck shell=bash disable=SC2154 # The runtime's install sets the variables.
# A path is the shell itself, under the name sqlite3.
if [[ $kind == path ]]; then
  [[ $wanted == */sqlite3 ]] || fail "$wanted is not a program named sqlite3"
  link_program "$wanted"
else
  conda_release "25 MB"
  link_program "$conda_prefix/bin/sqlite3"
fi
