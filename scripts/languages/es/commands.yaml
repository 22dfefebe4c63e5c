# Model-written, and not yet read by a native speaker.
# What Spanish speakers tell the narrator to do, and say in a turn of their own.

parts:
  quien: "[a|al] [el|la] [jugador|jugadora] [número] {seat}"
  el juego: (el|este) juego|(la|esta) partida|esto|todo
  un rato: un (momento|momentito|segundo|minuto|rato|poco)
  voy a: "[yo] (voy a|quiero|quisiera|me gustaría|tengo que|debo)"

sentences:
  command:
    pause:
      - (pausa|pausar) [<el juego>] [<un rato>]|(haz|hacer|hacemos|hagamos) una pausa|[un] descanso|tiempo (muerto|fuera)|(para|detén) el (reloj|tiempo)|para <un rato>
    pause (weak): (espera|espérate|esperar) [<un rato>]|{start} un (momento|segundo) {end}
    continue:
      - (continúa|continuar|continuemos|sigue|seguir|sigamos|reanuda|reanudar) [[con] <el juego>|jugando]|adelante|quita la pausa
    continue (weak): ya (volvimos|estamos [listos])
    repeat:
      - (repite|repita|repetir|repetirlo) [eso|la pregunta|lo último]|[dilo] otra vez|una vez más|qué (dijiste|has dicho)|no [te|lo] (oí|oímos|escuché|entendí|he oído) [bien]
    undo:
      - (deshaz|deshacer|deshazlo|cancela|borra) [eso|lo último|la última respuesta]|(vuelve|volver|volvamos|un paso|marcha) atrás|retrocede|retroceder|[eso] está mal
    undo (weak): te (equivocaste|has equivocado)|(oíste|entendiste) mal|atrás
    skip:
      - (salta|saltar|sáltate) [esto|eso|esta parte|la discusión]|sáltalo|avanza|[a] votar|votemos|[a|pasa a|pasemos a|empieza] la votación
      - (terminamos|basta) de (hablar|discutir)|(termina|terminar) (la discusión|el debate)
    more_time:
      - "[un poco] [de] más [de] tiempo|(un|{number}) <unidad de tiempo> más|otro (minuto|rato)|un poco más|tiempo extra|(todavía|aún) no (terminamos|estamos listos)"
    time_left:
      - (cuánto [tiempo]|cuántos (minutos|segundos)) [nos|me] (queda|quedan|falta|faltan|tenemos)|tiempo restante|cómo vamos de tiempo
    alive:
      - (quién|quiénes|cuántos) [jugadores] (sigue|siguen|está|están|queda|quedan|quedamos) [vivo|vivos|en juego|jugando|fuera]|supervivientes|sobrevivientes
    rules:
      - "[cuáles (son|eran)|explica|explícanos|explicar|repite] las reglas [del juego]|cómo se (juega|gana)"
    conduct: qué (es|cuenta como) [una] falta|explica las faltas
    louder:
      - "[habla|hablar] [un poco] más (alto|fuerte)|(sube|subir|súbele) [el volumen|la voz]|más volumen|no (se|te) (oye|escucha|oigo|oímos)"
    quieter:
      - "[habla|hablar] [un poco] más (bajo|bajito|suave)|(baja|bajar|bájale) [el volumen|la voz]|menos volumen|(demasiado|muy|no tan) (alto|fuerte)|no grites"
    help: ayúdanos|ayúdame|ayudarnos|qué (puedo|podemos) (decir|decirte|hacer)|qué hacemos|comandos|estamos perdidos
    redeal: (reparte|repartir|baraja|barajar) [las cartas] (de nuevo|otra vez)|(vuelve|volver) a (repartir|empezar)|(empezar|empecemos) de nuevo|(nuevo|otro) reparto|reinicia [<el juego>]
    stop: (termina|terminar|acaba|acabar|para|parar|detén|abandonar) <el juego>|terminar|salir|basta por hoy|lo dejamos [por hoy]|{start} para {end}
    play: juguemos|jugar|(nueva|otra) partida|empieza una partida
    shut_down: apagar|apagarte|apaga|desconéctate
    remove {seat}:
      - (quita|quitar|saca|sacar|expulsa|expulsar|elimina|eliminar) <quien> [del juego|de la partida]
      - <quien> (se (va|fue|marcha|retira|ha ido|tiene que ir) [a casa]|tiene que irse|deja <el juego>|ya no juega)
    foul {seat}: "[una|otra] (falta|amonestación) [para|de|del] <quien>|(amonesta|penaliza) <quien>"
    (filler):
      - me|nos|te|lo|la|el|un|una|a|de|que|es|eso|esto|hay|necesito|necesitamos|quiero|queremos|dame|danos|dime|dinos|decir|decirnos|darnos|dale|ponle|pon|rápido|todavía|aún|hora de|listos para
    (question): por qué|cuándo

  # These show that a sentence only asks about an order. Accents don't count, so "qué" can't be told from "que" alone.
  asking:
    (question):
      - quién|quiénes|cuál|dónde|cómo se|cómo (votamos|hacemos)|qué (hace|hacen|es|pasa|significa|quiere decir)|{start} qué
      - (tenemos|tengo|tienen|hay) que|(es|está) (obligatorio|necesario|permitido)|hace falta|debemos|(puede|pueden) (el|la|los|un|votar)|los muertos
      - (puedo|podemos|se puede) (votar (por|a|contra|dos veces|en blanco)|(saltar|saltarnos) la votación)

  speech:
    "{seat}":
      - "[yo] (nomino|propongo|postulo) <quien>|<voy a> (nominar|proponer) <quien>|mi (nominación|nominado|nominada|candidato|candidata) es [para] <quien>"
    withdraw: (retiro|cancelo|quito|<voy a> retirar) (mi|la) nominación|{start} [la|lo] retiro {end}
    pass: "[yo] paso [el turno|mi turno|la palabra]|eso es todo|(he|ya) (terminado|terminé)|nada más [que (decir|añadir)]|cedo la palabra"
    (filler): el|al|a|número|jugador|que|es
    (talk): él|ella|ellos|quién|dijo|dice|ayer|por qué
