# Model-written, and not yet read by a native speaker.
lines:
  lesson.commands_brief: Respóndanme solo de día, tras mi señal. Si me equivoco, digan «narrador, deshacer». Si se pierden, digan «narrador, ayuda».
  deck.take_brief: Saquen {count} cartas.
  deck.one_brief: "{role}: {role.card}. [pause 1]"
  deck.several_brief: "{count} {role.plural}: {role.card} por cabeza. [pause 1]"
  deck.ready_brief: Digan «listo» cuando las tengan.
  deal.cards_brief: Barajen, repartan, miren, y déjenlas boca abajo en el centro.
  deal.ready_brief: Digan «listo» después.
  night.drum_brief: Tamborileen suave.
  sleep.gang_brief: "{gang}, cierren los ojos. [pause 1]"
  sleep.role_brief: "{role}, cierra los ojos. [pause 1]"
  limit.no_repeat_brief: Alguien distinto.
  confirm.victims_brief: Perdemos a {players}. ¿Es así?
  card.ask_brief: ¿Qué carta tiene {player}?
  vote.point_brief: A votar. Tres. Dos. Uno. ¡Señalen! [pause 1.5]
  vote.most_brief: ¿Quién tiene más?
  talk.defence_brief: Se defiende {player}.
  talk.last_word_brief: Últimas palabras de {player}.
  trial.verdict_brief: Pulgares sobre {player}. [pause 2] Culpable necesita {count}. ¿Veredicto?
  dawn.mourned_brief: "{player} queda fuera."
  card.or_lover_brief: "{player}, di «enamorado» si lo eras. Si no, ¿tu carta?"
  limit.last_say_brief: Señalen. Si no hay acuerdo, decide {the role}.
  wake.scrap_brief: "{role}, despierta. Tu papelito."
  limit.marker_brief: A quien tiene la ficha, no.
  how.straighten_brief: Para curar, endereza su carta.
