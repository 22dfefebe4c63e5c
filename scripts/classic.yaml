# Mafia as most people play it.
title: Classic Mafia
rulebook: classic
voice: john

words:
  place: city
  executed: executed
  killed: killed

teams:
  town: {name: city, say: [town, citizens]}
  mafia: mafia

roles:
  boss: {name: boss}
  mafia: {name: gangster, say: [mafia, mafioso]}
  maniac: {name: maniac}
  commissioner: {name: commissioner, say: [detective, police]}
  doctor: {name: doctor}
  citizen: {name: citizen, say: [civilian]}
