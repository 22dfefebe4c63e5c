#!/bin/sh
# Rewrites requirements/, the lock files for Linux, from pyproject.toml. Needs uv. Add --upgrade for newer releases.
set -eu
cd "$(dirname "$0")/.."
lock() {
  # pyobjc is for macOS, and its markers make some releases of pip fail on a Linux kernel's version number.
  echo pyobjc | uv pip compile pyproject.toml --excludes /dev/stdin \
    --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate "$@"
}
lock --output-file requirements/play.txt "$@"
lock --extra test --constraints requirements/play.txt --output-file requirements/test.txt "$@"
