# The words on the phones' pages and the table page.
page.joining:
  when: The heading while phones join.
  shown: yes
page.scan:
  when: Beside the QR code.
  shown: yes
page.or_open:
  when: Before the address.
  shown: yes
page.table_code:
  when: Before the code that phones join with, and its field.
  shown: yes
page.print:
  when: The link to the QR code on a page of its own.
  shown: yes
page.your_name:
  when: The name's field.
  shown: yes
page.seat:
  when: A list of seats.
  shown: yes
page.any_seat:
  when: The first choice in that list.
  shown: yes
page.seat_order:
  when: Under that list.
  shown: yes
page.take_seat:
  when: The button that joins.
  shown: yes
page.open_table:
  when: The link from the join page to the table page.
  shown: yes
page.lost_phone:
  when: Opens the form that asks for a seat back.
  shown: yes
page.who_are_you:
  when: That form's list.
  shown: yes
page.ask_table:
  when: That form's button.
  shown: yes
page.claim_pending:
  when: On a phone that has asked for a seat back.
  shown: yes
page.free:
  when: Under a seat that has none.
  shown: yes
page.keep_open:
  when: On a phone that has joined.
  shown: yes
page.lend:
  when: The link that seats a second player on one phone.
  shown: yes
page.leave:
  when: The button that frees one's own seat.
  shown: yes
page.start:
  when: The button that ends the joining.
  shown: yes
page.fix_seats:
  when: Opens the form that changes names and seats.
  shown: yes
page.new_name:
  when: That form's field.
  shown: yes
page.rename:
  when: That form's button.
  shown: yes
page.swap_with:
  when: That form's second list.
  shown: yes
page.swap:
  when: That form's button.
  shown: yes
page.vacate:
  when: That form's button.
  shown: yes
page.remove_seat:
  when: That form's button.
  shown: yes
page.add_seat:
  when: That form's button.
  shown: yes
page.players:
  when: Names the list of players for a screen reader.
  shown: yes
page.player:
  when: A player on a page.
  facts: {player: player}
  shown: yes
page.out:
  when: Under a player who has left.
  shown: yes
page.you_are_out:
  when: On the phone of a player who has left.
  shown: yes
page.fouls:
  when: Under a player with fouls.
  facts: {count: number}
  shown: yes
page.waiting:
  when: Under a player who has yet to tap, by day.
  shown: yes
page.nominated:
  when: On a player who faces the vote.
  shown: yes
page.votes:
  when: On a player whose votes are counted.
  facts: {count: number}
  shown: yes
page.paused:
  when: In the clock's place.
  shown: yes
page.hold:
  when: The button that shows the card.
  shown: yes
page.ready:
  when: The button for a player who has seen their card.
  shown: yes
page.nobody:
  when: The button that chooses nobody.
  shown: yes
page.send:
  when: That field's button.
  shown: yes
page.unlock:
  when: The button beside the table code's field.
  shown: yes
page.do_play:
  when: The table page's button for the command `play`.
  shown: yes
page.do_pause:
  when: The table page's button for the command `pause`.
  shown: yes
page.do_continue:
  when: The table page's button for the command `continue`.
  shown: yes
page.do_undo:
  when: The table page's button for the command `undo`.
  shown: yes
page.do_repeat:
  when: The table page's button for the command `repeat`.
  shown: yes
page.do_more_time:
  when: The table page's button for the command `more_time`.
  shown: yes
page.do_skip:
  when: The table page's button for the command `skip`.
  shown: yes
page.do_vote:
  when: The same button, during a discussion.
  shown: yes
page.reconnecting:
  when: While a page can't reach the narrator.
  shown: yes
page.restarted:
  when: On a phone, after a restart, until the table has said how to go on.
  shown: yes
page.stopped:
  when: Once the narrator has stopped.
  shown: yes
page.start_again:
  when: The link under a refusal.
  shown: yes
page.closed:
  when: "A refusal: nobody can join just now."
  shown: yes
page.seat_taken:
  when: "A refusal: the seat has a phone."
  shown: yes
page.choose_seat:
  when: "A refusal: no seat fits."
  shown: yes
page.full:
  when: "A refusal: there is no free seat."
  shown: yes
page.too_few:
  when: "A refusal: a seat can't be spared."
  shown: yes
page.bad_name:
  when: "A refusal: the name is empty, too long, not plain text, or an answer."
  shown: yes
page.name_taken:
  when: "A refusal: two players would share a name."
  shown: yes
page.claim_waits:
  when: "A refusal: another phone is asking for a seat."
  shown: yes
page.too_late:
  when: "A refusal: a late or doubled tap."
  shown: yes
page.pick_first:
  when: "A refusal: a guess with no name in it."
  shown: yes
page.old_link:
  when: "A refusal: a wrong or old token."
  shown: yes
page.wrong_code:
  when: "A refusal: a wrong code or key."
  shown: yes
page.needs_code:
  when: "A refusal: no join code."
  shown: yes
page.foreign:
  when: "A refusal: a foreign Host or Origin."
  shown: yes
page.too_fast:
  when: "A refusal: a flood, or many wrong codes."
  shown: yes
page.too_long:
  when: "A refusal: an oversized message."
  shown: yes
page.malformed:
  when: "A refusal: a malformed message."
  shown: yes
page.not_found:
  when: "A refusal: no such page."
  shown: yes
page.table_key:
  when: The field for the key to the table page's buttons.
  shown: yes
page.key_where:
  when: Beside that field.
  shown: yes
page.needs_key:
  when: "A refusal: no key to the table page."
  shown: yes
page.own_claim:
  when: "A refusal: whoever asked for a seat tried to agree to it."
  shown: yes
page.no_choice:
  when: "A refusal: a tap from a phone that has no choice to make, or has made it."
  shown: yes
page.not_allowed:
  when: "A refusal: a choice that is not on offer."
  shown: yes
page.unsent:
  when: A tap or a press never reached the narrator.
  shown: yes
page.retrying:
  when: While a tap is being sent again.
  shown: yes
page.join_next:
  when: The button that joins while seats are not being taken.
  shown: yes
page.next_game:
  when: On a phone that will be seated for the next game.
  shown: yes
page.no_phone:
  when: Under a named seat that has no phone.
  shown: yes
page.drop_free:
  when: The button that takes the free seats away.
  facts: {count: number}
  shown: yes
page.claimed:
  when: On a phone whose seat another has asked for.
  shown: yes
page.refuse:
  when: That phone's button.
  shown: yes
page.allow:
  when: That phone's other button.
  shown: yes
page.confirm:
  when: The button that sends what has been picked.
  shown: yes
page.your_pick:
  when: On a held card, before a name that has yet to be confirmed.
  shown: yes
page.night_waits:
  when: On every phone at night, between rounds.
  shown: yes
page.night_pick:
  when: On every phone at night, during a round.
  shown: yes
page.night_sent:
  when: On every phone at night, once it has confirmed.
  shown: yes
page.you_are_role:
  when: A card's heading, for a role that several may have.
  facts: {role: role}
  shown: yes
page.you_are_the:
  when: A card's heading, for any other role.
  facts: {role: role}
  shown: yes
page.you_won:
  when: On a winner's phone.
  shown: yes
page.you_lost:
  when: On any other phone, at the end.
  shown: yes
page.mayor:
  when: Under the mayor.
  shown: yes
page.day:
  when: A day in the story so far.
  facts: {number: number}
  shown: yes
page.left_at_night:
  when: Beside a player who left at night.
  shown: yes
page.left_by_vote:
  when: Beside a player who left by the vote.
  shown: yes
page.left_of_grief:
  when: Beside a player who left with their lover.
  shown: yes
page.left_by_revenge:
  when: Beside a player who left by another's last shot.
  shown: yes
page.left_removed:
  when: Beside a player who left by being removed.
  shown: yes
page.so_far:
  when: A heading on the phone of a player who is out.
  shown: yes
page.guess:
  when: The heading of that player's guess.
  shown: yes
page.guess_how:
  when: Under that heading.
  shown: yes
page.guessed:
  when: Before the names that they guessed.
  shown: yes
page.tap_seat:
  when: On the table page, when the answer is a player.
  shown: yes
page.tap_seats:
  when: On the table page, when the answer may be several players.
  shown: yes
page.type_or_ask:
  when: The table page's field for an answer or a question.
  shown: yes
page.change_game:
  when: Opens the set-up after a game.
  shown: yes
page.ask:
  when: Opens the common questions.
  shown: yes
page.score:
  when: Before each player's wins.
  shown: yes
page.next_deck:
  when: Before the next game's deck.
  facts: {count: number}
  shown: yes
page.more_roles:
  when: The button that unfolds the rarer roles, at the set-up.
  facts: {count: number}
  shown: yes
page.awards:
  when: The heading of the awards, after the recap.
  shown: yes
page.fair:
  when: Beside a fair deck.
  shown: yes
page.unfair:
  when: Beside a lopsided deck.
  shown: yes
page.town_share:
  when: How often the town wins with this deck, in games of bots.
  facts: {count: number}
  shown: yes
page.timer_discussion:
  when: Beside the timer for the talk by day.
  shown: yes
page.timer_speech:
  when: Beside the timer for a speech.
  shown: yes
page.timer_window:
  when: Beside the timer for a turn at night.
  shown: yes
page.timer_defence:
  when: Beside the timer for a defence.
  shown: yes
page.way_cards:
  when: The set-up's button for the way of keeping secrets `cards`.
  shown: yes
page.way_host:
  when: The set-up's button for the way of keeping secrets `host`.
  shown: yes
page.way_keypad:
  when: The set-up's button for the way of keeping secrets `keypad`.
  shown: yes
page.way_codes:
  when: The set-up's button for the way of keeping secrets `codes`.
  shown: yes
page.way_phones:
  when: The set-up's button for the way of keeping secrets `phones`.
  shown: yes
