"""What is fixed before the deal: rulebook, options and deck. A game that can't be played is refused here."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from narrator.errors import BadInput
from narrator.rules.calls import Call, plan_calls
from narrator.rules.effects import Ability, Stage
from narrator.rules.ending import winner
from narrator.rules.options import Options, choose_options
from narrator.rules.roles import Role
from narrator.rules.rulebook import DEFAULT_PRESET, PRESETS, GangStrike, Rulebook
from narrator.suggestions import suggest


@dataclass(frozen=True)
class Setup:
    rulebook: Rulebook
    options: Options
    # The roles in play and how many of each, in the rulebook's order.
    deck: Mapping[str, int]

    @cached_property
    def players(self) -> int:
        return sum(self.deck.values()) - len(self.rulebook.middle)

    @cached_property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(1, self.players + 1))

    @cached_property
    def cards(self) -> tuple[str, ...]:
        return tuple(role for role, count in self.deck.items() for _ in range(count))

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        """A game of one night has calls of its own kind, in `one_night/night.py`."""
        return () if self.rulebook.one_night else plan_calls(self.rulebook, self.options, self.deck)

    @cached_property
    def links(self) -> tuple[Call, ...]:
        """The calls that make a couple."""
        return tuple(call for call in self.calls if call.completes and call.does is Ability.LINK)

    @cached_property
    def roles(self) -> tuple[Role, ...]:
        """Those in the deck, and those that they can become."""
        return tuple(self.rulebook.roles[name] for name in self.rulebook.reachable(self.deck))

    @cached_property
    def changing(self) -> tuple[Role, ...]:
        return tuple(role for role in self.roles if role.becomes or role.takes_a_role)

    @cached_property
    def takers(self) -> tuple[str, ...]:
        """The roles whose player may come to have any other."""
        return tuple(role.name for role in self.roles if role.takes_a_role)

    @cached_property
    def anyone_may_change(self) -> bool:
        return any(call.effect.stage in (Stage.INFECT, Stage.CONVERT) for call in self.calls)

    @cached_property
    def anyone_may_join(self) -> bool:
        """Whether the gang can get a member who was dealt any card at all."""
        in_gang = self.rulebook.in_gang
        return any(call.does is Ability.INFECT or (call.gives and in_gang(call.gives)) for call in self.calls)

    @cached_property
    def sensing(self) -> tuple[Role, ...]:
        return tuple(role for role in self.roles if role.senses)

    def known_deck(self, shown: Collection[str] = ()) -> Mapping[str, int]:
        """As the narrator tells it. A dupe with no real one beside it would know itself from the list."""
        known: Counter[str] = Counter()
        for name, count in self.deck.items():
            known[name if name in shown or self.told(name) in self.deck else self.told(name)] += count
        return known

    @cached_property
    def winner(self) -> Callable[[tuple[tuple[str, int], ...], bool, tuple[str, ...]], str | None]:
        """`ending.winner`, remembered, since bots come to the same few counts again and again."""
        return lru_cache(4096)(lambda living, *rest: winner(self.rulebook, self.options, dict(living), *rest))

    @cached_property
    def calls_on(self) -> Callable[[int], tuple[Call, ...]]:
        """Those that are due on a night, whoever is left."""
        return cache(lambda night: tuple(call for call in self.calls if call.is_due(night, self.options)))

    def told(self, role: str) -> str:
        """What a player with this role is told that they are."""
        return self.rulebook.roles[role].believes or role

    @cached_property
    def gang_cards(self) -> tuple[str, ...]:
        """The roles whose player is in the gang, or may come to be."""
        roles, in_gang = self.rulebook.roles, self.rulebook.in_gang
        return tuple(n for n in self.deck if in_gang(n) or in_gang(roles[n].becomes or n) or n in self.takers)

    @cached_property
    def gang_size(self) -> int:
        """At the deal. Its team may be larger, by helpers who don't wake with it."""
        return sum(count for role, count in self.deck.items() if self.rulebook.in_gang(role))

    @property
    def has_leader(self) -> bool:
        return self.rulebook.gang.leader in self.deck

    def shoots_blind(self, call: Call) -> bool:
        return call.gang and self.rulebook.gang.strike is GangStrike.BLIND

    def dealt_among(self, teams_and_roles: tuple[str, ...]) -> list[str]:
        return [name for name in self.deck if self.rulebook.roles[name].is_among(teams_and_roles)]

    def team_size(self, team: str) -> int:
        return sum(count for role, count in self.deck.items() if self.rulebook.roles[role].team == team)


def make_setup(
    rulebook: Rulebook,
    players: int,
    roles: Mapping[str, int] | None = None,
    rules: Mapping[str, str] | None = None,
    deal: Sequence[str] | None = None,
    preset: str = DEFAULT_PRESET,
) -> Setup:
    if preset not in PRESETS:
        raise BadInput(f"There is no preset {preset!r}: use {' or '.join(PRESETS)}.")
    check_player_count(rulebook, players)
    defaults = rulebook.under(preset)
    options = choose_options(defaults, rules or {})
    usual = _fill(rulebook, players, defaults.decks[max(size for size in defaults.decks if size <= players)])
    deck = usual if roles is None else _fill(rulebook, players, _with_leader(rulebook, roles))
    if deal is not None:
        if len(deal) != players + len(rulebook.middle):
            cure = f"give one for each seat{', and then three for the middle' if rulebook.middle else ''}."
            raise BadInput(f"The deal has {len(deal)} roles for {players} players: {cure}")
        dealt = _fill(rulebook, players, Counter(deal))
        if roles is not None and _with_leader(rulebook, dealt) != deck:
            raise BadInput("The deal holds other cards than the deck: give --deal or --roles, not both.")
        deck = dealt
    if rulebook.fixed_deck and deck != usual:
        cards = ",".join(f"{role}={count}" for role, count in usual.items())
        raise BadInput(f"The {rulebook.name} rulebook is played with one deck only: use {cards}.")
    if rulebook.one_night:
        if not any(map(rulebook.in_gang, deck)):
            raise BadInput(f"With this deck there is nobody to find: add a {rulebook.gang.member}.")
        if options.vote == "hands":
            raise BadInput("In a game of one night all vote at once: use vote=point or vote=phones.")
    elif won := winner(rulebook, options, deck):
        cure = "add a" if won == rulebook.town else "use fewer of"
        culprit = rulebook.gang.member if won == rulebook.town else "its roles"
        raise BadInput(f"With this deck the {won} side has won before the game starts: {cure} {culprit}.")
    return Setup(rulebook, options, deck)


def check_player_count(rulebook: Rulebook, players: int) -> None:
    fewest, most = rulebook.fewest_players, rulebook.most_players
    if not fewest <= players <= most:
        wanted = f"exactly {most}" if fewest == most else f"{fewest} to {most}"
        raise BadInput(f"The {rulebook.name} rulebook can't seat {players} players: play with {wanted}.")


def _with_leader(rulebook: Rulebook, roles: Mapping[str, int]) -> dict[str, int]:
    leader, member = rulebook.gang.leader, rulebook.gang.member
    counts = dict(roles)
    if leader and counts.get(member) and not counts.get(leader):
        counts |= {leader: 1, member: counts[member] - 1}
    return {role: count for role, count in counts.items() if count or role != member}


def _fill(rulebook: Rulebook, players: int, roles: Mapping[str, int]) -> dict[str, int]:
    _check_names(rulebook, roles)
    for name, count in roles.items():
        if count > 1 and rulebook.is_unique(name):
            raise BadInput(f"A deck can't hold {count} of {name}, who has one card: use {name}=1.")
        if 0 < count < rulebook.roles[name].fewest:
            raise BadInput(f"A deck can't hold just one {name}, who would have nobody to meet: use {name}=2.")
    spare = players + len(rulebook.middle) - sum(roles.values())
    if spare < 0:
        table = f"{players} players{' and the middle' if rulebook.middle else ''}"
        raise BadInput(f"The deck has {sum(roles.values())} cards for {table}: take {-spare} out.")
    counts = {**roles, rulebook.plain: roles.get(rulebook.plain, 0) + spare}
    return {name: counts[name] for name in rulebook.roles if counts.get(name)}


def _check_names(rulebook: Rulebook, names: Iterable[str]) -> None:
    for name in names:
        if name not in rulebook.roles:
            cure = suggest(name, rulebook.roles, "see the manual's page on the rules.")
            raise BadInput(f"The {rulebook.name} rulebook has no role {name!r}: {cure}")
