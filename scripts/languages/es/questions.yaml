# Model-written, and not yet read by a native speaker.
# What Spanish speakers ask the narrator. examples.tsv has many more. After changing either, run tools/topics.py.

# The first of each is how the narrator offers it.
questions:
  last_night: [a quién perdimos anoche]
  last_vote: [cómo fue la última votación]
  alive: [quién sigue en juego]
  role_of: [qué personaje tenía ese jugador]
  count_left: [cuántos enemigos quedan]
  seat_of: [qué número tiene cada uno]
  day_number: [qué día de la partida es]
  whose_turn: [a quién le toca hablar]
  mayor: [quién es ahora el alcalde]
  time_left: [cuánto tiempo nos queda]
  score: [cómo está el marcador]
  deck: [qué personajes hay en la partida]
  explain: [qué hace un personaje]
  card_means: [qué significa cada carta]
  night_order: [en qué orden va la noche]
  how_to_win: [cómo gana cada bando]
  props: [qué se necesita para jugar]
  game_length: [cuánto tarda una partida]
  rule_tie: [qué pasa tras un empate]
  rule_must_vote: [es obligatorio echar a alguien]
  rule_self: [puede alguien elegirse a sí mismo]
  rule_repeat: [se puede elegir dos veces al mismo]
  rule_dead: [qué pueden hacer los que están fuera]
  rule_claim: [puedo decir cuál es mi personaje]
  rule_swap: [quién soy si me cambian la carta]
  votes_needed: [cuántos votos hacen falta para echar a alguien]
  what_now: [qué hay que hacer ahora]
  secret: [quién tiene cada personaje]
  saw_card: [alguien vio una carta]
  misdeal: [se repartió mal]
  forgot_role: [alguien olvidó su personaje]
  not_ready: [no estábamos preparados]
  wrong_report: [te dijimos algo mal]
  missed_turn: [alguien perdió su turno de noche]
  late_arrival: [alguien nuevo quiere jugar]
  other: [qué tal el clima]

# Which of two that it has offered.
answers:
  first: [lo primero, la primera, primero]
  second: [lo segundo, la segunda, segundo]

# Words that count as one in a question, so that an example with one of them teaches them all.
alike:
  "{role}": médico, doctor, doctora, vidente, bruja, cazador, cupido, guardián, protector, bufón, comisario, policía, detective, maníaco
  "{team}": lobo, lobos, mafia, mafioso, mafiosos, vampiros, aldeano, aldeanos, ciudadanos, malos, asesinos, enemigos
  "{card}": as, rey, reina, dama, jota, sota, comodín, picas, corazones, tréboles, diamantes
  mataron: matar, mató, matan, matado, asesinaron, asesinado, comieron, atacaron, mordieron, víctima, víctimas, cadáver
  muerto: muerta, muertos, murió, murieron, muere, mueres, morir, eliminado, eliminada, eliminados, fantasma, fantasmas, cayó, caídos
  vivo: viva, vivos, vivas, supervivientes, sobrevivientes
  queda: quedan, quedamos, sigue, siguen, todavía, aún
  echar: echamos, echado, linchar, linchamos, expulsar, expulsamos, colgar, colgamos, eliminar, eliminamos, sacar, sacamos, ejecutar, ejecutamos
  voto: votos, votar, votamos, votación, votan, votó, votaron, pulgares, manos
  noche: noches, anoche
  día: días, ronda, rondas
  personaje: personajes, rol, roles
  carta: cartas, baraja, mazo, naipes
  despierta: despiertan, despertó, despertar, despertarse, despertaron, desperté, levanta
  salvar: salva, salvó, proteger, protege, protegió, curar, cura, curó, cuidar
  salvarse: curarse, protegerse, elegirse, salvarme, curarme, protegerme, elegirme, votarme
  elegir: elige, eligió, escoger, escoge, señalar
  repetir: seguidas, consecutivas, distinto, diferente, cambiar
  empate: empates, empatamos, empatan, empatados, empatar, desempate, desempata, iguales
  puede: puedo, pueden, podemos, permitido, permite, prohibido, vale
  obligatorio: necesario, fuerza, debemos, debo
  mentir: miente, mentira, fingir, engañar, farol
  ganar: gana, ganan, gano, ganamos, victoria, objetivo, meta
  marcador: puntuación, puntos, puntaje, clasificación, ganado, ganadas, ganando, victorias
  vi: vio, visto, vieron, espió, espiando, trampa, trampas
  olvidé: olvidó, olvidado, acuerdo, recuerdo, recuerda, acuerda
  mal: error, equivoqué, equivocamos, equivocado, equivocada, confundí, confundimos
  repartir: repartimos, repartió, repartí, reparto, barajar, barajamos
  llegó: llegar, llegué, llegado, llegaron, unirse, sumarse, entrar
  listos: listo, lista, preparados, preparado, terminado, acabado
  dura: durar, duran, tarda, tardar, larga, largo
  reloj: cronómetro, temporizador

sentences:
  # Before any answer in a sentence, these show that it corrects an earlier one.
  hindsight:
    slip:
      - "equivoqué|equivocamos|equivocado|confundí|confundimos|corrijo|corrección|(mi|un|por) error|(leí|leímos|dije|dijimos|conté|contamos|vi|leído|dicho) mal|(quise|quería|queríamos) decir"
      - "(perdón|perdona|uy|espera|no|en realidad) [{seat}] (era|fue)|(era|fue) [el|la|un|una] ({seat}|{role}) [y] no"

  denial:
    (negation): (dije|dijimos) [el] ({seat}|{role}) pero|{seat} no (murió|está)|no (fue|era|es)
