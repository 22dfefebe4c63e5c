# Model-written, and not yet read by a native speaker.
lines:
  phones.no_network: No estoy en ninguna red, así que no puedo mostrar la mesa. Conéctenme a su wifi, o a un punto de acceso.
  phones.dot: punto
  phones.join_at: Conecten sus teléfonos a la misma red que yo, y abran esta dirección en el navegador. {address}, dos puntos, {port}.
  phones.table_at: En la tele o en una tableta, abran esta dirección en el navegador. {address}, dos puntos, {port}.
  phones.code: El código para entrar es {code}.
  phones.how_to_join: Escriban su nombre, y tomen asiento. Los asientos van hacia la izquierda. Para oír otra vez la dirección, digan «narrador, repite».
  phones.start: Comprueben el orden de los asientos. Luego digan «listo», o toquen Empezar.
  phones.seats_free: Todavía espero {count|un teléfono|{count} teléfonos}.
  confirm.fewer: "{count|Un asiento no tiene|{count} asientos no tienen} teléfono. ¿Jugamos sin {count|él|ellos}?"
  confirm.phone: Un teléfono nuevo pide el asiento {number}, y vería su carta. {name}, ¿eres tú?
  phones.replaced: El teléfono nuevo tiene el asiento, y el anterior lo pierde.
  phones.not_replaced: Entonces el asiento queda como está.
  phones.dropped: "{players}, {players|enciende tu teléfono|enciendan sus teléfonos}, por favor."
  phones.wake: Enciendan todos sus teléfonos, y ténganlos a mano.
  phones.going_on: Seguimos. Un teléfono que vuelva todavía podrá elegir.
  props.phones: Su teléfono es su carta. No lo muestren, y no dejen que se bloquee de noche.
  phones.rehearse: Imaginen todos que es su turno. Toquen un nombre en el teléfono, y confirmen.
  phones.rehearsed: Eso es todo. De noche, la pregunta y mi respuesta solo se ven al mantener la carta.
  phones.dealt: Ya tienen sus cartas. Tapen el teléfono, y mantengan el botón para ver su personaje.
  phones.ready: Toquen Listo cuando lo sepan.
  how.phones: Mantén tu carta para leer la pregunta. Luego toca un nombre, y confirma.
  phones.look: Todos, con la cabeza baja, abran los ojos. Mantengan el botón, y lean su carta.
  phones.looked: Cierren todos los ojos otra vez. [pause 1]
  together.falls: "{the place} duerme. Ni una palabra, y que cada uno mire solo su teléfono."
  together.goes_on: La noche sigue. Miren otra vez solo su teléfono. Lo que ya eligieron vale.
  together.look: Mantengan el botón, y lean su carta. Puede traer noticias.
  together.how: Mantengan la carta para leer su pregunta. Luego toquen un nombre, y confirmen. Lo hacen todos, y así nadie destaca.
  together.choose: Elijan todos ahora, tengan la carta que tengan. Tienen {time}.
  together.again: Ronda {number}. Todos tienen una pregunta nueva. Tienen {time}.
  ballot.opens: Voten en sus teléfonos. Tienen {time}. Luego se muestran todos los votos.
  ballot.votes: "{player} tiene {count|un voto|{count} votos}."
  ballot.voters: De {players}.
  recap.suspected: De noche, las sospechas cayeron sobre todo en {player}, en el papel de {role}.
  tap.look: Mantén tu carta para ver tu personaje. Luego toca Listo.
  tap.wait: Esperando a los demás.
  tap.practice: "Es solo un ensayo: toca cualquier nombre, y confirma."
  tap.gang: Elige quién se va esta noche.
  tap.suspect: ¿De quién sospechas? Esta elección no cambia nada.
  tap.picked: "{player} elige a {other}."
  tap.picked_nobody: "{player} no elige a nadie."
  tap.vote: ¿Quién debe salir? Toca un nombre, y confirma.
  tap.with_you: "Contigo: {players}."
  tap.side: "Tu bando: {team}."
  tap.plain: No tienes poderes de noche. De día, averigua quién miente, y vota en su contra.
  tap.most: Vale la elección con más toques.
  tap.strike: Elige quién se va esta noche.
  tap.protect: Elige a quién proteger.
  tap.check: Elige a quién investigar.
  tap.shield: Elige quién se libra de la próxima votación.
  tap.identify: Elige de quién quieres saber el personaje.
  tap.cover: Elige a quién cubres.
  tap.heal: Para salvar a esa persona, elige su nombre. O elige a nadie.
  tap.poison: Elige a quién envenenar, o a nadie.
  tap.link: Elige a uno de los dos enamorados.
  tap.follow: Elige a tu modelo.
  tap.block: Elige a quién le falla el poder esta noche.
  phones.key: La clave para los botones de la mesa es {code}.
  phones.none_connect: Si la página no abre, comprueben que el teléfono está en mi wifi, y no en la de invitados. Apaguen los datos móviles y la VPN. Y déjenme pasar el cortafuegos de esta computadora.
  phones.may_refuse: "{name}, tu teléfono anterior sigue conectado. Si el nuevo no es tuyo, toca Rechazar ahora."
  recap.best_guess: El premio al fantasma más astuto es para {players}.
  tap.you_gang: Cada noche despiertas con {the gang}, y eliges a quién sacar del juego.
  tap.you_leader: Tú tienes la última palabra.
  tap.you_blind: Tras la primera noche cada uno dispara por su cuenta, y solo aciertan si todos eligen al mismo.
  tap.you_strike: De noche puedes sacar a un jugador.
  tap.you_protect: De noche proteges a un jugador.
  tap.you_check: De noche investigas a un jugador, y sabes la verdad.
  tap.you_shield: De noche eliges a alguien contra quien nadie podrá votar al día siguiente.
  tap.you_identify: De noche descubres el personaje de un jugador.
  tap.you_cover: De noche eliges a un jugador, y recibes cualquier ataque en su lugar.
  tap.you_heal: Sabes a quién atacaron, y puedes curar a esa persona.
  tap.you_poison: Puedes envenenar a un jugador.
  tap.you_link: La primera noche enamoras a dos jugadores.
  tap.you_follow: La primera noche eliges a tu modelo.
  tap.you_block: De noche eliges a un jugador, y su poder no hace nada.
  tap.you_only_self: Solo puedes elegirte a ti.
  tap.you_heir: Tomas el relevo cuando sale {the other}.
  tap.you_disguise: Si te investigan, pareces {a other}.
  tap.you_loner: Ganas si duras más que todos.
  tap.you_peeks: Puedes espiar cuando todos cierran los ojos, pero que no te vean.
  tap.you_revenge: Al salir del juego, puedes llevarte a un jugador.
  tap.you_survives_gang: Sobrevives al primer ataque de {the gang}.
  tap.you_survives_strike: Sobrevives al primer ataque nocturno.
  tap.you_survives_vote: La primera vez que pierdes la votación te quedas, pero sin voto.
  tap.you_becomes_bitten: Si te {gang|ataca|atacan} {the gang}, pasas a ser {a other} en secreto.
  tap.you_becomes_model_dies: Si tu modelo sale del juego, pasas a ser {a other} en secreto.
  tap.you_becomes_gang_gone: Cuando no quede nadie de {the gang}, pasas a ser {a other}.
  tap.you_voted_out: Ganas si logras que te echen en la votación.
  tap.you_helper: Ganas con tu bando, pero no actúas con ellos, ni cuentas como uno más.
  tap.spent: Eso ya lo gastaste.
  tap.side_lovers: "Tu bando: los enamorados. Solo ganan juntos, si quedan los dos últimos."
  together.gang: "{the gang} {gang|despierta|despiertan}."
  together.roles: Ahora {roles|despierta|despiertan} {the roles}.
