# Model-written, and not yet read by a native speaker.
lines:
  # The lesson
  teach.sleeps: "{the role} no tiene poderes, y duerme toda la noche."
  teach.member: "{the role} es parte de {the gang}, y despierta a la vez."
  teach.block: "{the role} elige a un jugador, cuyo poder no hace nada esa noche."
  teach.link: La primera noche, {the role} hace que dos jugadores se enamoren.
  teach.follow: La primera noche, {the role} elige a un jugador como modelo.
  teach.identify: De noche, {the role} elige a un jugador, y descubre su personaje exacto.
  teach.cover: De noche, {the role} elige a un jugador, y recibe cualquier ataque en su lugar.
  teach.heal: "{the role} sabe a quién {gang|atacó|atacaron} {the gang}, y puede curar a esa persona."
  teach.poison: "{the role} puede envenenar a un jugador de noche, y nada lo salva."
  teach.may_strike: "{the role} puede sacar del juego a un jugador de noche."
  teach.may_protect: "{the role} puede proteger a un jugador durante una noche."
  teach.may_check: "{the role} puede investigar a un jugador de noche."
  teach.may_shield: "{the role} puede elegir a un jugador de noche, y al día siguiente nadie puede votar en su contra."
  teach.only_self: "Pero {the role} no puede elegir a nadie más: es solo para su propio bien."
  teach.nights_first: Eso vale una sola noche, la primera en que actúan los personajes.
  teach.nights_odd: Eso vale solo las noches impares.
  teach.nights_even: Eso vale solo las noches pares.
  teach.uses: Eso se puede hacer solo {count|una vez|{count} veces} en la partida.
  teach.uses_each: Cada cosa se puede hacer solo {count|una vez|{count} veces} en la partida.
  teach.together: Quienes son {role.plural} se ven la primera noche, y así saben en quién confiar.
  teach.knows: La primera noche, {the role} ve quiénes son {roles.plural}, sin que nadie se entere.
  teach.peeks: "{the role} puede espiar mientras {the gang} {gang|elige|eligen}, y más le vale que no se note."
  teach.votes: "{the role} se da a conocer el primer día, y tiene {count|un voto|{count} votos}."
  teach.survives_gang: "{the role} sobrevive al primer ataque de {the gang}, y a nada más."
  teach.survives_strike: "{the role} sobrevive al primer ataque nocturno, pero no al segundo."
  teach.survives_vote: Si votan contra {the role}, se queda en el juego, por una vez, pero ya no puede votar.
  teach.revenge: Al salir del juego, de día o de noche, {the role} puede llevarse a un jugador.
  teach.becomes_bitten: Si {the gang} {gang|ataca|atacan} a {the role}, sigue en el juego, y se convierte en secreto en {a other}.
  teach.becomes_model_dies: Si ese jugador sale, {the role} se convierte en secreto en {a other}.
  teach.becomes_gang_gone: Cuando ya no queda nadie de {the gang}, {the role} se convierte en {a other}.
  teach.voted_out: "{the role} quiere salir por votación. Si lo consigue, la partida termina, y gana {the role}."
  teach.helper: "{the role} gana con {the team}, pero actúa aparte, y no cuenta como parte del bando."
  teach.outnumber: "{the team} {team|puede|pueden} ganar superando en número a los demás."
  teach.last_side: "{the team} {team|puede|pueden} ganar siendo el último bando que queda."
  teach.lovers: Si sale alguien de la pareja, sale también la otra persona. Una pareja de bandos opuestos solo gana unida, si no queda nadie más.
  teach.mayor: El primer día eligen alcalde, y su voto cuenta doble.

  # The night
  meet.together: "{role.plural}, abran los ojos, y vean quién está con ustedes."
  meet.parted: "{role.plural}, cierren los ojos. [pause 1]"
  meet.watch: "{roles.plural}, sin abrir los ojos, levanten el pulgar. {role}, abre los ojos, y mira quiénes son."
  meet.watched: "{roles.plural}, bajen el pulgar. [pause 1]"
  wake.block:
    - "{role}, abre los ojos, y elige a quién le falla el poder esta noche."
    - "{role}, despierta. Detén el poder de un jugador."
    - "{role}, abre los ojos. Elige a quién bloquear."
  wake.link: "{role}, abre los ojos, y forma una pareja. Puedes ser parte de ella."
  then.link: Y ahora, la otra mitad de la pareja.
  wake.follow: "{role}, abre los ojos, y elige a tu modelo."
  wake.identify:
    - "{role}, abre los ojos, y descubre el personaje de un jugador."
    - "{role}, despierta. Elige de quién quieres saber el personaje."
    - "{role}, abre los ojos. Averigua quién es de verdad un jugador."
  wake.cover:
    - "{role}, abre los ojos, y elige delante de quién te pones."
    - "{role}, despierta. Elige por quién darías la vida."
    - "{role}, abre los ojos. Elige a quién cubrir."
  wake.heal:
    - "{role}, abre los ojos. Mira a quién atacaron, y cura si puedes y quieres."
    - "{role}, despierta. Si aún puedes curar, decide si lo haces."
    - "{role}, abre los ojos. Cura a quien atacaron, o déjalo estar."
  wake.poison:
    - "{role}, abre los ojos. Envenena a un jugador, o a nadie."
    - "{role}, despierta. Si tienes veneno, decide si lo usas."
    - "{role}, abre los ojos, y elige a quién envenenar, si quieres."
  then.poison:
    - Ahora el veneno, si te queda. Elige a un jugador, o a nadie.
    - Y el veneno. Elige a un jugador, o guárdalo.
    - Si aún tienes veneno, puedes elegir para quién es.
  wake.change:
    - "{role}, abre los ojos, y mira si has cambiado."
    - "{role}, despierta, y mira de qué lado estás."
    - "{role}, abre los ojos. Mira qué eres ahora."
  limit.peek: "{role}, ya puedes espiar, por tu cuenta y riesgo."
  how.host_link: Señala a los dos. Ayudante, da una vuelta entera a la mesa, y tócales el hombro. Luego di «listo», en voz alta.
  how.host_heal: Ayudante, señala a quien atacaron. Un pulgar arriba cura. Luego di «listo», en voz alta.
  how.host_identify: Señala a quien elijas. Ayudante, muestra su carta, y devuélvela. Luego di «listo», en voz alta.
  lovers.round: Ahora cada uno, por turno, verá si tiene pareja.
  lovers.meet: Enamorados, abran los ojos, y búsquense.
  lovers.sleep: Enamorados, cierren los ojos. [pause 1]
  light.news: Una luz larga es sí, y dos destellos son no.
  identify.role: "{player} hace de {other}."
  key.blocked: No hay respuesta. Alguien detuvo tu poder esta noche.
  key.victim: Esta noche atacaron a {player}.
  key.no_victim: Nadie necesita cura esta noche.
  key.uses: Te {count|queda un uso|quedan {count} usos}.
  key.spent: Ya lo has gastado. Solo espera.
  knows.players: Conoces a {players}.
  knows.nobody: No hay nadie a quien ver.
  lovers.you: Tu amor es {players}.
  lovers.not_you: No tienes pareja.
  change.yes: Has cambiado. Ahora eres {a role}.
  change.no: Nada ha cambiado.

  # The day
  card.changed: Pero {player} empezó la partida como {the role}.
  card.public: "{player} hace de {role}, y todos pueden saberlo."
  lovers.who:
    - Si {player} era tu amor, dilo ahora. ¿Quién era su pareja, si la tenía?
    - ¿Deja {player} un amor atrás? Si es así, díganme quién.
    - ¿Quién amaba a {player}, si es que alguien?
  confirm.lover: Entonces su pareja era {player}. ¿Es así?
  lovers.mixed: Enamorados, si siguen los dos en juego, muéstrense las cartas. ¿Queda una pareja de bandos opuestos?
  grief.dies: "{player} amaba a {other}, y no puede seguir a solas. También queda fuera."
  revenge.begins: Pero {the role} no se va sin más.
  revenge.choose: "{player}, puedes llevarte a un jugador, o a nadie. ¿A quién?"
  confirm.revenge: Con eso sale también {player}. ¿Es así?
  revenge.shot: "{player} también queda fuera."
  revenge.nobody: Se libran todos.
  vote.stays: Pero {player} es {the role}, y sigue en el juego, aunque ya sin voto.
  vote.weight:
    - "{player} cuenta por {count}."
    - Recuerden, {player} tiene {count} votos.
    - Cuenten a {player} como {count} votos.
  vote.no_vote:
    - "{players} no {players|puede|pueden} votar."
    - No hay voto para {players}.
    - Recuerden, {players} no {players|tiene|tienen} voto.
  mayor.elect: Primero elijan alcalde, cuyo voto cuenta doble. Piensen en quién confían. [pause 3] Ahora señalen. Tres. Dos. Uno. ¡Señalen! [pause 1.5]
  mayor.again: Empate. Señalen otra vez, solo a quienes empataron. Tres. Dos. Uno. ¡Señalen! [pause 1.5]
  mayor.most: ¿Hay empate, o quién gana la alcaldía?
  mayor.successor: "{player}, tenías la alcaldía. ¿A quién se la dejas?"
  mayor.elected: La alcaldía es para {player}.
  mayor.none: Entonces siguen sin alcalde.

  # The recap
  recap.block: "{the role} bloqueó a {player}."
  recap.link: "{the role} unió a {players}."
  recap.follow: "{the role} tomó como modelo a {player}."
  recap.cover: "{the role} se puso delante de {player}."
  recap.heal: "{the role} curó a {player}, que ya estaba a salvo."
  recap.poison: "{the role} envenenó a {player}, en el papel de {other}."
  recap.survived: "{player}, en el papel de {role}, sufrió un ataque, y lo resistió."
  recap.changed: "{player}, en el papel de {role}, se convirtió en {a other}."
  recap.grief: "{player}, en el papel de {role}, se fue por amor."
  recap.revenge: "{player}, en el papel de {role}, cayó por una venganza."
  recap.stays: Votaron contra {player}, en el papel de {role}, que se libró.

  # Paper
  slip.block: bloquea a alguien
  slip.cover: cubre a alguien
  slip.poison: envenena a alguien, o a nadie
