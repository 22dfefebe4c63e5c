"""A model of a real table: cards, scraps, and players who do just what each spoken instruction says.

It knows nothing of the rules. Players are told only whom they would like to choose.
"""

from collections import defaultdict

from narrator.script.steps import Clock, Say


class CardTable:
    def __init__(self):
        self.sideways, self.in_centre, self.markers, self.pockets = set(), set(), {}, set()
        # Under each seat's card: (which end, whose).
        self.scraps = defaultdict(set)
        # What each instruction meant when it was given in full, for the reminders.
        self.remembered = {}
        self.new_night({})

    def new_night(self, wishes):
        """`wishes` has a list of seats for each role and effect, and for ("gang", "strike")."""
        self.wishes, self.awake, self.target, self.pointed = wishes, None, [], set()
        # By who saw it: (what, of which seat).
        self.seen = defaultdict(set)

    def hear(self, step):
        lines = step.opening if isinstance(step, Clock) else [step] if isinstance(step, Say) else ()
        # Players hear an instruction out before they move.
        for line in sorted(lines, key=lambda line: line.cue != "how.own_end"):
            topic, _, what = line.cue.removesuffix("_brief").partition(".")
            if line.cue == "then.strike":
                self._wake("gang", "again")
            elif topic in ("wake", "then"):
                self._wake(line.facts.get("role", "gang"), "strike" if what == "gang" else what)
            elif topic == "sleep":
                self.pointed.discard(self.awake)
                self.awake = None
            else:
                getattr(self, f"_{topic}_{what}", lambda **_: None)(**line.facts)

    def _wake(self, who, does):
        if does == "again":
            self.does, self.target = does, self.wishes.get((who, does), [])
            return
        self.awake, self.does, self.target = who, does, self.wishes.get((who, does), [])
        # Unless they have pointed already, whatever they now see may change their mind.
        when = "after choosing" if who in self.pointed or does == "scrap" else "before choosing"
        self.seen[who] |= {(f"sideways {when}", seat) for seat in self.sideways}
        self.seen[who] |= {(f"spare {when}", colour) for colour in self.in_centre}
        self.seen[who] |= {("marker", role) for role in self.markers}
        if does == "scrap":
            for seat, scraps in self.scraps.items():
                for end, _ in [scrap for scrap in scraps if scrap[1] == who]:
                    scraps.remove((end, who))
                    has_own_end = self.remembered.get("own end")
                    self.seen[who] |= {
                        ("scrap", seat) for other, _ in scraps if other == end or not has_own_end
                    }
            self.target = self.wishes.get((who, "protect"), [])
        elif action := self.remembered.get((who, does)):
            action()

    def _always(self, action):
        """Said once, and done at this call from then on."""
        if (self.awake, self.does) not in self.remembered:
            self.remembered[self.awake, self.does] = action
            action()

    def _how_choose_blind(self, role):
        self.pointed.add(role)

    def _how_own_end(self):
        self.remembered["own end"] = True

    def _how_peek(self, what="card"):
        def peek():
            for seat in self.target:
                self.seen[self.awake].add((what, seat))
                if what == "card" and self.scraps[seat]:
                    self.seen[self.awake].add(("scrap", seat))

        self._always(peek)

    def _how_look(self):
        self._how_peek("look card")

    def _how_marker(self):
        self._always(
            lambda: self.markers.update(dict.fromkeys([self.awake] * len(self.target), *self.target))
        )

    def _how_scrap(self, end="middle"):
        self.remembered[self.awake, "end"] = end
        for seat in self.target:
            self.scraps[seat].add((end, self.awake))

    def _how_scrap_inner(self):
        self._how_scrap("inner")

    def _how_scrap_outer(self):
        self._how_scrap("outer")

    def _how_scrap_again(self):
        self._how_scrap(self.remembered[self.awake, "end"])

    def _how_love(self):
        self._how_scrap()

    def _lovers_feel(self):
        self.pockets = {seat for seat in self.scraps if self.scraps[seat]}
        self.scraps.clear()

    def _how_turn(self):
        self.sideways.update(self.target)

    def _how_slide(self):
        self.found = {end for seat in self.target for end, _ in self.scraps[seat]}
        self.was_sideways = set(self.sideways)
        if self.found:
            self.seen[self.awake].add(("scrap", *self.target))
        if self.remembered.get((self.awake, "markers stop")):
            self._how_marker_stops()
        if not self.found:
            self._how_turn()

    _how_slide_again = _how_slide

    def _how_marker_stops(self):
        self.remembered[self.awake, "markers stop"] = True
        if set(self.target) & set(self.markers.values()):
            self.found.add("marker")
            self.sideways = set(self.was_sideways)

    def _how_spare(self):
        self.in_centre |= {"only"} if self.found else set()

    def _how_spares(self):
        self.in_centre |= {"black" if "inner" in self.found else "red"} if self.found else set()

    _how_spare_again, _how_spares_again, _how_poison = _how_spare, _how_spares, _how_turn

    def _how_straighten(self):
        self.sideways -= set(self.target)

    def _dawn_spares_back(self, count):
        self.in_centre.clear()

    def _dawn_marker(self):
        self.markers.clear()

    def answer(self, question):
        """None for a question that isn't about what lies on the table."""
        match question.id:
            case "dawn.gone":
                assert not any(self.scraps.values()), "a scrap would be found by day"
                gone, self.sideways = sorted(self.sideways), set()
                return " ".join(map(str, gone)) or "nobody"
            case "dawn.whose_marker":
                return str(self.markers.get(question.role, "nobody"))
            case "dawn.spare":
                return "yes" if self.in_centre else "no"
            case "dawn.spares":
                return "both" if len(self.in_centre) == 2 else min(self.in_centre, default="neither")
        return None
