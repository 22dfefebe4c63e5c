#!/bin/sh
# Installs whatever is missing, then runs `narrator` with the same arguments.
set -eu
here=$(dirname "$(readlink -f "$0")")
sh "$here/tools/install.sh" play
exec "$here/.venv/bin/narrator" "$@"
