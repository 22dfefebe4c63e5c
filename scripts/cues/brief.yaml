# The brief forms, for an instruction that the table knows. A story that words only the full form keeps it.
lesson.commands_brief:
  when: "The brief form of lesson.commands."
deck.take_brief:
  when: "The brief form of deck.take."
  facts: {count: number}
deck.one_brief:
  when: "The brief form of deck.one."
  facts: {role: role}
deck.several_brief:
  when: "The brief form of deck.several."
  facts: {role: role, count: number}
deck.ready_brief:
  when: "The brief form of deck.ready."
deal.cards_brief:
  when: "The brief form of deal.cards."
deal.ready_brief:
  when: "The brief form of deal.ready."
night.drum_brief:
  when: "The brief form of night.drum."
sleep.gang_brief:
  when: "The brief form of sleep.gang."
sleep.role_brief:
  when: "The brief form of sleep.role."
  facts: {role: role}
limit.no_repeat_brief:
  when: "The brief form of limit.no_repeat."
confirm.victims_brief:
  when: "The brief form of confirm.victims."
  facts: {players: players}
dawn.mourned_brief:
  when: "The brief form of dawn.mourned."
  facts: {player: player}
card.ask_brief:
  when: "The brief form of card.ask."
  facts: {player: player}
vote.point_brief:
  when: "The brief form of vote.point."
vote.most_brief:
  when: "The brief form of vote.most."
talk.defence_brief:
  when: "The brief form of talk.defence."
  facts: {player: player, time: duration}
talk.last_word_brief:
  when: "The brief form of talk.last_word."
  facts: {player: player, time: duration}
trial.verdict_brief:
  when: "The brief form of trial.verdict."
  facts: {player: player, count: number}
card.or_lover_brief:
  when: "The brief form of card.or_lover."
  facts: {player: player}
limit.last_say_brief:
  when: "The brief form of limit.last_say."
  facts: {role: role}
wake.scrap_brief:
  when: "The brief form of wake.scrap."
  facts: {role: role}
limit.marker_brief:
  when: "The brief form of limit.marker."
how.straighten_brief:
  when: "The brief form of how.straighten."
