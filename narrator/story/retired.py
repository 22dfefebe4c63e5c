"""Cues that were released, and are no longer said. A story or a language that words one still opens."""

RETIRED_CUES = frozenset(
    """
    cups.again cups.gang cups.gang_top cups.gone cups.marker cups.only_top cups.restack cups.restack_again
    cups.role cups.role_top cups.tidy deal.hearts guide.dawn guide.dawn_sealed host.gang host.if_healed
    host.if_saved host.if_scared host.offer host.strike host.takes_over how.cup how.heal how.heal_token
    how.link how.look_and_cup how.not_poison how.peek_and_cup how.point how.stack how.token how.token_again
    kit.cups kit.hearts kit.marker kit.seats kit.slips kit.stack lovers.slips lovers.slips_back props.cups
    props.cups_why props.hearts props.stacks props.stacks_listed rehearsal.dawn rehearsal.tidy seats.by_hand
    lobby.same_table lobby.needs_props setup.something_else setup.spare_slips
    page.joined page.type_here page.you_are
    """.split()  # noqa: SIM905
)
