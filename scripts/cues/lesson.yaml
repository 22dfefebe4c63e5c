# Before the first night: the lesson, the props and the deal.
game.welcome:
  when: A game begins.
game.rematch:
  when: The same table plays again.
lesson.first_time:
  when: The first question of a game.
lesson.idea:
  when: "A first game: what it is all about."
props.marker:
  when: A role that moves a marker is in the deck.
props.ready:
  when: "Cards: waits for the props, in a game that an earlier narrator dealt."
props.host:
  when: "Cards with a host: the host's job."
props.keypad:
  when: "Keypad with a screen: what is needed."
props.pad:
  when: "Keypad with no screen: what is needed."
seats.brief:
  when: A table that has played before numbers its seats.
  facts: {count: number}
seats.hand:
  when: The roll call of a player with no name.
  facts: {player: player}
seats.by_name:
  when: Before the roll call of named players.
seats.name:
  when: The roll call of a named player.
  facts: {player: player}
seats.remember:
  when: After the roll call.
teach.gang:
  when: "The rules: a gang of several."
  facts: {count: number}
teach.lone_gang:
  when: "The rules: a gang of one."
teach.leader:
  when: "The rules: the gang's leader."
  facts: {role: role}
teach.blind:
  when: "The rules: the blind shot."
teach.strike:
  when: "The rules: a role that strikes alone."
  facts: {role: role}
teach.protect:
  when: "The rules: a role that protects."
  facts: {role: role}
teach.no_repeat:
  when: "The rules: a protector must change players."
  facts: {role: role}
teach.check:
  when: "The rules: a role that checks."
  facts: {role: role}
teach.scare:
  when: "The rules: a role whose visit scares attackers."
  facts: {role: role}
teach.shield:
  when: "The rules: a role that shields from the vote."
  facts: {role: role}
teach.heir:
  when: "The rules: a role that takes over from another."
  facts: {role: role, other: role}
teach.disguise:
  when: "The rules: a role that looks like another."
  facts: {role: role, other: role}
teach.loner:
  when: "The rules: a role on a team of its own."
  facts: {role: role}
teach.plain:
  when: "The rules: the role with no power."
  facts: {role: role, count: number}
teach.discussion:
  when: "The rules: a day of open discussion."
teach.turns:
  when: "The rules: a day of turns."
teach.speeches:
  when: "The rules: a day of speeches and nominations."
teach.town_wins:
  when: "The rules: how the honest side wins."
teach.majority:
  when: "The rules: the gang needs a majority."
teach.half:
  when: "The rules: the gang needs half."
lesson.rehearse:
  when: "A first game: offers a rehearsal."
lesson.commands:
  when: "A first game: how to talk to the narrator."
rehearsal.begins:
  when: The rehearsal begins.
rehearsal.gang:
  when: "Cards: a player acts the gang's part."
  facts: {player: player}
rehearsal.role:
  when: "Cards: a player acts a role's part."
  facts: {player: player, role: role}
rehearsal.host:
  when: "Cards with a host: the rehearsal is over."
rehearsal.keys:
  when: "Keypad: a player tries the keys."
  facts: {player: player}
rehearsal.keyed:
  when: "Keypad: the rehearsed choice arrived."
  facts: {player: player}
rehearsal.not_keyed:
  when: "Keypad: no rehearsed choice arrived."
rehearsal.screen:
  when: "Keypad: where replies appear."
light.yes:
  when: "Keypad with no screen: shows the signal for yes."
light.no:
  when: "Keypad with no screen: shows the signal for no."
light.taken:
  when: "Keypad with no screen: shows the signal for a choice taken."
light.forbidden:
  when: "Keypad with no screen: shows the signal for a forbidden choice."
light.shown:
  when: "Keypad with no screen: goes with a signal that is being shown."
  private: yes
deck.take:
  when: Before the list of playing cards.
  facts: {count: number}
deck.one:
  when: A role with one card.
  facts: {role: role}
deck.several:
  when: A role with several cards.
  facts: {role: role, count: number}
deck.ready:
  when: Waits for the cards to be found.
deck.same:
  when: A rematch with playing cards.
deal.cards:
  when: "Cards: how to deal."
deal.look_cards:
  when: "Cards: the extra card that a check peeks at."
  facts: {roles: roles}
deal.host_looks:
  when: "Cards with a host: the host learns the roles."
deal.drawn:
  when: "Keypad with no screen: how to deal."
deal.ready:
  when: Waits for the deal.
deal.screen_ready:
  when: "Keypad with a screen: before the deal."
deal.screen:
  when: "Keypad with a screen: the deal begins."
deal.look:
  when: "Keypad with a screen: a player is called to look."
  facts: {player: player}
  repeats: yes
deal.role:
  when: "Keypad with a screen: a player's role."
  facts: {player: player, role: role}
  private: yes
deal.looked:
  when: "Keypad with a screen: the look is over."
  repeats: yes
roll.begins:
  when: "Keypad with no screen: the roles make themselves known."
roll.one:
  when: The roll call of a role with one card.
  facts: {role: role}
roll.several:
  when: The roll call of a role with several cards.
  facts: {role: role}
roll.next:
  when: The roll call of the next such card.
  facts: {role: role}
roll.sleep:
  when: After a role's roll call.
  repeats: yes
roll.again:
  when: The roll call didn't add up.
deck.cast:
  when: A table that needs no lesson hears which roles the narrator will deal.
  facts: {roles: roles}
