# Setting a game up by voice, and between games.
lobby.offer_phones:
  when: Offers phones.

# The summary before a deal.
setup.last_time:
  when: Before the summary of the table that played last.
setup.table:
  when: The story, and how many are playing.
  facts: {title: text, count: number}
setup.players:
  when: The players, in seat order.
  facts: {players: players}
setup.deck:
  when: The gang, and the roles of which there is one.
  facts: {count: number, role: role, roles: roles}
setup.deck_of_one:
  when: The gang, in a deck with no single roles.
  facts: {count: number, role: role}
setup.deck_also:
  when: A role of which there are several.
  facts: {count: number, role: role}
setup.way_cards:
  when: Secrets will be kept with cards.
setup.way_boxed:
  when: The same, with the cards of a boxed game or of the printed kit.
setup.way_host:
  when: Secrets will be kept with cards and a host.
setup.way_keypad:
  when: Secrets will be kept with the keypad.
setup.way_codes:
  when: Secrets will be kept with code slips.
setup.way_phones:
  when: Secrets will be kept on phones.
setup.needs_scraps:
  when: With cards, for the roles that leave one under a card.
  facts: {count: number}
setup.needs_markers:
  when: For the roles whose choice is made in the open.
  facts: {count: number}
setup.needs_cards:
  when: With a keypad and no screen, the roles are dealt on cards.
setup.rule:
  when: A rule or a timer, in the words that would ask for it.
  facts: {words: text}
setup.time:
  when: A length of time within those words.
  facts: {time: duration}
setup.hint:
  when: After an evening's first summary.
setup.hint_remembered:
  when: After the summary of the table that played last.
setup.hint_between:
  when: After an evening's first game.
setup.deal:
  when: Asks the table to accept the summary.
setup.what:
  when: The table has said no to the summary.
setup.a_change:
  when: Stands beside "yes" in a list of what can be said.
setup.or_stop:
  when: The table has said no to the same again. The other games are offered next.
setup.help:
  when: What can be said at the summary.
setup.unknown:
  when: A request was not understood.
setup.noted:
  when: A change is asked for before the number of players is known, and waits for it.
setup.no_change:
  when: What was asked for is so already.

# Changes that can't be made, and what follows from those that can.
setup.too_few:
  when: Too few for the story.
  facts: {count: number, fewest: number}
setup.too_many:
  when: Too many for the story.
  facts: {count: number, most: number}
setup.no_seat:
  when: A seat that the table doesn't have.
  facts: {number: number}
setup.bad_deck:
  when: The rules refuse a deck. The problem is in English.
  facts: {problem: text}
setup.fixed_deck:
  when: The story's deck can't be changed.
setup.plain_role:
  when: The plain role can't be counted out.
  facts: {role: role}
setup.leader_role:
  when: The gang's leader can't be added or dropped.
  facts: {role: role}
setup.needs_gang:
  when: The last of the gang can't be dropped.
  facts: {role: role}
setup.one_only:
  when: A role with a single card is in the deck already.
  facts: {role: role}
setup.no_role:
  when: A role that the story lacks.
setup.spare_roles:
  when: The story's roles that are not in the deck.
  facts: {roles: roles}
setup.no_spare_roles:
  when: No role can be added to this deck.
setup.roles_elsewhere:
  when: Roles that could be added with another way of keeping secrets.
  facts: {count: number}
setup.drawing:
  when: Before a deck is drawn, which takes a moment.
setup.for_beginners:
  when: Before the deck that is suggested to beginners.
setup.use_simple_deck:
  when: After it, if the table has another.
setup.deck_reset:
  when: The table's own deck no longer fits.
setup.too_hard:
  when: The changed deck is lopsided against the town.
  facts: {team: team, percent: number}
setup.too_easy:
  when: The changed deck is lopsided in the town's favour.
  facts: {team: team, percent: number}
setup.no_rule:
  when: A rule that the story lacks.
setup.too_long:
  when: A timer of more than an hour.
setup.needs_way:
  when: The game can't be played with the chosen props.
  facts: {choices: choices}
setup.role_needs_way:
  when: The chosen props can't carry these roles. The choices are those that can.
  facts: {roles: roles, choices: choices}
setup.role_beside_its_like:
  when: A role that believes itself to be the other is in one deck with it.
  facts: {role: role, other: role}
setup.needs_props:
  when: The game can't be played with any props that the table has.
setup.no_keypad:
  when: The keypad is asked for, and there is none.
setup.no_codes:
  when: Code slips are asked for, and no set fits.
setup.no_phones:
  when: Phones are asked for, and there is no network.
setup.broken_story:
  when: One of the user's stories has a mistake, and is left out.
  facts: {name: text, problem: text}

# People who come and go.
setup.welcome:
  when: Newcomers join a table, by name.
  facts: {players: players}
setup.goodbye:
  when: Players leave between games.
  facts: {players: players}
setup.gone_home:
  when: Players who went home during the last game.
  facts: {players: players}
setup.not_neighbours:
  when: Somebody is to sit between two players who have others between them.
  facts: {players: players}
setup.late_arrival:
  when: Somebody has arrived at the set-up, and it isn't clear who.
setup.who_left:
  when: There are fewer players, and they have names.
setup.renumber:
  when: A game is played again with fewer players.
  facts: {count: number}
names.begin:
  when: Before the names are asked for.
names.ask:
  when: Asks for a first name.
  facts: {number: number}
names.next:
  when: Asks for a later one.
  facts: {number: number}
names.again:
  when: The name was wrong once.
  facts: {number: number}
names.spell:
  when: The name was wrong twice.
  facts: {number: number}
names.hint:
  when: Stands beside "pass" in a list of what can be said.
names.heard:
  when: Reads names back.
  facts: {players: players}
names.right:
  when: After the last name is read back.
names.skipped:
  when: A player goes by their number.
  facts: {number: number}
names.no_seat:
  when: More names were given than there are seats.
  facts: {names: list}
names.unusable:
  when: A name is taken, or is also an answer.
names.whose:
  when: A name is to be changed.
names.forgotten:
  when: The table goes back to numbers.

# The score.
score.none:
  when: The score is asked for before any game has ended.
score.games:
  when: How many games have been finished this evening.
  facts: {count: number}
score.all_time:
  when: The same, over all evenings.
  facts: {count: number}
score.leaders:
  when: After this evening's score, those at the table with most wins over all evenings.
  facts: {players: players, count: number, games: number}
score.side:
  when: A side's wins. `side` is its name, with its article.
  facts: {side: text, count: number}
score.draws:
  when: The draws.
  facts: {count: number}
score.players:
  when: The players who have this many wins.
  facts: {players: players, count: number}
score.who:
  when: With cards, the narrator never saw who was still in at the end.
  facts: {number: number, team: team}
