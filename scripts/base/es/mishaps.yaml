# Model-written, and not yet read by a native speaker.
# When the table slips up.
lines:
  mishap.before_deal: Aún no se ha repartido, así que no pasa nada.
  mishap.no_game: No hay ninguna partida en marcha, así que no hay nada que arreglar.
  mishap.deal_again: Entonces lo justo es repartir de nuevo. ¿Lo hacemos?
  mishap.choose: Puedo repartir otra vez, o sacar a un jugador, o seguimos. Digan «reparte de nuevo», «quita» o «continúa». ¿Qué hacemos?
  mishap.remove_whom: ¿Quién debe salir de la partida?
  mishap.look_card: Los demás, miren a otro lado. Levanta una esquina de tu carta, y déjala tal como estaba. [pause 3]
  mishap.look_phone: Tapa el teléfono con la mano, y mantén pulsado el botón. Tu personaje se ve mientras lo pulses.
  mishap.look_slip: Repito las palabras. Busca la tuya en tu hoja, y al lado está tu personaje.
  mishap.look_who: Puedo mostrarlo otra vez. ¿Quién necesita verlo?
  mishap.look_screen: Solo puede mirar {player}, y los demás cerrarán los ojos. ¿Les parece?
  mishap.eyes_open: Todos, abran los ojos.
  mishap.go_back: No pasa nada. ¿Vuelvo un paso atrás?
  mishap.too_late: Desde entonces se ha revelado un secreto, así que no puedo volver ahí. ¿Reparto una partida nueva?
  mishap.newcomer: ¿Ha llegado alguien nuevo para jugar?
  mishap.next_game: ¡Hola! Los personajes ya están repartidos, así que entras en la próxima partida. Hasta entonces, mira sin decir nada.
  mishap.looking: Mira con calma. [pause 4]
  mishap.correct: Entonces era {right}, y no {wrong}. ¿Lo corrijo?
  mishap.back_in: Entonces {players} {players|vuelve|vuelven} al juego.
  mishap.card_seen: Pero ya han visto {players|la carta|las cartas} de {players}. ¿Prefieren repartir de nuevo?
  mishap.night_again: No digan quién. ¿Repito la noche entera?
  mishap.same_choices: Dejen todo como estaba al anochecer. Quien ya eligió, que elija lo mismo.
  mishap.night_stands: No digan quién. Repetir ahora revelaría cosas, así que un turno perdido cuenta como no elegir a nadie.
  mishap.corrected: Ya está corregido.
