# One night, one talk and one vote. There are three more cards than players, and those lie in the middle.
one_night: yes
players: {fewest: 3, most: 10}
town: village
gang: {team: wolves, member: werewolf}
plain: villager

# The gang is called first, then those who know somebody, and then the moves in this order.
roles:
  werewolf: {team: wolves}
  minion: {team: wolves, counts_as: village, knows: wolves}
  mason: {team: village, knows: mason}
  seer: {team: village, move: look}
  robber: {team: village, move: rob}
  troublemaker: {team: village, move: swap}
  drunk: {team: village, move: drink}
  insomniac: {team: village, move: recheck}
  hunter: {team: village, on_death: revenge}
  jester: {team: jester, counts_as: village, wins: voted_out}
  villager: {team: village}

# From this many players up. The other cards are villagers.
decks:
  3: {werewolf: 2, seer: 1, robber: 1, troublemaker: 1}
  5: {werewolf: 2, seer: 1, robber: 1, troublemaker: 1, insomniac: 1}
  6: {werewolf: 2, seer: 1, robber: 1, troublemaker: 1, insomniac: 1, drunk: 1}
  7: {werewolf: 2, seer: 1, robber: 1, troublemaker: 1, insomniac: 1, drunk: 1, minion: 1}
  8: {werewolf: 2, seer: 1, robber: 1, troublemaker: 1, insomniac: 1, drunk: 1, minion: 1, jester: 1}
  9: {werewolf: 2, seer: 1, robber: 1, troublemaker: 1, insomniac: 1, drunk: 1, minion: 1, jester: 1, hunter: 1}

rules:
  vote: point
  ballot: 20
  window: 6
  discussion: 300
  explain: first
  boxed: no
