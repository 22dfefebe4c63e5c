"""A plan of the first format, as the present one holds it."""

from typing import Any

# The first release stored only some options, and these are the values that it played the others by.
_OPTIONS = {
    "night": "called",
    "ballot": 45,
    "trial": False,
    "mayor": False,
    "first_vote": True,
    "duel": "plays",
    "last_word_for": "all",
    "defence": 20,
    "boxed": False,
}
_ACTION_KEYS = ("does", "finds", "scares", "marker")


def upgraded_plan(stored: dict[str, Any]) -> dict[str, Any]:
    setup, rulebook = stored["setup"], stored["setup"]["rulebook"]
    way = "light" if stored["secrets"] == "keypad" and not stored["has_screen"] else stored["secrets"]
    roles = {name: _with_actions(role) for name, role in rulebook["roles"].items()}
    return {
        **_without(stored, "secrets", "host", "has_screen", "script"),
        "way": "host" if stored["host"] else way,
        "setup": {
            "deck": setup["deck"],
            "options": _OPTIONS | _without(setup["options"], "pace", "cups"),
            "rulebook": {
                **rulebook,
                "roles": roles,
                "options": _without(rulebook["options"], "pace", "cups"),
            },
        },
    }


def _with_actions(role: dict[str, Any]) -> dict[str, Any]:
    """The first release kept a role's one action among the role's own keys."""
    if "actions" in role:
        return role
    action = {key: role[key] for key in _ACTION_KEYS}
    return {**_without(role, *_ACTION_KEYS), "actions": [action] if action["does"] else []}


def _without(stored: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in stored.items() if key not in keys}
