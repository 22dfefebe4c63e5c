# Model-written, and not yet read by a native speaker.
lines:
  slip.seat: Asiento {number}
  slip.set: Lote {number}, sello {stamp}
  slip.fold: Dobla el borde inferior hasta esta línea. Tu hoja es tan secreta como una carta.
  slip.step_role: El narrador te da una palabra. Búscala aquí abajo. A su lado está tu personaje.
  slip.step_code: Cada noche, elige a un jugador. Cuando te llamen, di el código bajo su número, en la fila de esa noche.
  slip.step_codes: Cada noche, elige a dos jugadores, o a uno dos veces. En la fila de esa noche, di el código de arriba del primero, y el de abajo del segundo.
  slip.step_omen: Luego recibes un presagio. Si investigas, esa fila tiene la respuesta. Una raya es que no la hay.
  slip.role: "{role}"
  slip.gang: elige {a victim} con {the gang}
  slip.strike: elige {a victim}
  slip.protect: protege a alguien
  slip.shield: defiende a alguien
  slip.check: "investiga: SÍ es culpable"
  slip.check_for: "investiga: SÍ es {the roles}; no, los demás"
  slip.heir: releva a {the role} cuando salga
  slip.suspect: elige a un sospechoso
  slip.both: "arriba, {first}; abajo, {second}"
  slip.top: "arriba, {task}"
  slip.row: Fila
  slip.practice: práctica
  slip.players: El jugador que eliges
  slip.nobody: nadie
  slip.omen: Tu presagio
  slip.guilty: SÍ
  slip.innocent: "no"
  kit.gang: "{gang}"
  kit.roles: Cartas de personaje. Recórtenlas, doblen el dibujo hacia atrás, y péguenlo.
  kit.card: Equivale a {role.card}
  kit.side: "Bando: {team}"
  kit.looks: Cartas de aspecto, una de cada color por jugador. Recórtenlas, doblen el dibujo hacia atrás, y péguenlo.
  kit.red: Roja
  kit.black: Negra
  guide.players: Guía para {count} jugadores
  guide.idea: El juego
  guide.before: Antes de empezar
  guide.roles: Quién es quién, y quién gana
  guide.night: De noche, cuando te llamen
  guide.call: "{who}: {how}"
  guide.talking: Cómo hablar con el narrador
  guide.commands: Tras la señal, responde uno solo, en pocas palabras. Si entiende mal, digan «narrador, deshacer». Para lo demás, digan «narrador, ayuda».
  kit.spares: Cartas sobrantes. Van boca arriba, para el atacante que es detenido.
  guide.morning: Los papelitos se recogen antes de abrir los ojos. Por la mañana, digan al narrador de quién son las cartas atravesadas.
  guide.sideways: "Atravesada: este jugador cayó"
  guide.scrap: "Papelito oculto: este jugador está a salvo"
