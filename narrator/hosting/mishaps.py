"""What a host does when the table slips up. Nothing here changes the game until the table has agreed."""

from narrator.hosting.commands import GameCommands, Redeal, Undo, repeats_time
from narrator.hosting.ports import Wipe
from narrator.rules.ways import Way
from narrator.script.asking import seat_choices, to_seat
from narrator.script.corrections import before_last_night, correction
from narrator.script.playthrough import Playthrough
from narrator.script.public_view import Phase
from narrator.script.steps import NOBODY, Ask, Kind, Say, aloud, whisper
from narrator.script.topics import Inquiry, Topic
from narrator.understanding.commands import Command, Verb

_REMEDIES = (Verb.REDEAL, Verb.REMOVE, Verb.CONTINUE)


class Corrected(Undo):
    """`earlier` is the game with an answer put right, and what follows from that is still to be told."""


class CopingCommands(GameCommands):
    def _cope(self, mishap: Inquiry) -> None:
        game = self._current()
        if self._mid_line:
            self.say(aloud("command.not_now"))
            return
        match mishap.topic:
            case Topic.SAW_CARD | Topic.MISDEAL if not game.scene.result:
                self._spoilt(game, mishap)
            case Topic.FORGOT_ROLE:
                self._look_again(game, mishap)
            case Topic.NOT_READY:
                self._go_back(game, is_unready=True)
            case Topic.WRONG_REPORT:
                self._put_right(game, mishap)
            case Topic.MISSED_TURN:
                self._call_again(game)
            case Topic.LATE_ARRIVAL:
                if self._confirm(aloud("mishap.newcomer")):
                    self.say(aloud("mishap.next_game"))
                    self.note_arrival()
            case _:
                super()._cope(mishap)

    def _spoilt(self, game: Playthrough, mishap: Inquiry) -> None:
        if not game.scene.nights_told:
            self._offer_new_deal(aloud("mishap.deal_again"))
            return
        forms = {verb.value: game.story.language.commands[verb] for verb in _REMEDIES}
        remedy = self._ask(Ask(aloud("mishap.choose"), tuple(forms), forms=forms))
        if remedy == Verb.REDEAL:
            self._carry_out(Command(Verb.REDEAL), typed=False)
        elif remedy == Verb.REMOVE and (seat := self._ask_who(game, aloud("mishap.remove_whom"))):
            self._carry_out(Command(Verb.REMOVE, seat), self._was_typed)
        else:
            self.say(aloud("command.play_on"))

    def _offer_new_deal(self, line: Say) -> None:
        if self._confirm(line, "redeal"):
            raise Redeal

    def _look_again(self, game: Playthrough, mishap: Inquiry) -> None:
        way, is_dealt = game.plan.way, game.scene.phase is not Phase.SETUP
        if way is Way.PHONES:
            self.say(aloud("mishap.look_phone"))
        elif game.plan.deal is None and game.plan.setup.rulebook.one_night and game.scene.number:
            self._offer_new_deal(aloud("mishap.card_may_have_moved"))
        elif game.plan.deal is None:
            self.say(aloud("mishap.look_card"))
        elif not is_dealt:
            self.say(aloud("mishap.before_deal"))
        elif way is Way.CODES:
            # Each word was said aloud at the deal, and means something only on its player's own slip.
            words = {s.facts["player"]: s for s in game.steps if isinstance(s, Say) and s.cue == "codes.word"}
            for line in (aloud("mishap.look_slip"), *(words[seat] for seat in game.scene.alive)):
                self.say(line)
        elif seat := self._ask_who(game, aloud("mishap.look_who")):
            self._show_role(seat, game.plan.deal[seat - 1])

    def _show_role(self, seat: int, role: str) -> None:
        """As at the deal: the role that was dealt, for a fixed time."""
        if not self._confirm(aloud("mishap.look_screen", player=seat), str(seat)):
            return
        self.say(aloud("deal.screen"))
        self.say(aloud("deal.look", player=seat))
        try:
            self.say(whisper((seat,), "deal.role", player=seat, role=role))
            self.say(aloud("mishap.looking"))
        finally:
            self.ports.screen.show(Wipe())
        self.say(aloud("deal.looked"))
        self.say(aloud("mishap.eyes_open"))

    def _go_back(self, game: Playthrough, is_unready: bool = False) -> None:
        earlier, dusk = game.undone(), before_last_night(game)
        if is_unready and dusk and len(earlier.answers if earlier else ()) < len(dusk.answers):
            # Nothing has been said since dusk, so it was the night that went too fast.
            self._call_again(game)
            return
        if earlier is None:
            self.say(aloud("command.no_undo" if game.answers else "command.take_time"))
            return
        line = aloud("confirm.undo" if repeats_time(game, earlier) else "mishap.go_back")
        if self._may_undo() and self._confirm(line):
            raise Undo(earlier)

    def _put_right(self, game: Playthrough, report: Inquiry) -> None:
        found = correction(game, report)
        if found.wrong not in game.undoable if found else not game.undoable:
            self._offer_new_deal(aloud("mishap.too_late"))
            return
        if found is None:
            self._go_back(game)
            return
        right, wrong = (
            self.conversation.vocabulary.words(found.question, v)
            for v in (found.value, found.wrong.entry.value)
        )
        if not (self._may_undo() and self._confirm(aloud("mishap.correct", right=right, wrong=wrong))):
            return
        mended = game.corrected(found.wrong, found.value)
        if back_in := [seat for seat in mended.scene.alive if seat not in game.scene.alive]:
            self.say(aloud("mishap.back_in", players=back_in))
        if seen := [seat for seat in back_in if seat in game.scene.shown]:
            self._offer_new_deal(aloud("mishap.card_seen", players=seen))
        raise Corrected(mended)

    def _call_again(self, game: Playthrough) -> None:
        if not game.scene.number:
            self.say(aloud("answer.not_started"))
        elif (dusk := before_last_night(game)) is None:
            self.say(aloud("mishap.night_stands"))
        elif self._may_undo() and self._confirm(aloud("mishap.night_again")):
            self.say(aloud("mishap.same_choices"))
            raise Undo(dusk)

    def _may_undo(self) -> bool:
        if not (allowed := self._was_typed or self.ports.settings.spoken_undo):
            self.say(aloud("command.typed_only"))
        return allowed

    def _ask_who(self, game: Playthrough, line: Say) -> int | None:
        return to_seat(self._ask(Ask(line, seat_choices(game.scene.alive, NOBODY), Kind.SEAT)))
