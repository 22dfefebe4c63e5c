#!/bin/sh
# Installs whatever is missing, then runs every test but the soaks. With arguments, runs pytest with those.
set -eu
cd "$(dirname "$(readlink -f "$0")")"
sh tools/install.sh test
PATH=$PWD/.venv/bin:$PATH
[ $# = 0 ] || exec python -m pytest -m "slow or not slow" "$@"

# Once, here, and not by every test that needs them at the same moment.
python -c 'from tests.whole_games.table import fetch_models; fetch_models()'

status=0
# One worker more than there are cores, since some tests wait for a terminal or a browser.
python -m pytest -m "not realtime and not soak" -n $(($(nproc) + 1)) --dist worksteal || status=1
# Sound through PortAudio can't wait for the processor, so these few have the machine to themselves.
python -m pytest -m "realtime and not soak" -n 5 --dist loadgroup \
  $(grep -rl '^@in_room' tests --include 'test_*.py') || status=1
exit $status
