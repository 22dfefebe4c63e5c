# Model-written, and not yet read by a native speaker.
lines:
  talk.discussion:
    - ¿De quién sospechan? Tienen {time} para hablar.
    - Háblenlo entre todos. Tienen {time}.
    - Tienen {time} para descubrir quién miente.
  talk.how: Para votar antes, digan «narrador, a votar».
  talk.circle:
    - Cada uno tiene {time} para hablar.
    - Ahora hablan por turnos, {time} cada uno.
    - De uno en uno, por favor. Cada uno tiene {time}.
  talk.how_turns: Digan de quién sospechan, y por qué. Al terminar, digan «paso».
  talk.how_speeches: En su turno pueden decir «nomino al», y un número. Al terminar, digan «paso».
  talk.turn:
    - Es el turno de {player}.
    - Le toca a {player}.
    - Escuchamos a {player}.
  talk.speech:
    - "{player} tiene la palabra."
    - Habla {player}.
    - Escuchamos a {player}.
  talk.silenced: "{player} tiene tres faltas, y pierde este turno. Tienes {time}, solo para nominar."
  talk.tie_speech: "{player} tiene {time}."
  talk.last_word: "{player} tiene {time} para sus últimas palabras."
  speech.nominated:
    - Se nomina a {player}.
    - Anotado. Se nomina a {player}.
    - "{player} irá a votación."
  speech.withdrawn: Se retira la nominación de {player}.
  clock.warning: "{time}."
  clock.closing: "{time} para terminar. Si no basta, digan «narrador, más tiempo»."
  clock.up:
    - Se acabó el tiempo.
    - Gracias.
    - Tiempo.
  clock.more: Tienen {time} más.
  vote.nominate:
    - Es hora de acusar, o de decir «nadie». ¿Quién va primero a votación?
    - Nombren a un sospechoso, o digan «nadie». ¿Quién será?
    - Pueden acusar de uno en uno, o a nadie. ¿Quién va primero?
  vote.nominate_more:
    - ¿Alguien más?
    - Digan «nadie más», o nombren a otro.
    - ¿Algún otro?
  vote.nominees:
    - Se vota sobre {players}.
    - "A votación: {players}."
    - Votamos sobre {players}.
  vote.everyone:
    - Hora de votar. Los nombraré uno por uno.
    - Ahora votamos, sobre cada uno de ustedes.
    - Llega la votación. Iré de uno en uno.
  vote.shielded: Recuerden que nadie puede votar contra {players}.
  vote.how: Cada uno tiene un voto, y decide la mayoría de manos. Alguien cuenta en silencio, y me dice el total.
  vote.hands:
    - Manos arriba para echar a {player}. [pause 1.5] ¿Cuántas son?
    - ¿Quién vota contra {player}? Manos arriba. [pause 1.5] ¿Cuántas son?
    - Manos arriba contra {player}. [pause 1.5] ¿Cuántas hay?
  vote.rest: Eso deja {count|un voto|{count} votos} para {player}.
  vote.too_many: Hay más manos que jugadores. Un voto por persona, por favor. Contamos otra vez.
  vote.recount: Entonces contamos otra vez.
  vote.tied: Hay un empate entre {players}.
  vote.revote: Votamos otra vez, solo sobre quienes empataron.
  vote.all_leave: Otra vez el mismo empate. Manos arriba si {players} deben irse. [pause 2] ¿Cuántas son?
  vote.point:
    - Hora de votar. Cuando cuente, señalen a quien deba irse. Tres. Dos. Uno. ¡Señalen! [pause 1.5]
    - Prepárense para señalar a su sospechoso. Tres. Dos. Uno. ¡Señalen! [pause 1.5]
    - Ahora votamos. Todos señalan a la vez. Tres. Dos. Uno. ¡Señalen! [pause 1.5]
  vote.point_again: Empate. Señalen otra vez, pero solo a quienes empataron. Tres. Dos. Uno. ¡Señalen! [pause 1.5]
  vote.most:
    - ¿Hay empate, o quién tiene más votos?
    - Cuenten los dedos. ¿Quién tiene más?
    - ¿A quién señalan más dedos?
  vote.restarts: La votación empieza de nuevo.
  confirm.vote:
    - Entonces {players} {players|pierde|pierden} la votación. ¿Lo confirman?
    - Así que el voto va contra {players}. ¿Lo entendí bien?
    - Eso deja fuera a {players}. ¿Es así?
  vote.out:
    - "{player} {executed}."
    - Está decidido. {player} {executed}.
    - Que así sea. {player} {executed}.
  vote.all_out: "{players} {executed}."
  spared.no_nominee:
    - No se acusa a nadie, así que hoy nadie se va.
    - Sin acusación no hay votación.
    - Sin sospechosos no hay voto. Se quedan todos.
  spared.lone_nominee: Solo hay una nominación, así que el primer día no se vota.
  spared.no_votes:
    - No hay votos, así que hoy nadie se va.
    - Nadie tiene votos en contra. Se quedan todos.
    - Ni un solo voto. Todos siguen.
  spared.tie:
    - Hay empate, así que hoy nadie se va.
    - Empate. Se quedan todos.
    - No se ponen de acuerdo, así que hoy nadie se va.
  spared.all_stay: Se quedan todos.
  spared.cancelled: A causa de la expulsión, hoy no se vota.
  card.ask:
    - "{player} muestra su carta. ¿Qué personaje es?"
    - Veamos la carta de {player}. ¿Cuál es su personaje?
    - "{player} voltea su carta. ¿Quién era?"
  card.impossible: Esa carta ya no puede estar en juego. Quedan {roles}. Si entendí mal una carta anterior, digan «narrador, deshacer».
  confirm.card: Esta es importante. La carta dice {role}. ¿Lo confirman?
  card.shown:
    - "{player} hacía de {role}."
    - Así que {player} hacía de {role}.
    - Ya lo saben. {player} hacía de {role}.
    - Resulta que {player} hacía de {role}.
  player.removed: "{player} deja la partida."
  foul.given: "{player} tiene {count|una falta|{count} faltas}."
  foul.third: Tercera falta para {player}, que pierde su próximo turno.
  foul.fourth: Cuarta falta para {player}.
  suspects.first: "{player} cayó primero, y puede nombrar a tres sospechosos. ¿Quién es el primero?"
  suspects.next: ¿Y el siguiente?
  suspects.named: "{player} sospecha de {players}."
  day.last_chance: Cuidado. Si nadie sale hoy ni esta noche, la partida acaba en empate.
  speech.refused: No puedo aceptar esa nominación.
  vote.lone: Solo se nominó a {player}, así que no hace falta contar.
  trial.count: Culpable necesita {count} de {number}. ¿Cuántos pulgares hay abajo?
  confirm.guilty:
    - Entonces {player} es culpable. ¿Lo he oído bien?
    - El veredicto para {player} es culpable. ¿Lo he entendido bien?
    - Culpable, y {player} queda fuera. ¿Es así?
