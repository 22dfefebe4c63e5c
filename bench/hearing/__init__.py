"""The hearing benchmark. Run it as `python -m bench.hearing FOLDER`."""
