# Visits, marks, switches, conversions and wins of one's own; ties, and the mayor's election.

# The lesson, and the same on a phone's card
teach.track:
  when: Teaches a role that tracks.
  facts: {role: role}
tap.you_track:
  when: "On a card: the lesson `teach.track`, told to its holder."
  private: yes
teach.watch:
  when: Teaches a role that watches.
  facts: {role: role}
tap.you_watch:
  when: "On a card: the lesson `teach.watch`, told to its holder."
  private: yes
teach.alert:
  when: Teaches a role that goes on alert.
  facts: {role: role}
tap.you_alert:
  when: "On a card: the lesson `teach.alert`, told to its holder."
  private: yes
teach.jail:
  when: Teaches a role that jails.
  facts: {role: role}
tap.you_jail:
  when: "On a card: the lesson `teach.jail`, told to its holder."
  private: yes
teach.switch:
  when: Teaches a role that switches two players.
  facts: {role: role}
tap.you_switch:
  when: "On a card: the lesson `teach.switch`, told to its holder."
  private: yes
teach.sniff:
  when: Teaches a role that checks three neighbours.
  facts: {role: role}
tap.you_sniff:
  when: "On a card: the lesson `teach.sniff`, told to its holder."
  private: yes
teach.seek:
  when: Teaches a check that looks for certain roles.
  facts: {role: role, roles: roles}
tap.you_seek:
  when: "On a card: the lesson `teach.seek`, told to its holder."
  facts: {roles: roles}
  private: yes
teach.accuse:
  when: Teaches a role that accuses.
  facts: {role: role}
tap.you_accuse:
  when: "On a card: the lesson `teach.accuse`, told to its holder."
  private: yes
teach.copy:
  when: Teaches a role that inherits another's.
  facts: {role: role}
tap.you_copy:
  when: "On a card: the lesson `teach.copy`, told to its holder."
  private: yes
teach.infect:
  when: Teaches a role that turns the gang's victim.
  facts: {role: role}
tap.you_infect:
  when: "On a card: the lesson `teach.infect`, told to its holder."
  private: yes
teach.frame:
  when: Teaches a role that frames.
  facts: {role: role}
tap.you_frame:
  when: "On a card: the lesson `teach.frame`, told to its holder."
  private: yes
teach.charm:
  when: Teaches a role that charms.
  facts: {role: role}
tap.you_charm:
  when: "On a card: the lesson `teach.charm`, told to its holder."
  private: yes
teach.douse:
  when: Teaches a role that douses and burns.
  facts: {role: role}
tap.you_douse:
  when: "On a card: the lesson `teach.douse`, told to its holder."
  private: yes
teach.recruit:
  when: Teaches a role that gives others a new role.
  facts: {role: role, other: role}
tap.you_recruit:
  when: "On a card: the lesson `teach.recruit`, told to its holder."
  facts: {other: role}
  private: yes
teach.steal:
  when: Teaches a role that steals another's.
  facts: {role: role}
tap.you_steal:
  when: "On a card: the lesson `teach.steal`, told to its holder."
  private: yes
teach.only_gang:
  when: Teaches a power that can be used only on the gang.
  facts: {role: role}
tap.you_only_gang:
  when: "On a card: the lesson `teach.only_gang`, told to its holder."
  private: yes
teach.senses:
  when: Teaches a role whose neighbours the morning tells of.
  facts: {role: role}
tap.you_senses:
  when: "On a card: the lesson `teach.senses`, told to its holder."
  private: yes
teach.believes:
  when: Teaches a role that is told it is another.
  facts: {role: role, other: role}
teach.leaves_on_tie:
  when: Teaches a role that leaves on a tie.
  facts: {role: role}
tap.you_leaves_on_tie:
  when: "On a card: the lesson `teach.leaves_on_tie`, told to its holder."
  private: yes
teach.rage:
  when: Teaches a role whose loss gives the gang two strikes.
  facts: {role: role}
tap.you_rage:
  when: "On a card: the lesson `teach.rage`, told to its holder."
  private: yes
teach.becomes_target_lost:
  when: Teaches a role that turns when its target leaves otherwise.
  facts: {role: role, other: role}
tap.you_becomes_target_lost:
  when: "On a card: the lesson `teach.becomes_target_lost`, told to its holder."
  facts: {other: role}
  private: yes
teach.all_charmed:
  when: Teaches a role that wins by charming everyone.
  facts: {role: role}
tap.you_all_charmed:
  when: "On a card: the lesson `teach.all_charmed`, told to its holder."
  private: yes
teach.alone:
  when: Teaches a role that wins only as the last one.
  facts: {role: role}
tap.you_alone:
  when: "On a card: the lesson `teach.alone`, told to its holder."
  private: yes
teach.last_standing:
  when: Teaches a role that wins as one of the last two.
  facts: {role: role}
tap.you_last_standing:
  when: "On a card: the lesson `teach.last_standing`, told to its holder."
  private: yes
teach.target_voted_out:
  when: Teaches a role that wins by having one player voted out.
  facts: {role: role}
tap.you_target_voted_out:
  when: "On a card: the lesson `teach.target_voted_out`, told to its holder."
  private: yes
teach.survive:
  when: Teaches a role that wins by being alive at the end.
  facts: {role: role}
tap.you_survive:
  when: "On a card: the lesson `teach.survive`, told to its holder."
  private: yes
teach.all:
  when: The gang wins only when it is all that is left.
teach.loyal:
  when: Lovers can't harm each other.
teach.mayor_ties:
  when: Teaches a mayor who settles ties.
deck.named:
  when: After the cards, if a numbered one stands for a role of its own.

# The night
wake.track:
  when: A role that does `track` is called.
  facts: {role: role}
  repeats: yes
tap.track:
  when: "On a phone: the choice of a role that does `track`."
  facts: {role: role}
  private: yes
wake.watch:
  when: A role that does `watch` is called.
  facts: {role: role}
  repeats: yes
tap.watch:
  when: "On a phone: the choice of a role that does `watch`."
  facts: {role: role}
  private: yes
wake.alert:
  when: A role that does `alert` is called.
  facts: {role: role}
  repeats: yes
tap.alert:
  when: "On a phone: the choice of a role that does `alert`."
  facts: {role: role}
  private: yes
slip.alert:
  when: "A code slip: what a role that does `alert` picks."
  shown: yes
wake.jail:
  when: A role that does `jail` is called.
  facts: {role: role}
  repeats: yes
tap.jail:
  when: "On a phone: the choice of a role that does `jail`."
  facts: {role: role}
  private: yes
slip.jail:
  when: "A code slip: what a role that does `jail` picks."
  shown: yes
wake.switch:
  when: A role that does `switch` is called.
  facts: {role: role}
  repeats: yes
tap.switch:
  when: "On a phone: the choice of a role that does `switch`."
  facts: {role: role}
  private: yes
wake.sniff:
  when: A role that does `sniff` is called.
  facts: {role: role}
  repeats: yes
tap.sniff:
  when: "On a phone: the choice of a role that does `sniff`."
  facts: {role: role}
  private: yes
slip.sniff:
  when: "A code slip: what a role that does `sniff` picks."
  shown: yes
wake.accuse:
  when: A role that does `accuse` is called.
  facts: {role: role}
  repeats: yes
tap.accuse:
  when: "On a phone: the choice of a role that does `accuse`."
  facts: {role: role}
  private: yes
slip.accuse:
  when: "A code slip: what a role that does `accuse` picks."
  shown: yes
wake.copy:
  when: A role that does `copy` is called.
  facts: {role: role}
tap.copy:
  when: "On a phone: the choice of a role that does `copy`."
  facts: {role: role}
  private: yes
wake.infect:
  when: A role that does `infect` is called.
  facts: {role: role}
  repeats: yes
tap.infect:
  when: "On a phone: the choice of a role that does `infect`."
  facts: {role: role}
  private: yes
wake.frame:
  when: A role that does `frame` is called.
  facts: {role: role}
  repeats: yes
tap.frame:
  when: "On a phone: the choice of a role that does `frame`."
  facts: {role: role}
  private: yes
slip.frame:
  when: "A code slip: what a role that does `frame` picks."
  shown: yes
wake.charm:
  when: A role that does `charm` is called.
  facts: {role: role}
  repeats: yes
tap.charm:
  when: "On a phone: the choice of a role that does `charm`."
  facts: {role: role}
  private: yes
wake.douse:
  when: A role that does `douse` is called.
  facts: {role: role}
  repeats: yes
tap.douse:
  when: "On a phone: the choice of a role that does `douse`."
  facts: {role: role}
  private: yes
slip.douse:
  when: "A code slip: what a role that does `douse` picks."
  shown: yes
wake.recruit:
  when: A role that does `recruit` is called.
  facts: {role: role}
  repeats: yes
tap.recruit:
  when: "On a phone: the choice of a role that does `recruit`."
  facts: {role: role}
  private: yes
wake.steal:
  when: A role that does `steal` is called.
  facts: {role: role}
  repeats: yes
tap.steal:
  when: "On a phone: the choice of a role that does `steal`."
  facts: {role: role}
  private: yes
wake.seen:
  when: A role that tracks or watches is called again, for what it saw.
  facts: {role: role}
  repeats: yes
then.switch:
  when: "With keys: the second player of a switch is chosen."
  facts: {role: role}
  repeats: yes
then.charm:
  when: "With keys: a second player is charmed."
  facts: {role: role}
  repeats: yes
then.strike:
  when: The gang, still awake, may have a second strike.
  facts: {role: role}
  repeats: yes
news.round:
  when: "Keypad: each seat will be called to learn whether the night has changed it."
  repeats: yes
seek.yes:
  when: A check that looks for certain roles has found one.
  facts: {player: player, roles: roles}
  private: yes
seek.no:
  when: It has not.
  facts: {player: player, roles: roles}
  private: yes
sniff.yes:
  when: A sniff has found somebody.
  facts: {player: player, role: role}
  private: yes
sniff.no:
  when: A sniff has found nobody, and was the last.
  facts: {player: player, role: role}
  private: yes
track.visited:
  when: Tells a tracker where a player went.
  facts: {player: player, players: players}
  private: yes
track.nobody:
  when: Tells a tracker that a player went nowhere.
  facts: {player: player}
  private: yes
watch.visitors:
  when: Tells a watcher who came.
  facts: {player: player, players: players}
  private: yes
watch.nobody:
  when: Tells a watcher that nobody came.
  facts: {player: player}
  private: yes
charm.you:
  when: Tells a player that they are charmed.
  private: yes
target.yours:
  when: "At the deal: whom a player must have voted out."
  facts: {player: player}
  private: yes
key.not_tonight:
  when: A call has nothing to choose tonight.
  private: yes

# The day
sense.yes:
  when: "The morning: a role has a neighbour that it senses."
  facts: {role: role}
  repeats: yes
sense.no:
  when: "The morning: it has none, or has left unseen."
  facts: {role: role}
  repeats: yes
dawn.accuse:
  when: "The morning: who starts the vote with two against them."
  facts: {role: role, player: player}
  repeats: yes
dawn.no_accuse:
  when: "The morning: nobody does."
  facts: {role: role}
vote.head_start:
  when: "Before a vote: a player has some against them already."
  facts: {player: player, count: number}
  repeats: yes
vote.blamed:
  when: A vote is tied, so a role leaves for it.
  facts: {player: player, role: role}
mayor.stand:
  when: "Before the election: the candidates' moment."
  facts: {time: duration}
mayor.elect_ties:
  when: The election of a mayor who settles ties.
mayor.casts:
  when: A vote is tied, and the mayor settles it.
  facts: {player: player}

# The ending
end.also:
  when: A team has won too, without ending the game.
  facts: {team: team}
recap.track:
  when: "The recap: a role did `track`."
  facts: {role: role, player: player}
recap.watch:
  when: "The recap: a role did `watch`."
  facts: {role: role, player: player}
recap.alert:
  when: "The recap: a role did `alert`."
  facts: {role: role, player: player}
recap.jail:
  when: "The recap: a role did `jail`."
  facts: {role: role, player: player}
recap.switch:
  when: "The recap: a role did `switch`."
  facts: {role: role, players: players}
recap.accuse:
  when: "The recap: a role did `accuse`."
  facts: {role: role, player: player}
recap.copy:
  when: "The recap: a role did `copy`."
  facts: {role: role, player: player}
recap.infect:
  when: "The recap: a role did `infect`."
  facts: {role: role, player: player}
recap.frame:
  when: "The recap: a role did `frame`."
  facts: {role: role, player: player}
recap.charm:
  when: "The recap: a role did `charm`."
  facts: {role: role, player: player}
recap.douse:
  when: "The recap: a role did `douse`."
  facts: {role: role, player: player}
recap.fire:
  when: "The recap: a role burnt those it had doused."
  facts: {role: role}
recap.recruit:
  when: "The recap: a role did `recruit`."
  facts: {role: role, player: player}
recap.steal:
  when: "The recap: a role did `steal`."
  facts: {role: role, player: player}
