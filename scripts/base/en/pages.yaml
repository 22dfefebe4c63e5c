# The words on the phones' pages and the table page.
lines:
  page.joining: Take your seats
  page.scan: Scan to join
  page.or_open: Or open
  page.table_code: Join code
  page.print: Print this
  page.your_name: Your name
  page.seat: Seat
  page.any_seat: The next free seat
  page.seat_order: Seats go clockwise round the table.
  page.take_seat: Take a seat
  page.open_table: "This is the TV: show the table"
  page.lost_phone: I had a seat, and lost it
  page.who_are_you: Who are you?
  page.ask_table: Ask the table
  page.claim_pending: The narrator will ask the table aloud, as soon as eyes are open.
  page.free: free seat
  page.keep_open: You are in. If you lose this page, scan the code again.
  page.lend: Add a player on this phone
  page.leave: Give up this seat
  page.start: Start the game
  page.fix_seats: Fix names and seats
  page.new_name: New name
  page.rename: Rename
  page.swap_with: Swap with
  page.swap: Swap
  page.vacate: Free the seat
  page.remove_seat: Remove the seat
  page.add_seat: Add a seat
  page.players: Players
  page.player: "{player}"
  page.out: out
  page.you_are_out: You are out.
  page.fouls: "{count} {count|foul|fouls}"
  page.waiting: yet to tap
  page.nominated: nominated
  page.votes: "{count} {count|vote|votes}"
  page.paused: Paused
  page.hold: Hold to see your card
  page.ready: Ready
  page.nobody: Nobody
  page.send: Send
  page.unlock: Use the buttons
  page.do_play: Let's play
  page.do_pause: Pause
  page.do_continue: Continue
  page.do_undo: Undo
  page.do_repeat: Repeat
  page.do_more_time: More time
  page.do_skip: Skip
  page.do_vote: Let's vote
  page.reconnecting: Reconnecting to the narrator…
  page.stopped: The narrator has stopped.
  page.restarted: The narrator is back, and is asking the table how to go on.
  page.start_again: Back to the start
  page.closed: Seats are taken just before a deal, and this is not the moment.
  page.seat_taken: That seat has just been taken. Choose another.
  page.choose_seat: Choose your seat from the list.
  page.full: There is no seat left. If the game has room, the table page can add one.
  page.too_few: This game can't be played with fewer seats.
  page.bad_name: That name won't do. Use up to 40 ordinary letters, and not a number or a word that answers a question.
  page.name_taken: Somebody has that name already. If it is you, ask for your seat back. If not, add an initial.
  page.claim_waits: Another phone is asking for a seat. Try again when the table has answered.
  page.too_late: That came too late, so it did not count.
  page.pick_first: Tap a name first.
  page.old_link: This link holds no seat. Join again, or ask the table for your seat back.
  page.wrong_code: That is not the right code. Look at the table page, or ask the narrator to repeat it.
  page.needs_code: That needs the join code.
  page.foreign: This request came by way of another site. Open the address that the narrator gave.
  page.too_fast: Too many tries. Wait a few seconds.
  page.too_long: That message is too long.
  page.malformed: The narrator can't read that message. Reload the page.
  page.not_found: There is no such page.
  page.table_key: Key
  page.key_where: To hear it, say "show the table" at set-up, or "narrator, help" while phones join.
  page.needs_key: That needs the table page's key. The join code only joins.
  page.own_claim: This phone asked for the seat, so somebody else has to agree.
  page.no_choice: You have no choice left to make just now, so nothing has changed.
  page.not_allowed: You can't choose that one. Choose again.
  page.unsent: That did not reach the narrator, so it does not count.
  page.retrying: Your tap has not arrived yet. Still trying…
  page.join_next: Join the next game
  page.next_game: You are in the next game. Keep this page open.
  page.no_phone: no phone yet
  page.drop_free: Play without the {count|free seat|{count} free seats}
  page.claimed: Another phone asks for your seat, and would see your card.
  page.refuse: Refuse
  page.allow: It's mine
  page.confirm: Confirm
  page.your_pick: "Not confirmed yet:"
  page.night_waits: It is night. Keep your phone to yourself.
  page.night_pick: Hold your card to read your question. Then tap a name, and confirm.
  page.night_sent: Hold your card to see what came of it.
  page.you_are_role: You are {a role}
  page.you_are_the: You are {the role}
  page.you_won: You won!
  page.you_lost: Not this time
  page.mayor: mayor
  page.day: Day {number}
  page.left_at_night: Gone in the night
  page.left_by_vote: Voted out
  page.left_of_grief: Of a broken heart
  page.left_by_revenge: The last shot
  page.left_removed: Left the table
  page.so_far: The story so far
  page.guess: Name {the gang}
  page.guess_how: You get one guess. A wrong name cancels a right one, and the best guess wins an award.
  page.guessed: "Your guess:"
  page.tap_seat: Tap a player
  page.tap_seats: Tap each of them
  page.type_or_ask: Answer, or ask the narrator
  page.change_game: Change the game
  page.ask: Questions
  page.score: Wins
  page.awards: Awards
  page.next_deck: "Next, for {count}:"
  page.more_roles: More roles ({count})
  page.fair: A fair deck
  page.unfair: A lopsided deck
  page.town_share: "{town}: {count}% of practice games"
  page.timer_discussion: Time to talk
  page.timer_speech: Each speech
  page.timer_window: A turn at night
  page.timer_defence: A defence
  page.way_cards: Cards
  page.way_host: A host
  page.way_keypad: Keypad
  page.way_codes: Code slips
  page.way_phones: Phones
