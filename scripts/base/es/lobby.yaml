# Model-written, and not yet read by a native speaker.
lines:
  lobby.standby: ¿Quién quiere jugar? Cuando quieran, digan «narrador, vamos a jugar».
  lobby.resume: Nuestra última partida quedó a medias. ¿La continuamos?
  lobby.story: Podemos jugar a {choices}. ¿Qué juego prefieren?
  lobby.players: ¿Cuántos van a jugar?
  lobby.player_limits: Este juego admite entre {fewest} y {most} jugadores.
  lobby.secrets: ¿Cómo me entero de lo que pasa de noche?
  lobby.offer_cards: Digan «cartas» si tienen una baraja.
  lobby.offer_host: Digan «ayudante» si una persona más va a vigilar.
  lobby.offer_keypad: Digan «teclado» para usar mis teclas.
  lobby.offer_codes: Digan «códigos» si tienen las hojas impresas.
  lobby.which: ¿Qué eligen?
  lobby.names_alike: A mí, {first} me suena como {second}. Usen sus números, por favor.
  lobby.problem: Tengo un problema. {problem}
  lobby.again: ¿Jugamos otra igual?
  lobby.bye: Gracias por jugar.
  confirm.stop_unsaved: ¿Paramos de todos modos, y perdemos las últimas respuestas?
  confirm.shut_down: ¿Me apago?
  lobby.shutting_down: Buenas noches. Pueden desenchufarme dentro de medio minuto.
  lobby.no_slips: Otra partida necesita un lote nuevo de hojas, y no queda ninguno. Pueden imprimir más con «narrator print».
