# The brief forms, for an instruction that the table knows. A story that words only the full form keeps it.
lines:
  lesson.commands_brief: Answer only by day, after my chime. If I am wrong, say "narrator, undo". If lost, say "narrator, help".
  deck.take_brief: Take {count} cards.
  deck.one_brief: "{role}: {role.card}. [pause 1]"
  deck.several_brief: "{count} {role.plural}: {role.card} each. [pause 1]"
  deck.ready_brief: Then say "ready", and we deal.
  deal.cards_brief: Shuffle, deal, look, and lay them face down in the middle.
  deal.ready_brief: Say "ready" after that.
  night.drum_brief: Drum softly.
  sleep.gang_brief: "{gang}, close your eyes. [pause 1]"
  sleep.role_brief: "{role}, close your eyes. [pause 1]"
  limit.no_repeat_brief: Someone new.
  confirm.victims_brief: So we lose {players}?
  dawn.mourned_brief: "{player} is out."
  card.ask_brief:
    - "{player}, what is your card?"
    - "{player}, your card?"
    - Who were you, {player}?
  vote.point_brief: Time to vote. Three. Two. One. Point! [pause 1.5]
  vote.most_brief: Who has the most?
  talk.defence_brief:
    - "{player}, your defence."
    - "{player}, defend yourself."
    - Explain yourself, {player}.
  talk.last_word_brief:
    - Last words, {player}.
    - Say goodbye, {player}.
    - "{player}, your last word."
  trial.verdict_brief: Thumbs on {player}. [pause 2] Guilty needs {count}. Your verdict?
  card.or_lover_brief: '{player}, say "lover", or else your card.'
  limit.last_say_brief: Agree by pointing, or {the role} decides.
  wake.scrap_brief: "{role}, wake up. Take your scrap."
  limit.marker_brief: Not the one with the marker.
  how.straighten_brief: Straighten their card.
