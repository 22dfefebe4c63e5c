players: {fewest: 5, most: 30, most_with_codes: 20}
town: village
gang: {team: wolves, member: werewolf, strike: together, spares_own: yes}
plain: villager

# In the order in which they are called at night, but that a block comes first, then a switch, a link or a
# model, and a frame. Potions and an infection come last.
roles:
  werewolf: {team: wolves}
  minion: {team: wolves, counts_as: village, knows: wolves}
  seer: {team: village, does: check, finds: wolves}
  apprentice: {team: village, inherits_from: seer}
  oracle: {team: village, does: identify}
  guard: {team: village, does: protect}
  bodyguard: {team: village, does: cover}
  vigilante: {team: village, does: strike, uses: 2}
  sandman: {team: village, does: block}
  witch: {team: village, does: [heal, poison], uses: 1}
  hunter: {team: village, on_death: revenge}
  cupid: {team: village, does: link}
  elder: {team: village, survives: gang}
  idiot: {team: village, survives: vote}
  mason: {team: village, knows: mason}
  little_girl: {team: village, peeks: yes}
  wild_child: {team: village, does: follow, becomes: werewolf, when: model_dies}
  cursed: {team: village, becomes: werewolf, when: bitten}
  traitor: {team: village, becomes: werewolf, when: gang_gone}
  jester: {team: jester, counts_as: village, wins: voted_out}
  villager: {team: village}

# These are in no usual deck. A story's own role, word or card takes the place of one that it clashes with.
extra_roles:
  tracker: {team: village, does: track}
  watcher: {team: village, does: watch}
  veteran: {team: village, does: alert, uses: 2}
  jailer: {team: village, does: jail}
  coachman: {team: village, does: switch}
  fox: {team: village, does: sniff, finds: wolves}
  bear_keeper: {team: village, senses: wolves}
  fool: {team: village, believes: seer}
  lycan: {team: village, looks_like: werewolf}
  scapegoat: {team: village, leaves_on_tie: yes}
  raven: {team: village, does: accuse}
  double: {team: village, does: copy}
  wolf_cub: {team: wolves, on_death: rage}
  alpha: {team: wolves, does: infect, uses: 1}
  framer: {team: wolves, does: frame}
  sorcerer: {team: wolves, counts_as: village, does: check, finds: seer, spells_out: yes}
  white_wolf: {team: white_wolf, counts_as: wolves, does: strike, targets: gang, nights: even, wins: alone}
  piper: {team: piper, counts_as: village, does: charm, wins: all_charmed}
  arsonist: {team: arsonist, does: douse, wins: last_standing}
  executioner: {team: executioner, counts_as: village, wins: target_voted_out, becomes: jester, when: target_lost}
  survivor: {team: survivor, counts_as: village, wins: survive}

# From this many players up. The other cards are villagers. Both tables were chosen with `narrator simulate`, so
# that the village wins 30% to 65% of informed bots' games. These hold only roles that playing cards carry.
decks:
  5: {werewolf: 1, seer: 1}
  6: {werewolf: 1, seer: 1, witch: 1}
  7: {werewolf: 2, seer: 1, witch: 1, hunter: 1}
  9: {werewolf: 2, seer: 1, witch: 1, hunter: 1, cupid: 1}
  12: {werewolf: 3, seer: 1, witch: 1, hunter: 1, cupid: 1, guard: 1}
  13: {werewolf: 3, seer: 1, witch: 1, hunter: 1, cupid: 1, guard: 1, little_girl: 1}
  15: {werewolf: 3, seer: 1, witch: 1, hunter: 1, cupid: 1, guard: 1, little_girl: 1, idiot: 1}
  16: {werewolf: 4, seer: 1, witch: 1, hunter: 1, cupid: 1, guard: 1, little_girl: 1, idiot: 1}
  17: {werewolf: 4, seer: 1, witch: 1, hunter: 1, cupid: 1, guard: 1, little_girl: 1, idiot: 1, mason: 2}
  18: {werewolf: 5, seer: 1, witch: 1, hunter: 1, cupid: 1, guard: 1, little_girl: 1, idiot: 1, mason: 2}
  20: {werewolf: 5, seer: 1, witch: 1, hunter: 1, cupid: 1, guard: 1, little_girl: 1, idiot: 1, mason: 2, minion: 1}
  22: {werewolf: 6, seer: 1, witch: 1, hunter: 1, cupid: 1, guard: 1, little_girl: 1, idiot: 1, mason: 2, minion: 1, apprentice: 1}
  25: {werewolf: 6, seer: 1, witch: 1, hunter: 1, cupid: 1, guard: 1, little_girl: 1, idiot: 1, mason: 2, minion: 1, apprentice: 1, vigilante: 1}
  28: {werewolf: 7, seer: 1, witch: 1, hunter: 1, cupid: 1, guard: 1, little_girl: 1, idiot: 1, mason: 2, minion: 1, apprentice: 1, vigilante: 1}

# For code slips and for a keypad with a light, which can't carry a witch.
simple_decks:
  5: {werewolf: 1, seer: 1}
  6: {werewolf: 1, seer: 1, guard: 1}
  7: {werewolf: 2, seer: 1, guard: 1, hunter: 1}
  12: {werewolf: 3, seer: 1, guard: 1, hunter: 1}
  13: {werewolf: 3, seer: 1, guard: 1, hunter: 1, elder: 1}
  15: {werewolf: 3, seer: 1, guard: 1, hunter: 1, elder: 1, idiot: 1}
  17: {werewolf: 4, seer: 1, guard: 1, hunter: 1, elder: 1, idiot: 1, mason: 2}
  20: {werewolf: 4, seer: 1, guard: 1, hunter: 1, elder: 1, idiot: 1, mason: 2, minion: 1}
  22: {werewolf: 5, seer: 1, guard: 1, hunter: 1, elder: 1, idiot: 1, mason: 2, minion: 1, apprentice: 1}
  24: {werewolf: 6, seer: 1, guard: 1, hunter: 1, elder: 1, idiot: 1, mason: 2, minion: 1, apprentice: 1}
  25: {werewolf: 6, seer: 1, guard: 1, hunter: 1, elder: 1, idiot: 1, mason: 2, minion: 1, apprentice: 1, vigilante: 1}
  28: {werewolf: 7, seer: 1, guard: 1, hunter: 1, elder: 1, idiot: 1, mason: 2, minion: 1, apprentice: 1, vigilante: 1, bodyguard: 1}

day: discussion
hands: nominations
dawn: victim

rules:
  first_night: quiet
  stalemate: 3
  self_protect: yes
  repeat_protect: no
  vote: point
  tie: revote
  reveal: all
  gang_wins: half
  mayor: no
  loyal_lovers: no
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

presets:
  party:
    rules:
      trial: yes
      last_word: 15
      duel: ends
