"""The real server and pages, shown any moment of a game without playing up to it."""

from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle, islice

from narrator.hosting.lobby.showing import describe
from narrator.hosting.offer import Offer
from narrator.hosting.ports import (
    Asked,
    CardText,
    PhoneCards,
    PhoneTurns,
    Player,
    Said,
    Sayable,
    Staged,
    Status,
    Tick,
    TurnText,
    Undoable,
)
from narrator.hosting.seating import key_of
from narrator.rules.events import Counted
from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.public_view import Departure, Left, Phase, Scene
from narrator.script.steps import Kind
from narrator.ui.keyboard import LineKeyboard
from narrator.ui.web.address import Listener
from narrator.ui.web.port import WebPort
from tests.games import story
from tests.ui.web.served import until

FIRST = """Alexandra Christopher Maximiliano Bartholomew Anastasia
Guadalupe Konstantin Wilhelmina Oluwaseun Mohammed"""
LONG_NAMES = [f"{first} {last}" for first in FIRST.split() for last in ("K", "M", "Fernández")]
VERBS = ("pause", "undo", "repeat", "more_time", "skip")
LONG_LINE = (
    "Smoke rises from the chimneys, and nobody has fed the hens next door. One of your neighbours has no "
    "appetite for breakfast. You have three minutes to talk."
)
WITCH = CardText(
    "witch",
    ("Your side: the village.", "You can save the pack's victim, once. You can poison a player, once."),
    ("You are in love with Christopher Fernández. If one of you goes, so does the other.",),
)


@contextmanager
def staged(names, title="werewolf"):
    stage = Stage(names, story(title) if isinstance(title, str) else title)
    try:
        yield stage
    finally:
        stage.pages.close()


class Stage:
    """Each of `MOMENTS` is a method, and follows from the one before."""

    MOMENTS = ("joining", "deal", "night", "dawn", "death", "ballot", "tally", "card", "over", "lobby")

    def __init__(self, names, story):
        self.names, self.story, self.seats = tuple(names), story, tuple(range(1, len(names) + 1))
        self.keyboard = LineKeyboard(can_end=False)
        self.pages = WebPort(story, self.keyboard, lambda _: None, Listener(("127.0.0.1", 0)))
        self.serving = self.pages.serve(phones=True)
        self.roles = list(islice(cycle(story.rulebook.roles), len(names)))
        self.held = WITCH if "witch" in story.rulebook.roles else replace(WITCH, role=self.roles[3])
        self.scene, self._marks = Scene(alive=self.seats), 0
        self.pages.seats.open(story)
        for seat, name in enumerate(names, 1):
            self.pages.seats.join(story, name, None, key_of(f"{seat:022}"))

    def link(self, seat):
        return f"http://{self.serving.address}/seat/{seat:022}"

    def show(self, *news):
        for item in news:
            self.pages.show(item)

    def wait_for(self, *pages):
        """Until each shows all that has been shown so far."""
        self._marks += 1
        seconds = self.pages.view.public.seconds
        self.show(Tick(600 + self._marks, 0, False))
        for shows in (
            f"clock.textContent.includes('10:{self._marks:02}')",
            "!clock.textContent.includes('10:')",
        ):
            for page in pages:
                until(lambda page=page, shows=shows: page.evaluate(shows))
            self.show(Tick(seconds, 0, False))

    def end_round(self):
        self.show(PhoneTurns(), Tick(None, 0, False))

    def say(self, text, cue="day.breaks"):
        self.show(Said("all", cue, text))

    def change(self, heading, **changes):
        self.scene = scene = replace(self.scene, **changes)
        players = tuple(Player(seat, name, seat in scene.alive) for seat, name in enumerate(self.names, 1))
        winners = tuple(seat for seat, role in scene.shown.items() if role != "werewolf")
        self.show(
            Status(self.story.title, heading, scene.dark, players, scene.phase),
            Staged(
                self.names,
                tuple(Counter(self.roles[:14]).items()),
                scene,
                winners if scene.phase is Phase.OVER else (),
            ),
            Sayable((), "narrator", tuple(self.story.language.commands[verb][0] for verb in VERBS)),
            Undoable(True),
        )

    def ask_for_seats(self, kind):
        choices = (*map(str, self.scene.alive), "nobody")
        self.show(Asked("all", "dawn.who", choices, labels=choices, kind=kind))

    def round(self, number, line, choices, waiting=None):
        turns = {seat: TurnText((line,), choices) for seat in self.scene.alive}
        self.show(PhoneTurns(number, turns, waiting))

    def joining(self):
        self.say('Check that the seats go clockwise. Then say "ready", or tap Start.')
        self.show(Asked("all", "phones.start", ("done",), labels=("ready",)))

    def deal(self):
        self.pages.seats.close()
        self.change("The deal", phase=Phase.DEAL)
        self.say("Your cards are dealt. Shield your phone, and hold the button to see your role.")
        self.show(PhoneCards(dict.fromkeys(self.seats, self.held)))
        self.round("1", "Hold your card to see your role. Then tap Ready.", ("done",), self.seats[1:])

    def night(self):
        self.change("Night 1", phase=Phase.NIGHT, number=1, dark=True)
        self.say("The village falls asleep. Somewhere a wolf wakes. Choose now. You have 20 seconds.")
        self.round("2", "Choose someone to poison, or nobody.", (*map(str, self.seats[1:]), "nobody"))
        self.show(Tick(18, 0, False))

    def dawn(self):
        self.end_round()
        self.change("Day 1", phase=Phase.DAY, dark=False)
        self.say("Morning comes. Whose cards are sideways?")
        self.ask_for_seats(Kind.SEATS)

    def death(self):
        gone = (Departure(3, Left.AT_NIGHT, 1), Departure(4, Left.OF_GRIEF, 1))[: 1 + (len(self.seats) > 5)]
        alive = tuple(seat for seat in self.seats if seat not in (d.seat for d in gone))
        self.show(Asked("all", "none", ()))
        self.change(
            "Day 1", alive=alive, departures=gone, shown={d.seat: self.roles[d.seat - 1] for d in gone}
        )
        self.say(LONG_LINE)
        self.show(Tick(170, 0, False))

    def ballot(self):
        self.say("Vote on your phones. You have 45 seconds. Then every vote is shown.")
        choices = (*map(str, self.scene.alive), "nobody")
        self.round("3", "Who should leave? Tap a name, and confirm.", choices, self.scene.alive[::2])

    def tally(self):
        alive, nominees = self.scene.alive, self.scene.alive[: 2 + len(self.seats) // 8]
        voters = {seat: alive[place + 1 :: len(nominees)] for place, seat in enumerate(nominees)}
        self.end_round()
        self.change("Day 1", counts=tuple(Counted(seat, len(by), by) for seat, by in voters.items()))
        self.say(f"{self.names[0]} has the most votes.")

    def card(self):
        roles = tuple(self.story.rulebook.roles)
        self.change("Day 1", counts=())
        self.say(f"{self.names[0]}, show your card. What is it?")
        self.show(Asked("all", "card", roles, labels=tuple(map(self.story.role_name, roles)), kind=Kind.ROLE))

    def over(self):
        self.change("The end", phase=Phase.OVER, shown={seat: self.roles[seat - 1] for seat in self.seats})
        self.say("The last wolf is gone, and the hens sleep soundly. The village wins!", "end.win")
        self.say("Here is what really happened.", "recap.opens")
        for night in range(1, 6):
            self.say(f"Night {night}.", "recap.night")
            for name in self.names[:3]:
                self.say(f"The werewolves got {name}, a villager.", "recap.gang_struck")
        self.say("The village has won two games, and the werewolves one.", "score.side")
        self.say("Same again?")
        self.offer()
        self.show(Asked("all", "lobby.again", ("yes", "no"), labels=("yes", "no")))

    def offer(self):
        stories = tuple(map(story, ("classic", "forest", "pirates", "sport", "vampires", "werewolf")))
        deck, roles = (
            dict.fromkeys(self.roles[:4], 2),
            tuple(self.story.rulebook.roles)[:-1],
        )
        score = {name: len(name) % 3 + 1 for name in self.names[:20]}
        timers, ways = (
            (("discussion", 180), ("window", 12), ("defence", 20)),
            (Way.CARDS, Way.CODES, Way.PHONES),
        )
        news = Offer(
            stories, self.story, self.names, Way.PHONES, score, deck, roles, tuple(deck), town_share=0.48
        )
        setup = make_setup(self.story.rulebook, len(self.names))
        about = {role: describe(self.story, setup, role) for role in (*deck, *roles)}
        self.show(replace(news, timers=timers, ways=ways, about=about))

    def lobby(self):
        self.show(Status("Another story", "Setting up", False, ()))
        self.say("Two werewolves, a seer, a witch and a hunter, with phones.")
        self.say("Shall I deal?")
        self.show(Asked("all", "setup.deal", ("yes", "no"), labels=("yes", "no")))
