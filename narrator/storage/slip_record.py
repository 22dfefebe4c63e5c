"""A set of slips as text, for the device's register and for a game's journal."""

import json
from dataclasses import asdict
from typing import Any

from narrator.script.secrets.codes.slips import CODES, VERSION, Omen, SlipSet
from narrator.storage.records import as_record


def describe(slips: SlipSet) -> dict[str, Any]:
    """Everything but the key. The names of its fields are the stored keys, so they must never change."""
    return {"version": VERSION, **{name: value for name, value in asdict(slips).items() if name != "key"}}


def rebuild(stored: Any, key: bytes) -> SlipSet:
    """Raises ValueError, KeyError or TypeError if the record is damaged, or comes from a later release."""
    slips = as_record({**stored, "key": key}, SlipSet)
    if not (
        slips
        and stored["version"] == VERSION
        and min(slips.number, slips.seats, slips.codes_a_night) > 0
        and slips.seats < len(CODES)
        and len(slips.roles) <= len(slips.deal_words)
        and len(slips.omen_words) == len(Omen)
    ):
        raise ValueError("not a set of slips")
    return slips


def to_journal(slips: SlipSet) -> str:
    """With the key, so that a saved game needs nothing else on the device."""
    return json.dumps({**describe(slips), "key": slips.key.hex()})


def from_journal(text: str) -> SlipSet:
    stored = json.loads(text)
    return rebuild(stored, bytes.fromhex(stored["key"]))
