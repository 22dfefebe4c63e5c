"""Cues that were released, and are no longer said. A story or a language that words one still opens."""

RETIRED_CUES = frozenset(
    """
    props.cups_why seats.by_hand
    lobby.same_table lobby.needs_props setup.something_else
    """.split()  # noqa: SIM905
)
