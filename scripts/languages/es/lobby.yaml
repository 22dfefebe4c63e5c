# Model-written, and not yet read by a native speaker.
# How Spanish speakers set a game up. docs/evening.md explains the results.
# The narrator says a request back in the first wording that is listed for it, so that one must read well.

# What other editions of the game call these roles.
synonyms:
  jester: [curtidor, loco]
  idiot: [tonto del pueblo, tonto de la aldea]
  seer: [adivina, adivino, pitonisa]
  guard: [protector, salvador, defensor, médico]
  elder: [anciano]

parts:
  queremos: queremos|quiero|necesitamos|preferimos|prefiero|danos|dame|[jugamos|jugar|juguemos] con|que haya
  no queremos: no (queremos|quiero|necesitamos|pongas|uses|hace falta)|[jugamos|jugar|juguemos] sin|nada de|que no haya
  añade: añade|añadir|añadamos|agrega|agregar|pon|poner|ponemos|mete|meter|incluye|incluir
  quita: quita|quitar|quitamos|quitemos|saca|sacar|elimina|eliminar|fuera|<no queremos>
  un: "[a] (un|una|el|la|los|las|otro|otra|más)|al|a"
  personajes: "[<un>] {role} [[y|e|ni] [<un>] {role} [[y|e|ni] [<un>] {role}]]"
  cambia: cambia|cambiar|cambiemos|cambiamos|corrige|corregir
  personas: jugadores|jugadoras|personas|amigos|jugador|persona
  asiento: "[a|al|el|la] [jugador|jugadora|número|asiento] {seat}"
  asientos: <asiento> [[y|e] <asiento> [[y|e] <asiento>]]
  llega: llega|llegan|llegó|llegaron|(ha|han) llegado|se (une|unen|suma|suman|apunta|apuntan)|[también] (quiere|quieren|va a|van a) jugar|también (juega|juegan)|(vuelve|volvió)
  se va: se (va|van|fue|fueron|ha ido|han ido|marcha|retira|tiene que ir) [a (casa|dormir)]|tiene que irse|[ya] no (juega|juegan)
  junto a: entre {seat} (y|e) {seat}|(después de|al lado de|a la izquierda de|junto a) {seat}
  antes de: (antes de|a la derecha de) {seat}
  se sienta: "[ahora] (se sienta|se sientan|se sentará|va a sentarse|está|va)"
  mueve: mueve|mover|pon|sienta|coloca
  principiantes: principiantes|novatos|nuevos|niños|empezar|la primera (vez|partida)
  debate: debate|discusión|charla|día

sentences:
  stories:
    "/story story={story} number={number}": "{story} (con|para|somos) {number} [<personas>]"
    "/story story=classic-es number={number}": mafia (con|para|somos) {number} [<personas>]
    "/players number={number}":
      - "{number} <personas>|[solo] (somos|seremos) [solo] {number} [<personas>]"
      - "[a] (cuál|cuáles|qué) [juego|juegos] ((podemos|pueden|se puede) jugar|hay|es|sirve) [con|para|entre] {number} [<personas>]"
      - "[hay|tienes] (algo|un juego|algún juego) para {number} [<personas>]"
    /any_story: cualquiera|el que sea|da igual|elige tú|tú eliges|sorpréndenos|el primero|no (sé|sabemos)

  names:
    "/name name={text}":
      - "{text}"
      - ([yo] soy|[yo] me llamo|mi nombre es|llámame|me dicen|se llama|somos) {text}
    "/correction name={text}": no [es|soy|dije|me llamo] {text}
    /correction: no es {text}|está mal|no es así
    "no": "no"
    "yes": sí|correcto|eso es|exacto
    pass: sáltame|siguiente|sin nombre|prefiero no decirlo|usa mi número
    /enough: basta [de nombres]|ya está|es suficiente|no más nombres|cancela|olvídalo|déjalo

  changes:
    "yes":
      - reparte [las cartas|ya]|repartimos|empieza|empezamos|empecemos|[vamos] a jugar|juguemos|[estamos] listos|todo bien
      - "[jugamos] (otra [vez|más|partida|igual]|de nuevo)|lo mismo|revancha|sin cambios|no cambies nada|déjalo así|eso es todo"

    "/story story={story} number={number}": (jugamos|juguemos|jugar|cambia|cambiar|queremos jugar) [a|al] [la|los] {story} [(con|para) {number} [<personas>]]|(ahora|mejor) [la|los] {story}
    "/story story={story} (unsure)": "{story}"
    "/story story=classic-es": (jugamos|juguemos|jugar) [a] [la] mafia
    /story: otro juego|otra (historia|cosa)|(jugar|jugamos|juguemos) a otra cosa|algo (distinto|diferente)|<cambia> (de|el|la) (juego|historia)|qué [otros] juegos (hay|tienes)

    "/players number={number}": "{number} jugadores|{number} <personas>|(somos|seremos|ahora somos) [solo] {number} [<personas>]"
    "/players number={number} (unsure)": "{start} {number} {end}"
    /players: <cambia> el número de <personas>|el número está mal
    "/join number={number} name={text} name={text} seat={seat} seat={seat}":
      - "{text} [y {text}] (se une|<llega>) [[y] se sienta <junto a>]|<llega> {text} [y {text}]|{text} se sienta <junto a>"
      - llega alguien|alguien [más] <llega>|(un|otro) jugador [más|nuevo]|(añade|agrega) (un|otro|{number}) <personas> [más]|{number} <personas> más|(quiero|puedo) jugar
    "/leave number={number} seat={seat} seat={seat} seat={seat}":
      - <asientos> (se va|<se va>)|(<se va>|quita|saca|sin) <asientos>
      - alguien se va|alguien <se va>|<se va> alguien|{number} <personas> (menos|<se va>)|me (voy|tengo que ir)
    "/replace seat={seat} name={text}": "{text} (sustituye|reemplaza) <asiento>|{text} [juega|entra] en (lugar|vez) de <asiento>"
    "/swap_seats seat={seat} seat={seat}": <asiento> y <asiento> [se] (cambian|cambiaron) de (sitio|asiento|lugar)
    "/move seat={seat} beside={seat} beside={seat}": "{seat} <se sienta> <junto a>|(<asiento> <se sienta>|<mueve> <asiento>) <junto a>"
    "/move value=before seat={seat} beside={seat}": "{seat} <se sienta> <antes de>|(<asiento> <se sienta>|<mueve> <asiento>) <antes de>"
    "/move beside={seat} beside={seat}": "[se sienta|[él|ella|que] <se sienta>] <junto a>"
    "/move value=before beside={seat}": "[se sienta|[él|ella|que] <se sienta>] <antes de>"
    /names: aprende nuestros nombres|(aprende|apréndete|pregunta|usa|añade|<cambia>) [nuestros|los] nombres|[con] nombres|nos presentamos
    "/rename seat={seat} name={text}": <asiento> se llama {text}|[el] (número|jugador) {seat} es {text}|me llamo {text}|<cambia> (un|mi) nombre
    /no_names: olvida los nombres|sin nombres|(usa|solo) [los] números

    "/add value=present role={role} role={role} role={role}": <queremos> [un|una|el|la|los|las] {role} [[y|e] [un|una|el|la|los|las] {role} [[y|e] [un|una|el|la|los|las] {role}]]
    "/add number={number} role={role} role={role} role={role}":
      - añade [{number}] {role} [más]|<añade> <personajes> [más]|{number} {role} más|(otro|otra|más) {role}
      - <queremos> ((otro|otra|más) {role}|<personajes> más)
    "/add role={role} (unsure)": "{role}"
    "/drop role={role} role={role} role={role}": sin {role}|<quita> <personajes>
    "/drop number={number} role={role}": "{number} {role} menos|(quita|saca) {number} {role}"
    "/drop number=1 role={role}": menos {role}|(un|una) {role} menos|(quita|saca) (un|una) {role}
    "/count number={number} role={role}": "{number} {role}|(solo|<queremos>|pon) [solo] {number} {role}"
    "/swap role={role} role={role}": <cambia> [<un>] {role} por [<un>] {role}
    "/instead role={role} role={role}": "[(<añade>|<queremos>)] [<un>] {role} en (vez|lugar) (de|del) [<un>] {role}"
    /unknown_role: (añade|agrega|pon|quita) (un|una|el|la|al) {text}|y (un|una) {word} {end}|qué hace (el|la) {text}
    /usual_deck: los personajes de siempre|[los] (personajes|roles) (normales|originales)|(lo|el mazo) de siempre
    /simple_deck: el mazo sencillo|[<queremos>|usa] [el|la|los] (mazo|baraja|personajes|roles) (sencillo|sencilla|sencillos|simple|fácil|fáciles)|{start} [el mazo] para <principiantes> {end}
    /chaos_deck: el mazo del caos|[<queremos>|usa] [el] caos|[<queremos>|usa] [el|un] (mazo|modo) (caos|caótico|loco)
    /surprise_deck: un mazo sorpresa|(sorpréndenos|sorpréndeme) [otra vez]|[<queremos>|usa] [un|unos] (mazo|personajes|roles) (sorpresa|al azar|aleatorio|aleatorios)
    /beginners: (qué|cuáles) [personajes|roles|papeles] [son buenos|son mejores|recomiendas|usamos] para <principiantes>|qué [personajes|roles] [nos] recomiendas|somos <principiantes>
    /list_roles: qué personajes hay|(qué|cuáles) [otros] (personajes|roles|papeles) [hay|tienes|tenemos|podemos añadir]|<cambia> [los] (personajes|roles)|personajes|roles
    "/explain role={role}":
      - qué (hace|hacen|es) [<un>] {role}|(explica|explícanos) [<un>] {role}|cómo funciona [<un>] {role}
      - (cuáles son|explica|explícanos) las reglas|cómo se (juega|gana)

    "/way way={secrets}": con {secrets}|(usa|usar|usamos|usemos|[sí] tenemos|encontramos|encontré|hemos encontrado|<queremos>) [el|la|los|las|un|una|unas|unos|nuestros] {secrets}|{secrets}
    "/not_way way={secrets}": sin {secrets}|(no (tenemos|hay)|<quita>) [el|la|los|las] {secrets}
    /way: qué más podemos usar|otra forma de jugar
    /show_table: muestra la mesa|(muestra|mostrar|enseña) la mesa|(usa|ponlo en|muéstralo en) la (tele|televisión|pantalla|tableta)

    "/timer rule=discussion seconds={duration}": "{duration} para hablar|[(<añade>|<queremos>)] {duration} (para (hablar|discutir|debatir)|de <debate>|por día)"
    "/timer rule=speech seconds={duration}": "{duration} para hablar cada uno|{duration} (cada uno|por (persona|jugador|turno))"
    "/timer rule=discussion seconds={duration} (unsure)": "{duration}"
    "/timer rule=window seconds={duration}": "{duration} para elegir de noche|{duration} (para elegir|de noche|por personaje)"
    "/timer rule=meeting seconds={duration}": "{duration} para conocerse la primera noche"
    "/timer rule=defence seconds={duration}": "{duration} para defenderse|{duration} (de|para la) defensa"
    "/timer rule=last_word seconds={duration}": "{duration} para las últimas palabras"
    "/timer rule=tie_speech seconds={duration}": "{duration} cada uno tras un empate"
    "/timer rule=ballot seconds={duration}": "{duration} para votar"
    "/longer rule=discussion": más tiempo para hablar|más tiempo|<debate> más (largo|larga)
    "/shorter rule=discussion": menos tiempo para hablar|menos tiempo|<debate> más (corto|corta)|más rápido
    "/longer rule=window": noches más largas|más tiempo (de noche|para elegir)
    "/shorter rule=window": noches más cortas|menos tiempo (de noche|para elegir)

    "/rule rule=vote value=hands": votar a mano alzada|[votamos] a mano alzada|con nominaciones
    "/rule rule=vote value=point": votar señalando|[votamos] señalando|sin nominaciones
    "/rule rule=vote value=phones": votar con los teléfonos|(votar|votamos) (con|en|por) [el|los] (teléfono|móvil|celular)
    "/rule rule=night value=together": de noche todos eligen a la vez|todos [eligen] a la vez
    "/rule rule=night value=called": llamar a los personajes por turno
    "/rule rule=trial value=yes": con defensa y veredicto|(<añade>|<queremos>) [la|el] (defensa|juicio)
    "/rule rule=trial value=no": sin defensa|<quita> [la|el] (defensa|juicio|veredicto)
    "/rule rule=last_word value=0": sin últimas palabras|<quita> [la|las] última palabra
    "/rule rule=last_word value=15": con últimas palabras|(<añade>|<queremos>) [la|las] última palabra
    "/rule rule=last_word_for value=all": últimas palabras para todos
    "/rule rule=last_word_for value=voted": últimas palabras solo tras una votación
    "/rule rule=first_night value=live":
      - puede haber víctima la primera noche|con (víctima|muerte) la primera noche|[que] [el|la|los] ({team}|{role}) (mata|matan|mate|maten|ataca|atacan) [desde|en] la primera noche
    "/rule rule=first_night value=quiet": una primera noche tranquila|(sin (víctima|muerte)|nadie muere|[el|la|los] ({team}|{role}) no (mata|matan|ataca|atacan)) [en] la primera noche
    "/rule rule=first_vote value=yes": con votación el primer día
    "/rule rule=first_vote value=no": sin votación el primer día
    "/rule rule=reveal value=all": mostrar todas las cartas|(muestra|mostrar) [todas] las cartas
    "/rule rule=reveal value=day": mostrar las cartas solo tras una votación
    "/rule rule=reveal value=none": cartas ocultas|(oculta|ocultar|no muestres|sin mostrar) las cartas
    "/rule rule=tie value=revote": votar otra vez tras un empate
    "/rule rule=tie value=nobody": nadie sale tras un empate
    "/rule rule=self_protect value=yes": vale protegerse a uno mismo
    "/rule rule=self_protect value=no": no vale protegerse a uno mismo
    "/rule rule=repeat_protect value=yes": vale proteger al mismo dos noches seguidas
    "/rule rule=repeat_protect value=no": no vale proteger al mismo dos noches seguidas
    "/rule rule=scare value=yes": investigar ahuyenta a los atacantes
    "/rule rule=scare value=no": investigar no ahuyenta a nadie
    "/rule rule=gang_wins value=half": basta media mesa para ganar
    "/rule rule=gang_wins value=all": hay que eliminar a todos para ganar|jugamos hasta el último
    "/rule rule=gang_wins value=majority": hace falta mayoría para ganar
    "/rule rule=duel value=ends": terminar una partida ya decidida
    "/rule rule=duel value=plays": jugar hasta el final
    "/rule rule=explain value=always": explicar los personajes antes de cada partida
    "/rule rule=explain value=first": explicar los personajes solo a principiantes
    "/rule rule=mayor value=yes": con alcalde|((<añade>|<queremos>)|elegimos|elegir) [un|el|al] alcalde
    "/rule rule=mayor value=ties": el alcalde desempata|el alcalde decide los empates
    "/rule rule=loyal_lovers value=yes": enamorados leales|los enamorados no pueden hacerse daño
    "/rule rule=loyal_lovers value=no": los enamorados pueden hacerse daño|sin enamorados leales
    "/rule rule=mayor value=no": sin alcalde|<quita> [el|al] alcalde
    "/rule rule=boxed value=yes": cartas con el nombre del personaje|tenemos (la caja|el juego [de caja|original]|el kit)|imprimimos (el kit|las cartas)
    "/rule rule=boxed value=no": una baraja normal|no tenemos la caja
    "/rule rule=surprises value=yes": con sorpresas|(<añade>|<queremos>) [las] sorpresas
    "/rule rule=surprises value=no": sin sorpresas|<quita> [las] sorpresas
    "/rule rule=withdraw value=yes": vale retirar una nominación
    "/rule rule=withdraw value=no": no vale retirar una nominación
    "/rule rule=best_move value=yes": con mejor jugada
    "/rule rule=best_move value=no": sin mejor jugada
    "/rule rule=removal_cancels_vote value=yes": una expulsión anula la votación
    "/rule rule=removal_cancels_vote value=no": una expulsión no anula la votación
    "/rule rule=stalemate number={number}": empate tras {number} rondas sin bajas
    /usual_rules: las reglas de siempre|[las] reglas normales

    /score: el marcador|[cuál es|dinos|dime|cómo va] [el|la] (marcador|puntuación)|quién va ganando|cómo vamos
    /all_time: el marcador histórico|[cuál es|dinos|dime] [el|la] (marcador|puntuación) (histórico|histórica|total|general|de siempre)
    /summary: el resumen|resumen|resume|a qué jugamos|quiénes juegan|cuántos somos
    /help: ayuda|qué (puedo|podemos) (decir|cambiar)|qué opciones hay|opciones
    /wait: "{start} (espera|un (momento|segundo|minuto)) {end}|(todavía|aún) no [estamos listos]"
    /never_mind: olvídalo|no importa|déjalo|da igual|cancela|no he dicho nada
    /start_over: desde el principio|(empezar|empecemos|empieza) (desde el principio|de cero)|somos (otro grupo|otra mesa)
    /finish: ya basta por hoy|(basta|es todo|suficiente|lo dejamos) por hoy|buenas noches|adiós|no jugamos más|ninguno|salir
    (filler): juego|partida|personaje|narrador|también|mejor
