"""The ways in which a table can keep its secrets."""

from enum import StrEnum


class Way(StrEnum):
    CARDS = "cards"
    # Cards, and one more person, who doesn't play and watches the night.
    HOST = "host"
    KEYPAD = "keypad"
    # A keypad with no screen, which replies with a light.
    LIGHT = "light"
    CODES = "codes"
    PHONES = "phones"

    @property
    def knows_roles(self) -> bool:
        """Otherwise the narrator learns a role only when its card is turned over."""
        return self not in (Way.CARDS, Way.HOST)

    @property
    def has_keys(self) -> bool:
        return self in (Way.KEYPAD, Way.LIGHT)
