players: {fewest: 5, most: 16}
town: forest
gang: {team: thieves, member: thief, strike: together, spares_own: yes}
plain: animal

# In the order in which they are called at night.
roles:
  watchman: {team: forest, does: protect, marker: yes}
  sheriff: {team: forest, does: check, finds: [thieves]}
  deputy: {team: forest, inherits_from: sheriff}
  defender: {team: forest, does: shield}
  thief: {team: thieves}
  trickster: {team: thieves, looks_like: animal}
  animal: {team: forest}

# From this many players up. The other cards are animals.
decks:
  5: {thief: 1, sheriff: 1}
  6: {thief: 1, sheriff: 1, watchman: 1}
  7: {thief: 2, sheriff: 1, watchman: 1}
  9: {thief: 1, trickster: 1, sheriff: 1, watchman: 1, defender: 1}
  12: {thief: 2, trickster: 1, sheriff: 1, deputy: 1, watchman: 1, defender: 1}
  15: {thief: 3, trickster: 1, sheriff: 1, deputy: 1, watchman: 1, defender: 1}

day: turns
hands: roll
dawn: report

rules:
  first_night: quiet
  stalemate: 3
  self_protect: yes
  repeat_protect: no
  vote: point
  tie: revote
  reveal: all
  gang_wins: half
  explain: always
  night: called
  ballot: 45
  meeting: 10
  window: 12
  speech: 20
  boxed: no
  trial: no
  defence: 20
  last_word: 0
  last_word_for: voted
  duel: plays
  first_vote: yes
  surprises: no
  mayor: no

presets:
  party:
    rules:
      explain: first
      duel: ends
      first_vote: no
    # Chosen with `narrator simulate`, so that the forest wins 30% to 65% of informed bots' games.
    decks:
      5: {thief: 1, sheriff: 1}
      6: {thief: 1, sheriff: 1, watchman: 1}
      8: {thief: 2, sheriff: 1, deputy: 1, watchman: 1}
      10: {thief: 2, sheriff: 1, deputy: 1, watchman: 1, defender: 1}
      12: {thief: 1, trickster: 1, sheriff: 1, deputy: 1, watchman: 1, defender: 1}
      16: {thief: 2, trickster: 1, sheriff: 1, deputy: 1, watchman: 1, defender: 1}
