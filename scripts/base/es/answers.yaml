# Model-written, and not yet read by a native speaker.
# Replies to the table's questions.
lines:
  answer.not_started: Aún no hemos empezado, así que siguen todos.
  answer.night_lost: Anoche perdimos a {players}.
  answer.night_quiet: Anoche no perdimos a nadie.
  answer.night_untold: Lo estamos averiguando ahora.
  answer.no_vote_yet: Todavía no ha habido votación.
  answer.vote_lost: El día {number}, la votación fue contra {players}.
  answer.vote_tied: El día {number} hubo empate, y no salió nadie.
  answer.vote_spared: El día {number}, la votación no sacó a nadie.
  answer.votes: "{player} tuvo {count|un voto|{count} votos}."
  answer.voters: Contra {player} {players|votó|votaron} {players}.
  answer.still_in: "{players} {players|sigue|siguen} en juego."
  answer.out: "{players} ya {players|está|están} fuera."
  answer.none_shown: Todavía nadie ha enseñado su carta.
  answer.card: "{player} resultó ser {a role}."
  answer.card_hidden: "No hemos visto la carta de {player}."
  answer.secret: Eso tienen que averiguarlo ustedes. Yo guardo los secretos hasta el final.
  answer.not_in_deck: En esta partida no hay {role}.
  answer.no_such_role: Ese personaje no está en esta historia.
  answer.gang_left: De {the gang}, {count|queda uno|quedan {count}}.
  answer.gang_between: Por las cartas que han visto, de {the gang} quedan entre {least} y {most}.
  answer.role_left: De {the role.plural}, {count|queda uno|quedan {count}}.
  answer.role_between: No lo puedo decir, porque hay cartas ocultas. De {the role.plural} quedan entre {least} y {most}.
  answer.role_in: "{the role} sigue en juego."
  answer.role_out: "{the role} ya está fuera."
  answer.may_have_changed: Han visto salir a {count}, pero en esta partida alguien puede cambiar de bando.
  answer.gang_dealt: En el mazo, {the gang} {gang|tiene|tienen} {count|una carta|{count} cartas}.
  answer.dealt: En el mazo hay {count|una carta|{count} cartas} de {role}.
  answer.seat: "{player} es el número {player.seat}."
  answer.by_number: Solo los conozco por su número, del 1 al {count}, en el sentido del reloj.
  answer.day: Es el día {number}.
  answer.floor: Tiene la palabra {player}.
  answer.all_talk: Ahora no hay turnos. Puede hablar cualquiera que siga en juego.
  answer.no_turn: No le toca hablar a nadie. Estoy esperando una respuesta.
  answer.now_talk: Hablen de sus sospechas, y luego votamos. Para votar antes, digan «narrador, a votar».
  answer.now_answer: Estoy esperando a que alguien conteste a esto.
  answer.no_mayor: En esta partida no hay alcalde.
  answer.mayor: La alcaldía es de {player}, y su voto vale doble.
  answer.mayor_unchosen: Ahora mismo nadie tiene la alcaldía.
  answer.which_role: Pregúntenme por cualquiera de ellos.
  answer.no_cards: Esta partida no usa naipes. Yo le doy a cada uno su personaje.
  answer.card_means: "{role.card} es {a role}."
  answer.night_order: "De noche llamo, por este orden: {roles}."
  answer.night_together: En esta partida no llamo a los personajes uno a uno. De noche eligen todos, y así nadie destaca.
  answer.no_choice: "{the role} no elige a nadie de noche."
  answer.length: Más o menos {time}, o menos si votan rápido.
  answer.length_left: Más o menos {time} más, aunque puede acabar antes.
  answer.tie_revote: Si hay empate se vota otra vez, entre los empatados. Si vuelven a empatar, no sale nadie.
  answer.tie_nobody: Si hay empate, ese día no sale nadie.
  answer.tie_tournament: Los empatados vuelven a hablar, y se vota entre ellos. Si empatan los mismos, se vota si salen todos.
  answer.may_abstain: Nadie tiene que votar. Para que sigan todos, contesten «nadie» cuando pregunte.
  answer.must_vote: Sin nominaciones no hay votación. Si las hay votan todos, y el voto sin usar va al último nominado.
  answer.most_votes: Sale quien tenga más votos. No hace falta mayoría.
  answer.trial: Quien tenga más votos va a juicio, y sale si más de la mitad de los demás dice culpable.
  answer.trial_count: Ahora mismo eso son {count}.
  answer.self_yes: "{the role} sí puede elegirse."
  answer.self_no: "{the role} no puede elegirse."
  answer.gang_own_yes: "{the gang} sí {gang|puede|pueden} elegir a uno de los suyos."
  answer.gang_own_no: "{the gang} no {gang|puede|pueden} elegir a uno de los suyos."
  answer.self_vote: De día, nada impide votar contra uno mismo.
  answer.repeat_yes: "{the role} sí puede elegir al mismo dos noches seguidas."
  answer.repeat_no: "{the role} no puede elegir al mismo dos noches seguidas."
  answer.repeat_any: En esta partida se puede repetir la elección de la noche anterior.
  answer.only_once: "{the role} usa cada poder una sola vez por partida."
  answer.rule_out: Quien está fuera no vota, ni habla ni hace señas hasta que acabe la partida.
  answer.last_word_voted: Quien pierde la votación tiene antes {time} para sus últimas palabras.
  answer.last_word_all: Al salir, cada uno tiene {time} para sus últimas palabras.
  answer.rule_claim: Pueden decir lo que quieran de su personaje, sea verdad o mentira. Pero nunca lo enseñen para demostrarlo.
  answer.rule_swap: Conservas tu personaje, salvo que yo te diga que ha cambiado.
  answer.props_cards: Una baraja de póker. No hay que escribir nada.
  answer.props_host: Una baraja de póker, y una persona que vigile la noche sin jugar.
  answer.props_keypad: Solo la pantalla y el teclado, al alcance de todos.
  answer.props_light: Una baraja de póker, y el teclado numérico al alcance de todos.
  answer.props_codes: Solo un lote impreso de hojas de códigos, una por persona.
  answer.props_phones: Un teléfono cada uno, en la misma red que yo. No hay que instalar nada.
  answer.no_score: Ahora no tengo marcador que contar.
  answer.other: Eso no lo sé. Pueden preguntarme quién está fuera, o qué hace un personaje.
  answer.other_again: "Sigo sin entender. Prueben con pocas palabras, por ejemplo: {choices}."
  answer.did_you_mean: "¿Quieren decir: {choices}?"
  answer.boxed: Sus cartas llevan escrito el nombre del personaje.
  answer.role_unknown: No se han visto todas las cartas, así que no puedo decir si {the role} sigue en juego.
