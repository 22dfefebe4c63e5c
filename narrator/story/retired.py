"""Cues that were released, and are no longer said. A story or a language that words one still opens."""

RETIRED_CUES = frozenset(
    """
    props.cups_why seats.by_hand
    """.split()  # noqa: SIM905
)
