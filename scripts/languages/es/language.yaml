# Model-written, and not yet read by a native speaker.
# What Spanish speakers say to the narrator. The first form of each is the one that the narrator suggests.
name: Español
voice: spanish

# How a player with no name is spoken of.
seat: el número {number}

wake_words: [narrador, narradora]
lead_ins: [el, la, al, número, el número, jugador, es el, somos, eh]
tails: [por favor, manos, jugadores, votos]
# May stand between a command and its seat: "quita al jugador cinco".
seat_words: [al, al número, al jugador, a]
decoys: [qué, bueno, espera, pues, quién, por qué, quizás, hola, perdón, gracias, treinta, cuarenta, cincuenta, sesenta]

answers:
  yes: [sí, correcto, eso es, así es, sí es correcto]
  no: [no, incorrecto, no está mal]
  done: [listo, listos, ya está, hecho, sí]
  ready: [listo]
  nobody: [nadie, ninguno, nada, vacío]
  no_more: [nadie, nadie más, eso es todo, no, listo]
  way_out: [no, olvídalo, cancela, cancelar, déjalo, nada, no importa]
  no_hands: [ninguna, ninguno, nadie]
  tie: [empate, hay empate]
  pass: [paso, yo paso]
  nominate: [nomino al, nomino a, nomino]
  withdraw: [retiro, la retiro]
  repeat: [repite, repítelo, otra vez]
  lover: [enamorado, enamorada, amante]
  black: [negra, la negra]
  red: [roja, la roja]
  both: [las dos, ambas]
  neither: [ninguna, no]
  annul: [anular, anularla]
  replay: [rejugar, rejugarla]
  change: [cambiar, cambiar el resultado]
  cards: [cartas, naipes, baraja]
  keypad: [teclado, teclado numérico]
  codes: [códigos, hojas de códigos]
  host: [ayudante, un ayudante]
  phones: [teléfonos, móviles, celulares]
  guilty: [culpable]
  innocent: [inocente, no culpable]

# Said after a yes that can't be undone, while the table is talking.
keywords:
  deal: [reparte]
  redeal: [reparte de nuevo, reparte otra vez]
  stop: [termina]
  out: [fuera]

# Said after a wake word.
commands:
  pause: [pausa, espera]
  continue: [continúa, sigue, seguimos]
  repeat: [repite, repítelo]
  undo: [deshacer, deshaz, vuelve atrás]
  skip: [siguiente, a votar, saltar]
  more_time: [más tiempo]
  time_left: [cuánto tiempo queda, cuánto queda]
  alive: [quién sigue vivo, quién queda, quiénes quedan]
  rules: [cuáles son las reglas, reglas]
  conduct: [cuáles son las faltas]
  louder: [más alto, más fuerte]
  quieter: [más bajo]
  help: [ayuda]
  redeal: [reparte de nuevo, reparte otra vez]
  stop: [termina, termina la partida]
  foul: [falta]
  remove: [quita, expulsa]
  play: [vamos a jugar, a jugar]
  shut_down: [apágate]

# For code slips: short, and unlike each other and every answer. A printed set keeps its own copy.
deal_words: [manzana, cohete, océano, cactus, jardín, miel, pizza, serpiente, nube, tomate, guitarra, puente, caballo, oveja, calabaza, limón]
omen_words: [tigre, robot, cereza]

# CLDR has the rest.
numbers:
  1: [uno, una]
