# Model-written, and not yet read by a native speaker.
lines:
  lobby.offer_phones: Digan «teléfonos» si cada uno tiene el suyo.

  # The summary before a deal.
  setup.last_time: "La última vez fue así:"
  setup.table: "{title}, para {count} {count|jugador|jugadores}."
  setup.players: "{players}."
  setup.deck: "{count|{a role}|{count} {role.plural}}, con {a roles}."
  setup.deck_of_one: "{count|{a role}|{count} {role.plural}}."
  setup.deck_also: Y {count} {role.plural}.
  setup.way_cards: Usamos una baraja.
  setup.way_boxed: Usamos sus propias cartas.
  setup.way_host: Usamos una baraja, y una persona más como ayudante.
  setup.way_keypad: Usamos el teclado.
  setup.way_codes: Usamos sus hojas impresas.
  setup.way_phones: Usamos sus teléfonos.
  setup.needs_scraps: También {count|hace falta un trocito|hacen falta {count} trocitos} de papel.
  setup.needs_markers: También {count|hace falta una ficha, como una cuchara|hacen falta {count} fichas distintas, como una cuchara y un tenedor}.
  setup.needs_cards: También hace falta una baraja.
  setup.rule: "{words}."
  setup.time: "{time}"
  setup.hint: Pueden cambiar lo que quieran, o decir «aprende nuestros nombres».
  setup.hint_remembered: Díganme qué ha cambiado, o digan «desde el principio».
  setup.hint_between: Avísenme si alguien llega o se va. También pueden cambiar el juego, o pedir el marcador.
  setup.deal: ¿Repartimos?
  setup.what: Díganme qué cambio, o digan «reparte».
  setup.a_change: lo que quieran cambiar
  setup.or_stop: Digan «ya basta por hoy» para terminar, o elijan otro juego.
  setup.help: "Pueden decir cosas como: «somos ocho», «qué personajes hay», «dos minutos para hablar», «sin últimas palabras», «no tenemos cartas», «otro juego», «aprende nuestros nombres», o «vuelve atrás»."
  setup.unknown: Eso no lo conozco. Digan «ayuda» para oír qué puedo cambiar.
  setup.noted: Lo tendré en cuenta en un momento.
  setup.no_change: Ya es así.
  confirm.leave: ¿Lo dejamos por hoy?

  # Changes that can't be made, and what follows from those that can.
  setup.too_few: Este juego necesita {fewest} jugadores, y son {count}.
  setup.too_many: Este juego admite {most} como mucho, y son {count}.
  setup.no_seat: En esta mesa no hay número {number}.
  setup.bad_deck: Así no se puede. {problem}.
  setup.fixed_deck: Este juego lleva siempre los mismos personajes.
  setup.plain_role: Quien no tiene otro personaje es {a role}. Añadan o quiten otro.
  setup.leader_role: Siempre hay {a role}, que cuenta como parte de {the gang}.
  setup.needs_gang: Sin {a role} no hay juego.
  setup.one_only: Solo puede haber {a role}.
  setup.no_role: Este juego no tiene ese personaje.
  setup.spare_roles: Pueden añadir {a roles}.
  setup.no_spare_roles: En esta mesa no se puede añadir ningún personaje.
  setup.roles_elsewhere: Con teléfonos, o un teclado con pantalla, habría {count} {count|personaje|personajes} más.
  setup.drawing: Un momento, que busco un mazo equilibrado.
  setup.for_beginners: "Para principiantes recomiendo:"
  setup.use_simple_deck: Para jugar así, digan «el mazo sencillo».
  setup.deck_reset: Sus cambios ya no encajan, así que volvemos a los personajes de siempre.
  setup.too_hard: "Un aviso: con estos personajes, {the team} solo {team|ganaría|ganarían} unas {percent} partidas de cada cien."
  setup.too_easy: "Un aviso: con estos personajes, {the team} {team|ganaría|ganarían} unas {percent} partidas de cada cien."
  setup.no_rule: Este juego no tiene esa regla.
  setup.too_long: Un reloj puede durar una hora como mucho.
  setup.needs_way: "Una partida así solo se puede jugar con {choices}."
  setup.role_needs_way: "Para jugar con {the roles}, hay que usar {choices}."
  setup.role_beside_its_like: "{the role} y {the other} despertarían a la vez, y se verían. Jueguen sin {the other}, o con teléfonos, eligiendo todos a la vez."
  setup.needs_props: Eso necesita un teclado numérico, teléfonos u hojas de códigos, y no tengo nada que sirva.
  setup.no_keypad: No tengo teclas, o me falta una pantalla o una luz para responder.
  setup.no_codes: Ningún lote de hojas sin usar sirve para este juego. Pueden imprimir uno con «narrator print».
  setup.no_phones: Los teléfonos necesitan una red, y no estoy en ninguna.
  setup.broken_story: No puedo ofrecer {name}. {problem}

  # People who come and go.
  setup.goodbye: Nos despedimos de {players}.
  setup.welcome: Damos la bienvenida a {players}.
  setup.gone_home: "{players} ya se {players|fue|fueron}, así que no {players|le|les} reparto."
  setup.not_neighbours: Según mi lista, {players} no se sientan juntos. Revisen el orden, por favor.
  setup.late_arrival: Llega justo a tiempo. Digan «llega alguien».
  setup.who_left: ¿Quién se ha ido?
  setup.renumber: Los asientos han cambiado. Numérense otra vez, hacia la izquierda, del 1 al {count}.
  names.begin: Vamos hacia la izquierda. Si entiendo mal un nombre, digan «no».
  names.ask: Número {number}, ¿cómo te llamas?
  names.next: ¿Número {number}?
  names.again: Perdona, número {number}. ¿Tu nombre otra vez?
  names.spell: Número {number}, deletréalo, o di «paso».
  names.hint: tu nombre
  names.heard: "{players}."
  names.right: ¿Lo entendí bien?
  names.skipped: Entonces eres el número {number}.
  names.no_seat: No tengo asiento para {names}. Antes de repartir, pueden decirme quién se une.
  names.unusable: Ese nombre ya está, o sonaría como una respuesta. Prueba con un apodo, o añade un apellido.
  names.whose: ¿El nombre de quién? Díganme el número del asiento.
  names.forgotten: Entonces usamos los números.

  # The score.
  score.none: Todavía no ha terminado ninguna partida.
  score.games: "Después de {count|una partida|{count} partidas}:"
  score.all_time: "En total, después de {count|una partida|{count} partidas}:"
  score.leaders: "En las {games} partidas de todas las noches, {players} {players|va|van} en cabeza con {count|una|{count}}."
  score.side: "{count|Una victoria|{count} victorias} para {side}."
  score.draws: "{count|Un empate|{count} empates}."
  score.players: "{players} {players|ha|han} ganado {count|una|{count}}."
  score.who: En la partida {number}, ¿quién seguía en juego por {the team}?
