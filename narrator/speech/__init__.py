"""Recognisers, voices, the mixer and the sound card. Knows nothing of Mafia."""

import os

# onnxruntime, which Piper imports, reports to its makers unless this is set first. Workers inherit it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
