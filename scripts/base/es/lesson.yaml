# Model-written, and not yet read by a native speaker.
lines:
  game.welcome: Les doy la bienvenida. Yo soy el narrador, así que todos pueden jugar.
  game.rematch: Otra partida, entonces. No cambien de asiento.
  lesson.first_time: ¿Alguien juega por primera vez?
  lesson.idea: La idea es esta. Cada uno recibe un personaje secreto. Casi todos son honrados, pero alguien no lo es, y va a mentir. [pause] De noche, todos cierran los ojos, y los mentirosos eligen a quién sacar del juego. De día, todos hablan, y votan para echar a su sospechoso.
  props.marker: Pongan una ficha en el centro. Sirve una cuchara.
  props.ready: Digan «listo» cuando esté preparado. No hay prisa.
  props.host: Una persona más hace de ayudante, y no recibe carta. Ayudante, de noche tienes los ojos abiertos. Di «listo» cuando cada personaje haya señalado, y recuerda lo que viste.
  props.keypad: Pongan la pantalla y el teclado en el centro, al alcance de todos.
  props.pad: Pongan el teclado numérico en el centro, donde todos lo alcancen y vean la luz.
  seats.brief: Numérense del 1 al {count}, en el sentido del reloj.
  seats.hand: "{player}. [pause 1]"
  seats.by_name: Siéntense en este orden, en el sentido del reloj.
  seats.name: "{player} es el número {player.seat}. [pause 0.5]"
  seats.remember: Recuerden su número. Así nombramos a cada jugador.
  teach.gang: "{count} de ustedes son {the gang}. Se conocen entre sí, y cada noche sacan del juego a alguien."
  teach.lone_gang: Uno de ustedes hace de {gang}, a solas, y cada noche saca del juego a alguien.
  teach.leader: Entre ellos está {the role}, que tiene la última palabra.
  teach.blind: Solo se ven la primera noche. Después, cada uno dispara a solas. Solo aciertan si todos eligen al mismo jugador.
  teach.strike: "{the role} también saca del juego a alguien cada noche."
  teach.protect: "{the role} protege a un jugador cada noche."
  teach.no_repeat: No puede ser el mismo dos noches seguidas.
  teach.check: "{the role} investiga a un jugador cada noche, y descubre la verdad."
  teach.scare: Esa visita también asusta a quien ataque a ese jugador.
  teach.shield: "{the role} elige a un jugador cada noche. Al día siguiente, nadie puede votar contra él."
  teach.heir: "{the role} toma el relevo cuando sale {the other}."
  teach.disguise: Para quien investiga, {the role} parece {a other}.
  teach.loner: "{the role} no tiene bando, y gana si dura más que todos."
  teach.plain: Los demás son {role.plural}, y duermen toda la noche.
  teach.discussion: De día todos hablan, y luego votan para echar a un jugador. Quien sale, guarda silencio.
  teach.turns: De día hablan por turnos, y luego votan para echar a un jugador. Quien sale, guarda silencio.
  teach.speeches: De día hablan por turnos, y cada uno puede nominar a un jugador. Luego votan. Quien sale, guarda silencio.
  teach.town_wins: El bando honrado gana cuando no queda ningún enemigo.
  teach.majority: "{the gang} {gang|gana|ganan} al superar en número a los demás."
  teach.half: "{the gang} {gang|gana|ganan} al ser la mitad de los que quedan."
  lesson.rehearse: ¿Ensayamos una noche, con los ojos abiertos?
  lesson.commands: Dos cosas más. Con los ojos cerrados, nunca me respondan en voz alta. De día, esperen mi señal, y que responda uno solo, en pocas palabras. [pause] Si me equivoco, digan «narrador, deshacer». Si se pierden, digan «narrador, ayuda».
  rehearsal.begins: Es solo un ensayo, así que todos pueden mirar. Nadie tiene personaje todavía.
  rehearsal.gang: "{player} hace como si fuera de {the gang}, y elige a un jugador."
  rehearsal.role: "{player} hace como si fuera {the role}, y elige a un jugador."
  rehearsal.host: Ayudante, ahora es cuando dirías «listo». Pruébalo.
  rehearsal.keys: "{player} hace como si acabara de despertar, y elige a un jugador."
  rehearsal.keyed: Elegiste a {player}. En una noche de verdad, no digo nada.
  rehearsal.not_keyed: No elegiste a nadie, y eso siempre se puede.
  rehearsal.screen: Si tengo una respuesta para ti, sale en la pantalla, y se borra antes de que despierte nadie más.
  light.yes: Miren la luz. Después de investigar, una luz larga significa que sí, que encontraron a uno.
  light.no: Dos destellos significan que no.
  light.taken: Un destello significa que tengo su elección.
  light.forbidden: Un parpadeo rápido significa que no pueden elegir eso.
  light.shown: Miren la luz.
  deck.take: Ahora saquen {count} cartas de una baraja de póker.
  deck.one: Para {the role}, {role.card}. [pause 1]
  deck.several: Para {count} {role.plural}, {role.card} por cabeza. [pause 1]
  deck.ready: Digan «repite» para oírlo otra vez, o «listo» cuando tengan las cartas.
  deck.same: Junten las mismas cartas.
  deal.cards: Barájenlas, y repartan una a cada uno. Miren la suya en secreto, y déjenla boca abajo en el centro.
  deal.look_cards: "Ahora cada uno toma dos cartas sobrantes, una roja y una negra. La negra es para: {roles}. La roja, para los demás. Dejen la suya boca abajo, delante. Esa es su carta de aspecto. Descarten la otra, boca abajo."
  deal.host_looks: Ayudante, mira todas las cartas en secreto.
  deal.drawn: Barájenlas, y repartan una a cada uno. Miren la suya en secreto, y no la muestren.
  deal.ready: Digan «listo» cuando todos conozcan su personaje.
  deal.screen_ready: Le mostraré a cada uno su personaje en la pantalla, mientras los demás cierran los ojos. Digan «listo» para empezar.
  deal.screen: Cierren todos los ojos. [pause 2]
  deal.look:
    - "{player} abre los ojos."
    - "{player} abre los ojos, y mira."
    - Ahora, {player}. Abre los ojos.
  deal.role: Eres {a role}. Esto es solo para {player}.
  deal.looked:
    - Cierra los ojos. [pause 1]
    - Ahora cierra los ojos. [pause 1]
    - Vuelve a cerrar los ojos. [pause 1]
  roll.begins: Primero debo saber quién es quién. Cuando llame a su personaje, tecleen su propio número, y pulsen Intro.
  roll.one: "{role}, abre los ojos, y teclea tu número."
  roll.several: "{role.plural}, abran los ojos. Que uno de ustedes teclee su número."
  roll.next: Ahora el siguiente.
  roll.sleep:
    - Ojos cerrados. [pause 1]
    - Ahora, a cerrar los ojos. [pause 1]
    - Ojos cerrados otra vez. [pause 1]
  roll.again: Abran todos los ojos. Las cuentas no salen, así que lo repetimos. Revisen su carta y su número. Digan «listo» cuando no tengan dudas.
  deck.cast: "Estos personajes están en juego: {roles}."
