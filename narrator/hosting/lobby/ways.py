"""Which ways of keeping secrets a table can use: it must have the props, and they must carry its game."""

from collections.abc import Callable, Mapping

from narrator.errors import BadInput
from narrator.hosting.lobby.choices import GameChoices
from narrator.hosting.ports import Ports
from narrator.rules.rulebook import STANDARD
from narrator.script.plan import Plan, SecretsMode, check_plan, way_of
from narrator.storage.slip_sets import has_unused_set
from narrator.storage.table_settings import HOST

# Whether the props are there, for each way, in the order in which the narrator offers and falls back on them.
# A way also needs the cues `setup.way_WAY` and `lobby.offer_WAY`, its words among the language's `answers`,
# and the sentences `way=WAY`; one that can be missing needs `setup.no_WAY`.
HAS_PROPS: Mapping[str, Callable[[GameChoices, Ports], bool]] = {
    SecretsMode.CARDS.value: lambda choices, ports: True,
    HOST: lambda choices, ports: True,
    SecretsMode.KEYPAD.value: lambda choices, ports: ports.has_keypad,
    SecretsMode.CODES.value: lambda choices, ports: has_unused_set(choices.story, choices.setup()),
    SecretsMode.PHONES.value: lambda choices, ports: bool(ports.pages and ports.pages.has_network()),
}


def carries(way: str, choices: GameChoices, ports: Ports) -> bool:
    """Whether this deck and these rules can be played that way."""
    tried = choices.with_way(way)
    kept = way_of(tried.secrets, tried.host, ports.has_screen)
    try:
        check_plan(Plan("", tried.setup(), tried.names, kept, 0))
    except BadInput:
        return False
    return True


def open_ways(choices: GameChoices, ports: Ports) -> list[str]:
    # Programs count on the first release's questions, which one more way would add to.
    offered = [way for way in HAS_PROPS if choices.preset != STANDARD or way != SecretsMode.PHONES]
    return [way for way in offered if carries(way, choices, ports) and HAS_PROPS[way](choices, ports)]


def with_an_open_way(choices: GameChoices, ports: Ports) -> GameChoices:
    """The table's own way if it will do, or if nothing else will."""
    if carries(choices.way, choices, ports) and HAS_PROPS[choices.way](choices, ports):
        return choices
    return next((choices.with_way(way) for way in open_ways(choices, ports)), choices)
