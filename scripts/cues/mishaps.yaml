# When the table slips up.
mishap.before_deal:
  when: A role is forgotten before the deal.
mishap.no_game:
  when: A mishap of a game is told outside one.
mishap.deal_again:
  when: A card was seen or misdealt before the first day.
mishap.choose:
  when: A card was seen or misdealt later.
mishap.remove_whom:
  when: Asks whom to take out after a mishap.
mishap.look_card:
  when: A forgotten role, with cards.
mishap.look_phone:
  when: A forgotten role, with phones.
mishap.look_slip:
  when: A forgotten role, with code slips. Every player's word follows.
mishap.look_who:
  when: A forgotten role, with a screen.
mishap.look_screen:
  when: Agrees on who will see the screen.
  facts: {player: player}
mishap.eyes_open:
  when: After a role was shown again.
mishap.go_back:
  when: The table was not ready, or gave a wrong answer.
mishap.too_late:
  when: What went wrong can't be taken back.
mishap.newcomer:
  when: Makes sure that somebody has arrived.
mishap.next_game:
  when: Somebody arrives during a game.
mishap.looking:
  when: While one player looks at the screen again.
mishap.correct:
  when: Reads back a correction.
  facts: {right: text, wrong: text}
mishap.back_in:
  when: A correction brings players back.
  facts: {players: players}
mishap.card_seen:
  when: Those who are back in have shown their cards.
  facts: {players: players}
mishap.night_again:
  when: Somebody missed their turn, and nothing has come of the night yet.
mishap.same_choices:
  when: Before a night is called again.
mishap.night_stands:
  when: Somebody missed their turn, and it is too late.
mishap.corrected:
  when: An answer was put right, and what follows from it is told.
