# Tournament Mafia, called by a judge.
title: Sport Mafia
rulebook: sport
voice: judge

words:
  place: city
  executed: voted out
  killed: shot

teams:
  red: {name: red team, say: [red, reds]}
  black: {name: black team, say: [black, blacks]}
