"""`python -m narrator`."""

from narrator.cli.main import run

run()
