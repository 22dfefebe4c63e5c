# A game with phones: what is said, and what each phone is told.
phones.no_network:
  when: The table asked for its page, and there is no network.
phones.dot:
  when: The word between the numbers of an address.
phones.join_at:
  when: Where phones join.
  facts: {address: text, port: text}
phones.table_at:
  when: Where the table page is.
  facts: {address: text, port: text}
phones.code:
  when: The join code, digit by digit.
  facts: {code: text}
phones.how_to_join:
  when: After the address and the code.
phones.start:
  when: Every seat has a phone.
phones.seats_free:
  when: The table wants to start, and seats are free.
  facts: {count: number}
confirm.fewer:
  when: The table wants to start with seats free, and could.
  facts: {count: number}
confirm.phone:
  when: A new phone has asked for a seat.
  facts: {number: number, name: text}
phones.replaced:
  when: The table agreed to the new phone.
phones.not_replaced:
  when: The table refused the new phone.
phones.dropped:
  when: At dusk, a few phones are asleep or away.
  facts: {players: players}
phones.wake:
  when: At dusk, many phones are asleep or away.
phones.going_on:
  when: A phone did not come back.
props.phones:
  when: What a game with phones needs.
phones.rehearse:
  when: The practice night with phones.
phones.rehearsed:
  when: After the practice night with phones.
phones.dealt:
  when: The cards are on the phones.
phones.ready:
  when: Waits for everyone to have looked.
how.phones:
  when: The first call of a night with phones.
phones.look:
  when: "A night in which roles are called: everyone reads their card, since some may have news."
phones.looked:
  when: After that, if the night goes on.
together.falls:
  when: Dusk, when everyone chooses at once.
together.goes_on:
  when: That night goes on, after a pause or a removal in the middle of it.
together.look:
  when: "A night in which all choose at once: everyone reads their card, since some may have news."
together.how:
  when: The first night on which everyone chooses at once.
together.choose:
  when: A night's first round of taps.
  facts: {time: duration}
together.again:
  when: A night's later rounds of taps.
  facts: {number: number, time: duration}
ballot.opens:
  when: A vote on the phones begins.
  facts: {time: duration}
ballot.votes:
  when: One player's votes in a ballot, and who cast them.
  facts: {player: player, count: number, players: players}
ballot.voters:
  when: After that, who cast them.
  facts: {players: players}
recap.suspected:
  when: "In the recap: whom those with nothing to do at night suspected most."
  facts: {player: player, role: role}
tap.look:
  when: On a phone, after the deal.
  private: yes
tap.wait:
  when: On a phone whose player is ready.
  private: yes
tap.practice:
  when: On a phone, in the practice night.
  private: yes
tap.gang:
  when: "On a phone: the gang's choice."
  private: yes
tap.suspect:
  when: On a phone whose player has nothing to do in this round.
  private: yes
tap.picked:
  when: "On a phone: what another of the gang has chosen."
  facts: {player: player, other: player}
  private: yes
tap.picked_nobody:
  when: "On a phone: another of the gang has chosen nobody."
  facts: {player: player}
  private: yes
tap.vote:
  when: "On a phone: the ballot."
  private: yes
tap.with_you:
  when: "On a card: the rest of the gang."
  facts: {players: players}
  private: yes
tap.side:
  when: "On a card: the player's team."
  facts: {team: team}
  private: yes
tap.plain:
  when: On the card of a player with no power.
  private: yes
tap.most:
  when: "On a phone: how a gang with no leader decides."
  private: yes
tap.strike:
  when: "On a phone: the choice of a role that does `strike`."
  facts: {role: role}
  private: yes
tap.protect:
  when: "On a phone: the choice of a role that does `protect`."
  facts: {role: role}
  private: yes
tap.check:
  when: "On a phone: the choice of a role that does `check`."
  facts: {role: role}
  private: yes
tap.shield:
  when: "On a phone: the choice of a role that does `shield`."
  facts: {role: role}
  private: yes
tap.identify:
  when: "On a phone: the choice of a role that does `identify`."
  facts: {role: role}
  private: yes
tap.cover:
  when: "On a phone: the choice of a role that does `cover`."
  facts: {role: role}
  private: yes
tap.heal:
  when: "On a phone: the choice of a role that does `heal`."
  facts: {role: role}
  private: yes
tap.poison:
  when: "On a phone: the choice of a role that does `poison`."
  facts: {role: role}
  private: yes
tap.link:
  when: "On a phone: the choice of a role that does `link`."
  facts: {role: role}
  private: yes
tap.follow:
  when: "On a phone: the choice of a role that does `follow`."
  facts: {role: role}
  private: yes
tap.block:
  when: "On a phone: the choice of a role that does `block`."
  facts: {role: role}
  private: yes
phones.key:
  when: The key to the table page's buttons, digit by digit. It is never shown on a page.
  facts: {code: text}
phones.none_connect:
  when: No phone has joined for a while, or the table asks for help while phones join.
phones.may_refuse:
  when: The table agreed to a new phone, and the old one is still on.
  facts: {name: text}
recap.best_guess:
  when: "After the recap: who, once out, guessed the gang best."
  facts: {players: players}
tap.you_gang:
  when: "On a card: the lesson `teach.gang`, told to its holder."
  private: yes
tap.you_leader:
  when: "On a card: the lesson `teach.leader`, told to its holder."
  private: yes
tap.you_blind:
  when: "On a card: the lesson `teach.blind`, told to its holder."
  private: yes
tap.you_strike:
  when: "On a card: the lesson `teach.strike`, told to its holder."
  private: yes
tap.you_protect:
  when: "On a card: the lesson `teach.protect`, told to its holder."
  private: yes
tap.you_check:
  when: "On a card: the lesson `teach.check`, told to its holder."
  private: yes
tap.you_shield:
  when: "On a card: the lesson `teach.shield`, told to its holder."
  private: yes
tap.you_identify:
  when: "On a card: the lesson `teach.identify`, told to its holder."
  private: yes
tap.you_cover:
  when: "On a card: the lesson `teach.cover`, told to its holder."
  private: yes
tap.you_heal:
  when: "On a card: the lesson `teach.heal`, told to its holder."
  private: yes
tap.you_poison:
  when: "On a card: the lesson `teach.poison`, told to its holder."
  private: yes
tap.you_link:
  when: "On a card: the lesson `teach.link`, told to its holder."
  private: yes
tap.you_follow:
  when: "On a card: the lesson `teach.follow`, told to its holder."
  private: yes
tap.you_block:
  when: "On a card: the lesson `teach.block`, told to its holder."
  private: yes
tap.you_only_self:
  when: "On a card: the lesson `teach.only_self`, told to its holder."
  private: yes
tap.you_heir:
  when: "On a card: the lesson `teach.heir`, told to its holder."
  facts: {other: role}
  private: yes
tap.you_disguise:
  when: "On a card: the lesson `teach.disguise`, told to its holder."
  facts: {other: role}
  private: yes
tap.you_loner:
  when: "On a card: the lesson `teach.loner`, told to its holder."
  private: yes
tap.you_peeks:
  when: "On a card: the lesson `teach.peeks`, told to its holder."
  private: yes
tap.you_revenge:
  when: "On a card: the lesson `teach.revenge`, told to its holder."
  private: yes
tap.you_survives_gang:
  when: "On a card: the lesson `teach.survives_gang`, told to its holder."
  private: yes
tap.you_survives_strike:
  when: "On a card: the lesson `teach.survives_strike`, told to its holder."
  private: yes
tap.you_survives_vote:
  when: "On a card: the lesson `teach.survives_vote`, told to its holder."
  private: yes
tap.you_becomes_bitten:
  when: "On a card: the lesson `teach.becomes_bitten`, told to its holder."
  facts: {other: role}
  private: yes
tap.you_becomes_model_dies:
  when: "On a card: the lesson `teach.becomes_model_dies`, told to its holder."
  facts: {other: role}
  private: yes
tap.you_becomes_gang_gone:
  when: "On a card: the lesson `teach.becomes_gang_gone`, told to its holder."
  facts: {other: role}
  private: yes
tap.you_voted_out:
  when: "On a card: the lesson `teach.voted_out`, told to its holder."
  private: yes
tap.you_helper:
  when: "On a card: the lesson `teach.helper`, told to its holder."
  private: yes
tap.spent:
  when: On a card, after a power with no use left.
  private: yes
tap.side_lovers:
  when: On the card of a lover whose partner is on another side.
  private: yes
together.gang:
  when: Before the round in which the gang chooses, when everyone chooses at once.
together.roles:
  when: "Before any other round: the roles that choose in it."
  facts: {roles: roles}
