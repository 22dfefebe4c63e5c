# Playing cards: the props, what hands do at night, and the morning.
props.scraps:
  when: "Cards: the scraps of paper that protectors and lovers need."
  facts: {count: number}
props.spares:
  when: "Cards: the spare cards that give the morning its clue. The count is 1 or 2."
  facts: {count: number}
props.markers:
  when: "Cards: the roles that set a marker in the open."
  facts: {roles: roles}
deal.ring:
  when: "Cards: how they lie."
deck.add:
  when: "A rematch: cards to put in."
  facts: {role: role, count: number}
deck.remove:
  when: "A rematch: cards to take out."
  facts: {role: role, count: number}
deck.boxed:
  when: A role's cards, for a table with a boxed game or the printed kit.
  facts: {role: role, count: number}
rehearsal.lay_out:
  when: "Cards: the practice night begins."
rehearsal.ready:
  when: "Cards: waits for the practice cards."
rehearsal.lovers:
  when: "Cards: the lovers practise."
rehearsal.scraps:
  when: "Cards: the protectors practise taking their scraps back."
  facts: {players: players}
rehearsal.sideways:
  when: "Cards: the practice night's morning."
rehearsal.over:
  when: "Cards: the practice night is over."
night.straighten:
  when: "Cards: before a night that was broken off is called again."
how.love:
  when: "Cards: how two lovers are chosen."
lovers.feel:
  when: "Cards: the lovers find out."
how.scrap:
  when: "Cards: how the one protector protects."
how.scrap_inner:
  when: "Cards: how the first of two protectors protects."
how.scrap_outer:
  when: "Cards: how the second of two protectors protects."
how.scrap_again:
  when: "Cards, later nights: a reminder for a protector."
how.slide:
  when: "Cards: how an attack is made, where somebody protects."
how.slide_again:
  when: "Cards, later nights: a reminder for an attacker."
how.spare:
  when: "Cards: how a stopped attacker leaves a clue, with one spare card."
how.spares:
  when: "Cards: the same, with two spare cards."
how.spare_again:
  when: "Cards, later nights: a reminder of the clue."
how.marker_stops:
  when: "Cards: a lone attacker is stopped by a marker too."
how.turn:
  when: "Cards: how an attack is made that nothing stops."
how.straighten:
  when: "Cards: how a healer heals."
how.choose_blind:
  when: "Cards: a role that wakes after the gang chooses before it sees the table."
  facts: {role: role}
how.stick:
  when: "Cards: that role is then woken."
wake.scrap:
  when: "Cards: a protector takes their scrap back, at the end of the night."
  facts: {role: role}
how.own_end:
  when: "Cards: so that one protector doesn't find the other's scrap."
dawn.sideways:
  when: "Cards: asks who is gone. The count is of the attackers who were called."
  facts: {count: number}
  repeats: yes
dawn.whose_marker:
  when: "Cards: asks where a marker lies."
  facts: {role: role}
dawn.spare:
  when: "Cards: asks for the clue, where one role can have stopped an attack."
dawn.spares:
  when: "Cards: asks for the clue, where two can have."
dawn.spares_back:
  when: "Cards: the clue has been read."
  facts: {count: number}
dawn.not_in:
  when: "Cards or a host: dawn is given a player who has left."
dawn.too_many:
  when: "Cards or a host: dawn is given more victims than the night can have had."
  facts: {count: number}
dawn.was_guarded:
  when: "Cards or a host: dawn is given a victim who is known to have been guarded."
  facts: {player: player}
dawn.again:
  when: "Cards or a host: a second report that can't be, so the night is played again."
dawn.someone_came:
  when: "Dawn's clues: one of several attackers tried, and was stopped."
card.or_lover:
  when: "Cards: asks for a card, while there is a couple that the table has not learnt of."
  facts: {player: player}
card.holder:
  when: "Cards: on the first day, asks for a player whose role everybody is to know."
  facts: {role: role}
how.spares_again:
  when: "Cards, later nights: the same, with two spare cards."
how.poison:
  when: "Cards: how poison is used."
lovers.turn:
  when: "Cards: one player's turn to feel for a lover's scrap."
  facts: {player: player}
