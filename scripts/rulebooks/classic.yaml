players: {fewest: 5, most: 20}
town: town
gang: {team: mafia, member: mafia, leader: boss, strike: together}
plain: citizen

# In the order in which they are called at night.
roles:
  boss: {team: mafia}
  mafia: {team: mafia}
  maniac: {team: maniac, does: strike}
  commissioner: {team: town, does: check, finds: [mafia, maniac], scares: yes}
  doctor: {team: town, does: protect}
  citizen: {team: town}

# From this many players up. The other cards are citizens.
decks:
  5: {boss: 1, commissioner: 1}
  6: {boss: 1, commissioner: 1, doctor: 1}
  7: {boss: 1, mafia: 1, commissioner: 1, doctor: 1}
  10: {boss: 1, mafia: 2, commissioner: 1, doctor: 1}
  11: {boss: 1, mafia: 2, maniac: 1, commissioner: 1, doctor: 1}
  14: {boss: 1, mafia: 3, maniac: 1, commissioner: 1, doctor: 1}
  18: {boss: 1, mafia: 4, maniac: 1, commissioner: 1, doctor: 1}

day: discussion
hands: nominations
dawn: clues

rules:
  first_night: quiet
  stalemate: 3
  self_protect: yes
  repeat_protect: no
  scare: yes
  vote: hands
  tie: revote
  reveal: all
  gang_wins: majority
  explain: first
  night: called
  ballot: 45
  meeting: 10
  window: 12
  discussion: 180
  boxed: no
  trial: no
  defence: 20
  last_word: 0
  last_word_for: voted
  duel: plays
  first_vote: yes
  surprises: no
  mayor: no
  loyal_lovers: no

presets:
  party:
    rules:
      vote: point
      trial: yes
      last_word: 15
      duel: ends
    # Chosen with `narrator simulate`, so that the town wins 30% to 65% of informed bots' games.
    decks:
      5: {boss: 1, commissioner: 1}
      6: {boss: 1, commissioner: 1, doctor: 1}
      7: {boss: 1, mafia: 1, commissioner: 1, doctor: 1}
      13: {boss: 1, mafia: 1, maniac: 1, commissioner: 1, doctor: 1}
      17: {boss: 1, mafia: 2, maniac: 1, commissioner: 1, doctor: 1}
