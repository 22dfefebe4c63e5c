"""The failures that a user is told about, each as a sentence with the cause and the cure."""


class NarratorError(Exception):
    """Something outside the user's input went wrong. Exit status 1."""


class BadInput(NarratorError):
    """The user's command, file or choice can't be used. Exit status 2."""
