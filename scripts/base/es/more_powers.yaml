# Model-written, and not yet read by a native speaker.
# Visits, marks, switches, conversions and wins of one's own; ties, and the mayor's election.
lines:
  # The lesson, and the same on a phone's card
  teach.track: De noche, {the role} sigue a un jugador, y descubre a quién visitó.
  tap.you_track: De noche sigues a un jugador, y sabes a quién visitó.
  teach.watch: De noche, {the role} vigila la puerta de un jugador, y descubre quién lo visitó.
  tap.you_watch: De noche vigilas a un jugador, y sabes quién lo visitó.
  teach.alert: "{the role} puede pasar una noche en alerta: resiste cualquier ataque, y dispara a toda visita, amiga o enemiga."
  tap.you_alert: "Elígete para estar en alerta: resistes cualquier ataque, y disparas a quien te visite."
  teach.jail: De noche, {the role} encierra a un jugador. Queda a salvo, y su poder no hace nada.
  tap.you_jail: "De noche encierras a un jugador: queda a salvo, y su poder no hace nada."
  teach.switch: De noche, {the role} elige a dos jugadores. Lo que va dirigido a uno le llega al otro.
  tap.you_switch: De noche eliges a dos jugadores. Lo que va dirigido a uno le llega al otro.
  teach.sniff: De noche, {the role} elige a un jugador, y sabe si hay un enemigo entre él y sus dos vecinos. Tras un no, pierde el poder.
  tap.you_sniff: De noche sabes si hay un enemigo entre un jugador y sus dos vecinos. Tras un no, pierdes el poder.
  teach.seek: De noche, {the role} investiga a un jugador, buscando a {the roles}.
  tap.you_seek: De noche investigas a un jugador, buscando a {the roles}.
  teach.accuse: De noche, {the role} elige a un jugador, que empieza la votación con dos votos en contra.
  tap.you_accuse: De noche eliges a un jugador, que empieza la votación con dos votos en contra.
  teach.copy: La primera noche, {the role} elige a un jugador, y hereda su personaje y su bando si sale del juego.
  tap.you_copy: La primera noche eliges a un jugador. Si sale del juego, heredas su personaje y su bando.
  teach.infect: "{the role} puede perdonar a la víctima de la noche, que se une en secreto a {the gang}."
  tap.you_infect: Puedes volver a elegir a la víctima de la noche, para que se una a ustedes en vez de salir.
  teach.frame: De noche, {the role} elige además a un jugador, que parece culpable hasta la mañana.
  tap.you_frame: De noche eliges a un jugador, que parece culpable hasta la mañana.
  teach.charm: Cada noche, {the role} hechiza a dos jugadores. Se enteran, y conservan su personaje y su bando.
  tap.you_charm: Cada noche hechizas a dos jugadores.
  teach.douse: Cada noche, {the role} rocía con aceite la casa de un jugador, o quema todas las rociadas a la vez. Nada salva a quien esté dentro.
  tap.you_douse: Cada noche rocías a un jugador. O te eliges a ti, para quemar a todos los rociados.
  teach.recruit: De noche, {the role} elige a un jugador, que se convierte en secreto en {a other}. Nunca funciona con {the gang}.
  tap.you_recruit: De noche eliges a un jugador, que pasa a ser {a other}. Nunca funciona con {the gang}.
  teach.steal: De noche, {the role} puede robar el personaje de un jugador, y dejarlo sin poderes.
  tap.you_steal: De noche puedes robar el personaje de un jugador, y dejarlo sin poderes.
  teach.only_gang: Pero solo a alguien de {the gang}.
  tap.you_only_gang: Pero solo a alguien con quien despiertas.
  teach.senses: Cada mañana, todos oyen si {the role} tiene un enemigo al lado.
  tap.you_senses: Cada mañana, todos oyen si uno de tus dos vecinos vivos es un enemigo.
  teach.senses.bear_keeper: "{the role} tiene un oso, que gruñe al amanecer si algún vecino es de {the gang}."
  teach.believes: "{the role} cree ser {the other}, porque eso le digo. Sus respuestas son puro azar."
  teach.leaves_on_tie: Si hay empate en la votación, {the role} carga con la culpa, y sale.
  tap.you_leaves_on_tie: Si hay empate en la votación, cargas con la culpa, y sales.
  teach.rage: La noche después de que salga {the role}, {the gang} {gang|ataca|atacan} dos veces.
  tap.you_rage: La noche después de que salgas, tu bando ataca dos veces.
  teach.becomes_target_lost: Si ese jugador sale de otra forma, {the role} se convierte en secreto en {a other}.
  tap.you_becomes_target_lost: Si ese jugador sale de otra forma, pasas a ser {a other}.
  teach.all_charmed: "{the role} gana en solitario cuando todos los demás están hechizados."
  tap.you_all_charmed: Ganas cuando todos los demás están hechizados.
  teach.alone: "{the role} gana solo si no queda nadie más."
  tap.you_alone: Ganas solo si no queda nadie más.
  teach.last_standing: "{the role} no está en ningún bando, y gana si queda entre los dos últimos. Mientras siga, ningún bando puede ganar."
  tap.you_last_standing: Ganas si quedas en solitario, o entre los dos últimos.
  teach.target_voted_out: "{the role} recibe el nombre de alguien inocente, y gana también si votan para sacarlo."
  tap.you_target_voted_out: Ganas si sacan a tu objetivo en la votación, gane quien gane.
  teach.survive: "{the role} solo quiere vivir, y gana también si sigue en el juego al final."
  tap.you_survive: Ganas si sigues en el juego al final, gane quien gane.
  teach.all: "{the gang} {gang|gana|ganan} solo cuando no queda nadie más."
  teach.loyal: Nadie de la pareja puede elegir hacer daño a la otra persona.
  teach.mayor_ties: El primer día eligen alcalde, que decide cuando hay empate.
  deck.named: Una carta que nombré para un personaje no sirve para ningún otro.

  # The night
  wake.track:
    - "{role}, abre los ojos. Elige a quién seguir el rastro."
    - "{role}, despierta. Elige a quién seguir el rastro."
    - Tu turno, {role}. Abre los ojos. Elige a quién seguir el rastro.
  tap.track: Elige a quién seguir el rastro.
  wake.watch:
    - "{role}, abre los ojos. Elige qué puerta vigilar."
    - "{role}, despierta. Elige qué puerta vigilar."
    - Tu turno, {role}. Abre los ojos. Elige qué puerta vigilar.
  tap.watch: Elige qué puerta vigilar.
  wake.alert:
    - "{role}, abre los ojos. Elígete para estar en alerta, o a nadie para descansar."
    - "{role}, despierta. Elígete para estar en alerta, o a nadie para descansar."
    - Tu turno, {role}. Abre los ojos. Elígete para estar en alerta, o a nadie para descansar.
  tap.alert: Elígete para estar en alerta, o a nadie para descansar.
  slip.alert: elígete para estar en alerta
  wake.jail:
    - "{role}, abre los ojos. Elige a quién encerrar."
    - "{role}, despierta. Elige a quién encerrar."
    - Tu turno, {role}. Abre los ojos. Elige a quién encerrar.
  tap.jail: Elige a quién encerrar.
  slip.jail: encierra a alguien
  wake.switch:
    - "{role}, abre los ojos. Elige al primero de los dos que intercambias."
    - "{role}, despierta. Elige al primero de los dos que intercambias."
    - Tu turno, {role}. Abre los ojos. Elige al primero de los dos que intercambias.
  tap.switch: Elige a uno de los dos que intercambias.
  wake.sniff:
    - "{role}, abre los ojos. Elige al del medio de los tres que olfateas."
    - "{role}, despierta. Elige al del medio de los tres que olfateas."
    - Tu turno, {role}. Abre los ojos. Elige al del medio de los tres que olfateas.
  tap.sniff: Elige al del medio de los tres que olfateas.
  slip.sniff: "olfatea a alguien y sus vecinos: SÍ es un enemigo"
  wake.accuse:
    - "{role}, abre los ojos. Elige quién empieza con dos votos en contra."
    - "{role}, despierta. Elige quién empieza con dos votos en contra."
    - Tu turno, {role}. Abre los ojos. Elige quién empieza con dos votos en contra.
  tap.accuse: Elige quién empieza con dos votos en contra.
  slip.accuse: da dos votos en contra a alguien
  wake.copy: "{role}, abre los ojos. Elige de quién heredarías el personaje."
  tap.copy: Elige de quién heredarías el personaje.
  wake.infect:
    - "{role}, abre los ojos. Si aún puedes, elige a la víctima de hoy para que se una a ustedes."
    - "{role}, despierta. Si aún puedes, elige a la víctima de hoy para que se una a ustedes."
    - Tu turno, {role}. Abre los ojos. Si aún puedes, elige a la víctima de hoy para que se una a ustedes.
  tap.infect: Elige a la víctima para que se una a ustedes, o a nadie.
  wake.frame:
    - "{role}, abre los ojos. Elige quién parece culpable esta noche."
    - "{role}, despierta. Elige quién parece culpable esta noche."
    - Tu turno, {role}. Abre los ojos. Elige quién parece culpable esta noche.
  tap.frame: Elige quién parece culpable esta noche.
  slip.frame: incrimina a alguien
  wake.charm:
    - "{role}, abre los ojos. Elige al primero de los dos que hechizas."
    - "{role}, despierta. Elige al primero de los dos que hechizas."
    - Tu turno, {role}. Abre los ojos. Elige al primero de los dos que hechizas.
  tap.charm: Elige a uno de los dos que hechizas.
  wake.douse:
    - "{role}, abre los ojos. Elige a quién rociar, o a ti para prender el fuego."
    - "{role}, despierta. Elige a quién rociar, o a ti para prender el fuego."
    - Tu turno, {role}. Abre los ojos. Elige a quién rociar, o a ti para prender el fuego.
  tap.douse: Elige a quién rociar, o a ti para prender el fuego.
  slip.douse: rocía a alguien, o elígete para quemar
  wake.recruit:
    - "{role}, abre los ojos. Elige quién se une a ti."
    - "{role}, despierta. Elige quién se une a ti."
    - Tu turno, {role}. Abre los ojos. Elige quién se une a ti.
  tap.recruit: Elige quién se une a ti.
  wake.steal:
    - "{role}, abre los ojos. Elige a quién robarle el personaje, o a nadie."
    - "{role}, despierta. Elige a quién robarle el personaje, o a nadie."
    - Tu turno, {role}. Abre los ojos. Elige a quién robarle el personaje, o a nadie.
  tap.steal: Elige a quién robarle el personaje, o a nadie.
  wake.seen:
    - "{role}, abre los ojos otra vez, y mira qué encontraste."
    - "{role}, despierta de nuevo. Esto es lo que viste."
    - "{role}, abre los ojos, y lee tu respuesta."
  then.switch:
    - Y ahora el segundo.
    - Ahora elige al otro.
    - Y uno más.
  then.charm:
    - Y ahora el segundo.
    - Ahora elige al otro.
    - Y uno más.
  then.strike:
    - Si hoy tienen una pérdida que vengar, elijan a un segundo jugador.
    - Y un segundo jugador, si esta es su noche de venganza.
    - Si hoy atacan dos veces, elijan otra vez.
  news.round:
    - Ahora, por turnos, verán si la noche los ha cambiado.
    - Uno por uno, miren si hay noticias.
    - Ahora miren, cada cual en su turno, qué trajo la noche.
  seek.yes: Sí. {player} es {the roles}.
  seek.no: No. {player} no es {the roles}.
  sniff.yes: Sí. {player}, o uno de sus dos vecinos, es un enemigo.
  sniff.no: No. Ni {player} ni sus dos vecinos son enemigos. Pierdes tu poder.
  track.visited: "{player} visitó a {players}."
  track.nobody: "{player} no visitó a nadie."
  watch.visitors: "{player} recibió la visita de {players}."
  watch.nobody: Nadie más visitó a {player}.
  charm.you: Te han hechizado. Tu personaje y tu bando no cambian.
  target.yours: Tu objetivo es {player}. Consigue que salga por votación.
  key.not_tonight: Hoy no hay nada que elegir. Solo espera.

  # The day
  sense.yes:
    - "{the role} siente un enemigo al lado."
    - "{the role} tiene hoy un mal vecino."
    - Algo anda mal junto a {the role}.
  sense.no:
    - "{the role} no siente nada."
    - Ningún aviso de {the role}.
    - Hoy {the role} no da ninguna señal.
  sense.yes.bear_keeper:
    - El oso gruñe.
    - El oso se levanta, y gruñe.
    - El oso suelta un largo gruñido.
  sense.no.bear_keeper:
    - El oso está callado.
    - Ni un ruido del oso.
    - El oso no dice nada esta mañana.
  dawn.accuse:
    - "{the role} dejó una marca en la puerta de {player}."
    - "{the role} acusa hoy a {player}."
    - "{player} despierta con una acusación de {the role}."
  dawn.no_accuse: "{the role} no acusa hoy a nadie."
  vote.head_start:
    - "{player} ya tiene {count} votos en contra."
    - Recuerden que {player} empieza con {count} votos.
    - Ya hay {count} votos contra {player}.
  vote.blamed: Hay empate, y alguien debe cargar con la culpa. Es {player}, {the role}.
  mayor.stand: Hace falta alcalde. Quien quiera el puesto, que diga por qué merece confianza. Tienen {time}.
  mayor.elect_ties: Ahora elijan alcalde, que decidirá los empates. Señalen. Tres. Dos. Uno. ¡Señalen! [pause 1.5]
  mayor.casts: Hay empate, así que decide la alcaldía. {player}, ¿quién de ellos sale?

  # The ending
  end.also: Y también {team|gana|ganan} {the team}.
  recap.track: "{the role} siguió a {player}."
  recap.watch: "{the role} vigiló la puerta de {player}."
  recap.alert: "{player}, {the role}, pasó la noche en alerta."
  recap.jail: "{the role} encerró a {player}."
  recap.switch: "{the role} intercambió a {players}."
  recap.accuse: "{the role} acusó a {player}."
  recap.copy: "{the role} eligió ser la sombra de {player}."
  recap.infect: "{the role} perdonó a {player}, a un precio."
  recap.frame: "{the role} incriminó a {player}."
  recap.charm: "{the role} hechizó a {player}."
  recap.douse: "{the role} roció la casa de {player}."
  recap.fire: "{the role} encendió una cerilla."
  recap.recruit: "{the role} reclutó a {player}."
  recap.steal: "{the role} le robó el personaje a {player}."
