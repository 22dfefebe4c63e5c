# Model-written, and not yet read by a native speaker.
# Spanish answers that come in several parts: a list of players, the votes of each, the thumbs at a trial.

parts:
  obtuvo: "[solo] (tiene|tienen|tuvo|tuvieron|sacó|sacaron|recibió|recibieron|obtuvo|lleva|llevan|se lleva|ha sacado|ha tenido|con) [solo]"
  sufragios: voto|votos|dedos|dedo|manos|mano
  pulgares: pulgar|pulgares|dedo|dedos|voto|votos|personas|jugadores
  abajo: "[están|está|con el pulgar] [hacia|para] abajo|(dicen|dice|votan|vota|votaron|por|para|de) culpable"
  arriba: "[están|está|con el pulgar] [hacia|para] arriba|(dicen|dice|votan|vota|votaron|por|para|de) inocente"

sentences:
  seat:
    speaker: (yo|la mía) (y|e) [la de] {seat}|{seat} y (yo|la mía|a mí)
    speaker (weak): "{start} ([soy|fui|era] yo [mismo|misma]|[es] [la|el] (mía|mío)|[es] mi carta|a mí|me (mataron|tocó)) {end}"

  votes:
    "{seat}={number}": "{seat} <obtuvo> {number} [<sufragios>] [cada uno]|{seat} {number} <sufragios>|{number} [<sufragios>] (para|contra|por) [el] [número] {seat}|{number} <sufragios> (a|al) {seat}"
    "{seat}=1": "{seat} <obtuvo> un [solo] voto|un voto (para|contra) [el] {seat}"
    "{seat}=0": "{seat} no <obtuvo> (ninguno|nada|[ningún] <sufragios>)|(ningún voto|ninguno|nadie votó) (para|contra|por|a) [el] {seat}"
    "{seat}={number} {seat}={number} {seat}={number}": "{seat} <obtuvo> {number} [<sufragios>] [y] [el] {seat} [solo] {number} [[y] [el] {seat} {number}]"
    "{names}={number} {names}={number} {names}={number} {names}={number}":
      - "{names} {number} [y] {names} {number} [[y] {names} {number} [[y] {names} {number}]]"
      - "{number} {names} [y] {number} {names} [[y] {number} {names}]"
    "{names}={number}": "{start} [y|pero] {names} [solo] {number} {end}"
    (doubt): yo y|y yo
    "{seat}": "{seat} ([le] (gana|ganó) (a|al)|<obtuvo> más [<sufragios>] que [el]) {seat}"
    (talk): "{seat} <obtuvo> menos"

  answer tie:
    tie: "{number} [<sufragios>] cada (uno|una)|los mismos [votos]"
    (filler): "{number} a {number}"

  seats:
    "-{seat}": "{seat} (no {end}|no está [girada|de lado]|está (recta|derecha|bien))"
    "+{seat}": "{seat} también|también [el|la de] {seat}"
    (doubt): (yo|la mía) y|y (yo|la mía)|y {end}
    nobody: (todas [están]|están todas) (rectas|derechas)|ninguna carta
    (filler): (las|los) dos|{number} (cartas|personas|jugadores)|carta|cartas|girada|giradas|de lado|torcida|torcidas|atravesada|atravesadas|[y] (nadie más|ya está|eso es todo)

  verdict:
    guilty: "[la mayoría [de]|más] (pulgar|pulgares) [hacia|para] abajo|[la] mayoría abajo|{seat} es culpable"
    innocent:
      - "[la mayoría [de]|más] (pulgar|pulgares) [hacia|para] arriba|[la] mayoría arriba|{seat} (es inocente|no es culpable)"
      - no es culpable|empate|mitad y mitad|no (hay (mayoría|suficientes)|alcanza|llega|llegan|son suficientes)
    "guilty={number}": "{number} [de {number}] [<pulgares>] <abajo>"
    "innocent={number}": "{number} [de {number}] [<pulgares>] <arriba>"
    "{number}": "{number} de {number}"
    "guilty={number} innocent={number}": "{number} (culpable|culpables) [y] {number} (inocente|inocentes)|(culpable|abajo) {number} [y] (inocente|arriba) {number}"
    "innocent={number} guilty={number}": "{number} (inocente|inocentes) [y] {number} (culpable|culpables)|(inocente|arriba) {number} [y] (culpable|abajo) {number}"
    "guilty={number} (unsure)": "{start} [y] {number} (culpable|culpables) {end}|{start} [y] abajo {number} {end}"
    "innocent={number} (unsure)": "{start} [y] {number} (inocente|inocentes) {end}|{start} [y] arriba {number} {end}"
    "guilty=0": (ningún|ninguno|nadie|ni un|ni uno|no hay [ningún]) [<pulgares>] <abajo>
    "innocent=0": (ningún|ninguno|nadie|ni un|ni uno|no hay [ningún]) [<pulgares>] <arriba>
    "guilty=1": un [solo] <pulgares> <abajo>
    "innocent=1": un [solo] <pulgares> <arriba>
    "guilty=-0": todos [los] [<pulgares>] <abajo>
    "innocent=-0": todos [los] [<pulgares>] <arriba>
    "guilty=-{number}": todos (menos|salvo) {number} <abajo>|todos [los] [<pulgares>] <abajo> (menos|salvo) {number}
    "innocent=-{number}": todos (menos|salvo) {number} <arriba>|todos [los] [<pulgares>] <arriba> (menos|salvo) {number}
    "0": ninguno|nadie
    unsettled (weak): todos [nosotros]|todas|todo el mundo|[por] unanimidad|unánime
    unsettled: (algunos|pocos|varios|muchos|un par de|la mitad|no todos|(más|menos) de {number}) [<pulgares>] (<abajo>|<arriba>)
    (filler): "{names}|(jugador|número) {seat}|un|a|contra|frente a|veredicto|declaramos|consideramos|votamos|decimos|<pulgares>|por unanimidad|(hacen|hacían) falta {number}"
    (doubt): unos|como|más o menos|casi
    (talk): (soy|pareces|parece|cara de) (culpable|inocente)

  extra time:
    "{duration}": "{duration}"
    "60": otro minuto

  answer both:
    both: roja y [la] negra|negra y [la] roja
  answer neither:
    neither: no hay [ninguna|nada|carta]|nada|ninguna de las dos
    (filler): carta|centro
