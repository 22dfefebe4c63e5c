# The story round the rules. A plain story says none of these, and nor does a language that lacks them.
plot.opening:
  when: "The first morning. Each plot has its own: this stands in for one that has been taken out."
  facts: {plot: text}
plot.turn:
  when: "Before a night, as the table thins. Each plot has its own, likewise."
  facts: {plot: text}
plot.ending:
  when: After a result for which the plot has no ending.
  facts: {plot: text}
cast.part:
  when: "The first morning of a rematch: a player's part."
  facts: {player: player, part: text}
cast.choose:
  when: "Before the first deal, where players choose their parts: offers one."
  facts: {player: player, part: text}
cast.chosen:
  when: A player has chosen a part.
  facts: {name: text}
cast.taken:
  when: A player has asked for a part that this other player has.
  facts: {player: player, part: text}
day.recall:
  when: "Each morning after the first, before the talk: a look back at what this table did."
  repeats: yes
end.who:
  when: "Cards: asks who had a role that is still hidden at the end."
  facts: {role: role, count: number}
award.escape:
  when: "An award: was found innocent, and lasted or was in the gang."
  facts: {player: player}
award.liar:
  when: "An award: was in the gang, and lasted without a trial."
  facts: {player: player}
award.caught:
  when: "An award: was in the gang, and was the first to go."
  facts: {player: player}
award.wronged:
  when: "An award: was honest, and was voted out."
  facts: {player: player}
award.last_stand:
  when: "An award: the last honest player still in."
  facts: {player: player}
award.long_run:
  when: "An award: the last of the gang to be caught."
  facts: {player: player}
award.feared:
  when: "An award: the first to go at night."
  facts: {player: player}
award.survivor:
  when: "An award: was honest, and lasted."
  facts: {player: player}
