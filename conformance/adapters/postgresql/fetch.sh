# shellcheck shell=bash disable=SC2154 # The runtime's install sets the variables.
# A path is the prefix of an installation, such as /usr/lib/postgresql/15.
if [[ $kind == path ]]; then
  prefix=$wanted
else
  conda_release "170 MB"
  prefix=$conda_prefix
fi
for name in initdb postgres psql; do link_program "$prefix/bin/$name"; done

((EUID != 0)) || need setpriv "util-linux, since PostgreSQL does not run as root"
echo "Making a database"
"$python" -E -s -c 'import server; server.make_template()' || fail "initdb failed"
