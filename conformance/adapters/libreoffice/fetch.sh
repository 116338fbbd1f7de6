# shellcheck shell=bash disable=SC2154
# Finds LibreOffice, and a Python that can talk to it. Sourced by runtimes/engine/install.

if [[ $kind == path ]]; then
  office=$wanted
elif [[ $wanted == system ]]; then
  office=$(command -v soffice || command -v libreoffice) ||
    fail "This needs LibreOffice Calc: install it (Debian 12: libreoffice-calc-nogui python3-uno, about 280 MB)"
else
  fail "LibreOffice $wanted cannot be fetched: install it, and name its folder with libreoffice@./PATH"
fi

[[ -d $office ]] || office=$(dirname "$(realpath "$office")")
[[ ! -d $office/program ]] || office=$office/program
[[ -x $office/soffice.bin ]] || fail "$office has no soffice.bin: name the folder that LibreOffice is installed in"
[[ -e $office/libsclo.so ]] || fail "The LibreOffice in $office lacks Calc (Debian 12: libreoffice-calc-nogui)"
link_program "$office/soffice.bin"
echo "$office/libsclo.so" >library-files

# Any release of the bridge can talk to any LibreOffice.
for python in /usr/bin/python3 python3 ""; do
  [[ $python ]] || fail "This needs LibreOffice's bridge to Python: install it (Debian 12: python3-uno)"
  if "$python" -I -c 'import uno; uno.getComponentContext()' &>/dev/null; then break; fi
done

cp "$adapter/server.sh" .
"$python" -E -s -c 'import office; office.save_profile()' || fail "The LibreOffice in $office does not start"
