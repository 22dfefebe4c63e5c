# The powers and traits beyond a strike, a protection, a check and a shield; lovers; the mayor.

# The lesson
teach.sleeps:
  when: Teaches a role with no power.
  facts: {role: role}
teach.member:
  when: Teaches a special member of the gang.
  facts: {role: role}
teach.block:
  when: Teaches a role that blocks.
  facts: {role: role}
teach.link:
  when: Teaches a role that links two lovers.
  facts: {role: role}
teach.follow:
  when: Teaches a role that picks a model.
  facts: {role: role}
teach.identify:
  when: Teaches a role that learns roles.
  facts: {role: role}
teach.cover:
  when: Teaches a role that is struck in another's place.
  facts: {role: role}
teach.heal:
  when: Teaches a role that heals.
  facts: {role: role}
teach.poison:
  when: Teaches a role that poisons.
  facts: {role: role}
teach.may_strike:
  when: Teaches a strike that is not for every night.
  facts: {role: role}
teach.may_protect:
  when: The same, for a protection.
  facts: {role: role}
teach.may_check:
  when: The same, for a check.
  facts: {role: role}
teach.may_shield:
  when: The same, for a shield.
  facts: {role: role}
teach.only_self:
  when: A role may choose only itself.
  facts: {role: role}
teach.nights_first:
  when: A role acts on one night only.
  facts: {role: role}
teach.nights_odd:
  when: A role acts on odd nights.
  facts: {role: role}
teach.nights_even:
  when: A role acts on even nights.
  facts: {role: role}
teach.uses:
  when: How often a power can be used.
  facts: {role: role, count: number}
teach.uses_each:
  when: The same, for each of a role's powers.
  facts: {role: role, count: number}
teach.together:
  when: Teaches a role whose players meet.
  facts: {role: role}
teach.knows:
  when: Teaches a role that sees others, unseen.
  facts: {role: role, roles: roles}
teach.peeks:
  when: Teaches a role that may peek.
  facts: {role: role}
teach.votes:
  when: Teaches a role with other than one vote.
  facts: {role: role, count: number}
teach.survives_gang:
  when: Teaches a role that survives the gang once.
  facts: {role: role}
teach.survives_strike:
  when: Teaches a role that survives any strike once.
  facts: {role: role}
teach.survives_vote:
  when: Teaches a role that survives one vote.
  facts: {role: role}
teach.revenge:
  when: Teaches a role that takes revenge.
  facts: {role: role}
teach.becomes_bitten:
  when: Teaches a role that the gang's strike turns.
  facts: {role: role, other: role}
teach.becomes_model_dies:
  when: Teaches a role that turns when its model is put out.
  facts: {role: role, other: role}
teach.becomes_gang_gone:
  when: Teaches a role that turns when the gang is gone.
  facts: {role: role, other: role}
teach.voted_out:
  when: Teaches a role that wins by being voted out.
  facts: {role: role}
teach.helper:
  when: Teaches a role that wins with a team, and is not counted in it.
  facts: {role: role, team: team}
teach.outnumber:
  when: A team wins by its numbers.
  facts: {team: team}
teach.last_side:
  when: A team wins by being all who are left.
  facts: {team: team}
teach.lovers:
  when: Teaches what it is to be a lover.
teach.mayor:
  when: Teaches the mayor.

# The night
meet.together:
  when: "The first night: the players of one role meet."
  facts: {role: role}
meet.parted:
  when: That meeting ends.
  facts: {role: role}
meet.watch:
  when: "The first night: a role sees others, unseen."
  facts: {role: role, roles: roles}
meet.watched:
  when: Those who were seen lower their thumbs.
  facts: {roles: roles}
wake.block:
  when: A role that blocks is called.
  facts: {role: role}
  repeats: yes
wake.link:
  when: A role that links two lovers is called.
  facts: {role: role}
then.link:
  when: "With keys: the second lover is chosen."
  facts: {role: role}
wake.follow:
  when: A role that picks a model is called.
  facts: {role: role}
wake.identify:
  when: A role that learns roles is called.
  facts: {role: role}
  repeats: yes
wake.cover:
  when: A role that is struck in another's place is called.
  facts: {role: role}
  repeats: yes
wake.heal:
  when: A role that heals is called, whether or not it still can.
  facts: {role: role}
  repeats: yes
wake.poison:
  when: A role that only poisons is called.
  facts: {role: role}
  repeats: yes
then.poison:
  when: A healer, still awake, may poison.
  facts: {role: role}
  repeats: yes
wake.change:
  when: A role that may have changed side is called to find out.
  facts: {role: role}
  repeats: yes
limit.peek:
  when: "The gang's first call: a role may peek."
  facts: {role: role}
how.host_link:
  when: "With a host: how lovers are chosen."
how.host_heal:
  when: "With a host: how to heal."
how.host_identify:
  when: "With a host: how a role is learnt."
lovers.round:
  when: "Keypad: each seat will be called to learn whether it is a lover."
lovers.meet:
  when: The lovers see each other.
lovers.sleep:
  when: That meeting ends.
light.news:
  when: "With a light: how to read news of love or of a change of side."
identify.role:
  when: The answer to a role that learns roles.
  facts: {player: player, other: role}
  private: yes
key.blocked:
  when: In place of a blocked role's answer.
  private: yes
key.victim:
  when: Tells a healer who was attacked.
  facts: {player: player}
  private: yes
key.no_victim:
  when: Tells a healer that nobody was.
  private: yes
key.uses:
  when: How often a power can still be used.
  facts: {count: number}
  private: yes
key.spent:
  when: A power is used up.
  private: yes
knows.players:
  when: "The first night: whom a player knows."
  facts: {players: players}
  private: yes
knows.nobody:
  when: "The first night: there is nobody to know."
  private: yes
lovers.you:
  when: Tells a lover who the other is.
  facts: {players: players}
  private: yes
lovers.not_you:
  when: Tells everybody else that they are not lovers.
  private: yes
change.yes:
  when: Tells a player of their new role.
  facts: {role: role}
  private: yes
change.no:
  when: Tells a player that they have not changed.
  private: yes

# The day
card.changed:
  when: "After the card of a player who changed side: what they were dealt."
  facts: {player: player, role: role}
card.public:
  when: "The first day: a role with other than one vote is made known."
  facts: {player: player, role: role}
lovers.who:
  when: "Cards: after a departure, while the lovers are unknown."
  facts: {player: player}
  repeats: yes
confirm.lover:
  when: Reads that answer back.
  facts: {player: player}
lovers.mixed:
  when: "Cards: the result hangs on whether the lovers are from different sides."
grief.dies:
  when: A lover follows the other out.
  facts: {player: player, other: player}
revenge.begins:
  when: A role that takes revenge has been put out.
  facts: {player: player, role: role}
revenge.choose:
  when: Asks for that revenge.
  facts: {player: player}
confirm.revenge:
  when: Reads that answer back.
  facts: {player: player}
revenge.shot:
  when: The revenge is taken.
  facts: {player: player}
revenge.nobody:
  when: No revenge is taken.
vote.stays:
  when: A role survives the vote.
  facts: {player: player, role: role}
vote.weight:
  when: "Before a vote: a player with more than one."
  facts: {player: player, count: number}
  repeats: yes
vote.no_vote:
  when: "Before a vote: those who have none."
  facts: {players: players}
  repeats: yes
mayor.elect:
  when: "The first day: the mayor is elected."
mayor.again:
  when: That election was a tie.
mayor.most:
  when: Asks who won that election.
mayor.successor:
  when: The mayor has left, and names the next.
  facts: {player: player}
mayor.elected:
  when: There is a new mayor.
  facts: {player: player}
mayor.none:
  when: Nobody is made mayor.

# The recap
recap.block:
  when: "The recap: a block."
  facts: {role: role, player: player}
recap.link:
  when: "The recap: the lovers."
  facts: {role: role, players: players}
recap.follow:
  when: "The recap: a model."
  facts: {role: role, player: player}
recap.cover:
  when: "The recap: a cover."
  facts: {role: role, player: player}
recap.heal:
  when: "The recap: a healing that was not needed."
  facts: {role: role, player: player}
recap.poison:
  when: "The recap: a poisoning."
  facts: {role: role, player: player, other: role}
recap.survived:
  when: "The recap: a role survived a strike."
  facts: {player: player, role: role}
recap.changed:
  when: "The recap: a change of side."
  facts: {player: player, role: role, other: role}
recap.grief:
  when: "The recap: a lover followed the other."
  facts: {player: player, role: role}
recap.revenge:
  when: "The recap: a revenge."
  facts: {player: player, role: role}
recap.stays:
  when: "The recap: a role survived the vote."
  facts: {player: player, role: role}

# Paper
slip.block:
  when: "A code slip: what a role that blocks picks."
  shown: yes
slip.cover:
  when: "A code slip: what a role that covers picks."
  shown: yes
slip.poison:
  when: "A code slip: what a role that poisons picks."
  shown: yes
