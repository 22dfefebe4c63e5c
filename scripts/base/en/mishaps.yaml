# When the table slips up.
lines:
  mishap.before_deal: Nothing is dealt yet, so no harm is done.
  mishap.no_game: No game is under way, so there is nothing to mend.
  mishap.deal_again: Then the fair thing is a new deal. Shall I start one?
  mishap.choose: I can deal again, or take a player out, or we play on. Say "redeal", "remove" or "continue". Which is it?
  mishap.remove_whom: Who should leave the game?
  mishap.look_card: Everyone else, look away. Lift a corner of your own card, and put it back just as it lay. [pause 3]
  mishap.look_phone: Shield your phone with a hand, and hold its button. Your role shows for as long as you hold it.
  mishap.look_slip: Here are the words again. Find yours on your own slip, and beside it is your role.
  mishap.look_who: I can show it again. Who needs to look?
  mishap.look_screen: Only {player} may look, and everyone else will shut their eyes. Agreed?
  mishap.eyes_open: Everyone, open your eyes.
  mishap.go_back: No problem. Shall I go back a step?
  mishap.too_late: A secret has been given out since, so I can't go back to that. Shall I deal a new game?
  mishap.newcomer: Has somebody new come to play?
  mishap.next_game: Welcome! The roles are dealt, so you can join the next game. Until then, watch and give nothing away.
  mishap.looking: Take a good look. [pause 4]
  mishap.correct: So it was {right}, and not {wrong}. Shall I put that right?
  mishap.back_in: Then {players} {players|is|are} back in.
  mishap.card_seen: But you have seen the {players|card|cards} of {players}. Would you rather have a new deal?
  mishap.night_again: Don't say who. Shall I call the whole night again?
  mishap.same_choices: Put every card straight, as it was at dusk. If you chose last time, choose the same.
  mishap.night_stands: Don't say who. A second try would give things away now, so a missed turn counts as choosing nobody.
  mishap.corrected: I have put that right.
