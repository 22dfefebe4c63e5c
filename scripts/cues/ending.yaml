# The result, protests and the recap.
end.win:
  when: A team has won.
  facts: {team: team}
end.draw:
  when: Nobody is left.
end.stalemate:
  when: Nobody has left for too long.
end.show_cards:
  when: "Cards: everyone shows their role."
end.role:
  when: "After the game: a role with one card."
  facts: {player: player, role: role}
end.roles:
  when: "After the game: a role with several cards."
  facts: {players: players, role: role}
end.changed:
  when: "After the game: a player who was dealt one role, and ended with the other."
  facts: {player: player, role: role, other: role}
end.winners:
  when: After a game in which somebody's role changed.
  facts: {players: players}
end.farewell:
  when: The last line of a game.
protest.ask:
  when: "After the game: asks for a protest."
protest.backers:
  when: Asks how many of a team back the protest.
  facts: {team: team}
protest.remedy:
  when: A protest has carried.
protest.failed:
  when: A protest has failed.
  facts: {team: team}
protest.annul:
  when: A protest had the game annulled.
  facts: {team: team}
protest.replay:
  when: A protest had the game replayed.
  facts: {team: team}
protest.change:
  when: A protest had the result changed.
  facts: {team: team}
recap.opens:
  when: The true story begins.
recap.night:
  when: "Recap: a night begins."
  facts: {number: number}
recap.quiet:
  when: "Recap: a night with nothing to tell."
recap.gang_struck:
  when: "Recap: the gang's victim."
  facts: {player: player, other: role}
  repeats: yes
recap.struck:
  when: "Recap: a lone striker's victim."
  facts: {role: role, player: player, other: role}
recap.gang_foiled:
  when: "Recap: the gang was stopped."
  facts: {player: player, other: role}
recap.foiled:
  when: "Recap: a lone striker was stopped."
  facts: {role: role, player: player, other: role}
recap.gang_stopped:
  when: "Recap, with a host: the gang was stopped."
  facts: {other: role}
recap.stopped:
  when: "Recap, with a host: a lone striker was stopped."
  facts: {role: role, other: role}
recap.missed:
  when: "Recap: the blind shot missed."
  facts: {players: players}
recap.check:
  when: "Recap: a check, and the true role of who was checked."
  facts: {role: role, player: player, other: role}
  repeats: yes
recap.protect:
  when: "Recap: who was protected."
  facts: {role: role, player: player}
  repeats: yes
recap.shield:
  when: "Recap: who was shielded from the vote."
  facts: {role: role, player: player}
recap.voted:
  when: "Recap: who was voted out."
  facts: {number: number, player: player, role: role}
  repeats: yes
recap.spared:
  when: "Recap: a day on which nobody was voted out."
  facts: {number: number}
recap.removed:
  when: "Recap: who was removed."
  facts: {player: player, role: role}
recap.suspects:
  when: "Recap: the first victim's suspects."
  facts: {player: player, players: players, count: number}
recap.fell:
  when: "The recap, with cards: a victim of one of several attackers."
  facts: {player: player, other: role}
recap.in_time:
  when: "The recap, with cards: one of several attackers was stopped."
  facts: {other: role}
