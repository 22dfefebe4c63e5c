# Setting a game up by voice, and between games.
lines:
  lobby.offer_phones: Say "phones" if you each have one.

  # The summary before a deal.
  setup.last_time: "Last time, it was:"
  setup.table: "{title}, for {count} {count|player|players}."
  setup.players: "{players}."
  setup.deck: "{count} {count|{role}|{role.plural}}, with {a roles}."
  setup.deck_of_one: "{count} {count|{role}|{role.plural}}."
  setup.deck_also: And {count} {role.plural}.
  setup.way_cards: We use a pack of playing cards.
  setup.way_boxed: We use your own cards.
  setup.way_host: We use playing cards, and one more person as host.
  setup.way_keypad: We use the keypad.
  setup.way_codes: We use your printed slips.
  setup.way_phones: We use your phones.
  setup.needs_scraps: You also need {count|a scrap|{count} scraps} of paper.
  setup.needs_markers: You also need {count|a marker, such as a spoon|{count} different markers, such as a spoon and a fork}.
  setup.needs_cards: You also need a pack of playing cards.
  setup.rule: "{words}."
  setup.time: "{time}"
  setup.hint: You can change any of that, or say "learn our names".
  setup.hint_remembered: Tell me what has changed, or say "start over".
  setup.hint_between: Tell me if anyone joins or leaves. You can also change the game, or ask for the score.
  setup.deal: Shall we deal?
  setup.what: Tell me what to change, or say "deal".
  setup.a_change: what you would like to change
  setup.or_stop: Say "that's enough" to stop, or choose another game.
  setup.help: 'You can say things like: "we are eight", "what roles are there?", "two minutes to talk", "no last word", "we have no cards", "play something else", "learn our names", or "go back".'
  setup.unknown: I don't know that one. Say "help" to hear what I can change.
  setup.noted: I'll see to that in a moment.
  setup.no_change: That is how it is already.

  # Changes that can't be made, and what follows from those that can.
  setup.too_few: This game needs {fewest} players, and you are {count}.
  setup.too_many: This game seats {most} at most, and you are {count}.
  setup.no_seat: There is no number {number} at this table.
  setup.bad_deck: That won't work. {problem}.
  setup.fixed_deck: This game is always played with the same roles.
  setup.plain_role: Whoever has no other role is {a role}. Add or drop another role instead.
  setup.leader_role: There is always one {role}, who counts as one of {the gang}.
  setup.needs_gang: There is no game without {a role}.
  setup.one_only: There can be only one {role}.
  setup.no_role: This game has no such role.
  setup.spare_roles: You can add {a roles}.
  setup.no_spare_roles: There is no role to add at this table.
  setup.roles_elsewhere: Phones, or a keypad with a screen, would allow {count} more {count|role|roles}.
  setup.drawing: Give me a moment to find a fair deck.
  setup.for_beginners: "For beginners I suggest:"
  setup.use_simple_deck: To play with those, say "use the simple deck".
  setup.deck_reset: Your changes to the deck no longer fit, so we go back to the usual one.
  setup.too_hard: "A warning: with this deck, {the team} would win only about {percent} games in a hundred."
  setup.too_easy: "A warning: with this deck, {the team} would win about {percent} games in a hundred."
  setup.no_rule: This game has no such rule.
  setup.too_long: A timer can run for an hour at most.
  setup.needs_way: "A game like that can only be played with {choices}."
  setup.role_needs_way: "{the roles} can only be played with {choices}."
  setup.role_beside_its_like: "{the role} and {the other} would wake together, and see each other. Drop {the other}, or use phones, with everyone choosing at once."
  setup.needs_props: That needs a number pad, phones or printed code slips, and I have none that will do.
  setup.no_keypad: I have no keys, or no screen or light to answer them with.
  setup.no_codes: No unused set of slips fits this game. You can print some with "narrator print".
  setup.no_phones: Phones need a network, and I am not on one.
  setup.broken_story: I can't offer {name}. {problem}

  # People who come and go.
  setup.goodbye: Goodbye, {players}.
  setup.welcome: Welcome, {players}.
  setup.gone_home: "{players} went home, so I won't deal them in."
  setup.not_neighbours: I don't have {players} down as neighbours, so please check the order.
  setup.late_arrival: They are just in time. Say "someone is joining".
  setup.who_left: Who has left?
  setup.renumber: The seats have closed up. Count off again, clockwise, from 1 to {count}.
  names.begin: We go clockwise. If I get a name wrong, say "no".
  names.ask: Number {number}, what is your name?
  names.next: Number {number}?
  names.again: Sorry, number {number}. Your name once more?
  names.spell: Number {number}, please spell it, or say "pass".
  names.hint: your name
  names.heard: "{players}."
  names.right: Did I get that right?
  names.skipped: Then you are number {number}.
  names.no_seat: I have no seat for {names}. Before the deal, you can tell me who is joining.
  names.unusable: That name is taken, or would sound like an answer. Try a nickname, or add a surname.
  names.whose: Whose name? Tell me the seat's number.
  names.forgotten: We go by numbers, then.

  # The score.
  score.none: No game has been finished yet.
  score.games: "After {count} {count|game|games}:"
  score.all_time: "Over all evenings, after {count} {count|game|games}:"
  score.leaders: "Over all {games} games that I have hosted, {players} {players|leads|lead} with {count}."
  score.side: "{count} {count|win|wins} for {side}."
  score.draws: "{count} {count|draw|draws}."
  score.players: "{players} {players|has|have} won {count}."
  score.who: In game {number}, who was still in for {the team}?
