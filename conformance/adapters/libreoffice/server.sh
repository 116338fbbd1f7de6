# shellcheck shell=bash
# server.sh PIPE PIPE COMMAND...
# Runs LibreOffice until SIGTERM, and removes the sockets of its two pipes. It makes them in /tmp,
# or failing that in /var/tmp, whatever TMPDIR says.

umask 077 # Whoever can open a pipe can run code.
sockets=({/tmp,/var/tmp}/"OSL_PIPE_${UID}_"{"$1","$2"})
shift 2
stop() {
  kill -KILL $!
  wait
  rm -f -- "${sockets[@]}"
}
trap stop EXIT

# With status 81 it asks to be started again, as it does after making a profile.
while true; do
  "$@" &
  wait $!
  (($? == 81)) || break
done
