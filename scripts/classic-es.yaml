# Model-written, and not yet read by a native speaker.
# Classic Mafia in Spanish. As in classic, no line spells out a word or a name, so a theme can change them.
extends: classic
language: es
title: Mafia clásica

words:
  place: ciudad
  victim: víctima
  executed: {name: va al patíbulo, plural: van al patíbulo}
  killed: {name: muere, plural: mueren}
  criminal: criminal

roles:
  boss: {say: [jefa, jefe de la mafia, padrino, capo]}
  commissioner: {say: [detective, policía]}
  citizen: {say: [civil]}

music: noir

plots:
  boda:
    opening: El sábado es la boda del año. Las dos familias son encantadoras. Una de ellas es {the gang}.
    turns:
      - Hay que rehacer las mesas. Alguien ya había tachado los nombres correctos.
      - Llega el pastel, y algo hace tictac dentro. Solo es un reloj. ¿De quién?
      - "[sound bell] Han cambiado el pedido de flores. Ya no son rosas, sino coronas."
    endings:
      town: La boda se celebra. Media iglesia está maravillosamente vacía.
      gang: Una boda preciosa. Ahora todos son de la familia, y de la familia nadie se va.
      maniac: Acude una sola persona, se come el pastel, y atrapa el ramo.
  maleta:
    opening: "[sound coins] Ha desaparecido una maleta con un millón. Esta mañana, alguien estrena zapatos."
    turns:
      - La maleta aparece en la estación. Está llena de bocadillos.
      - Alguien paga un café con un billete de mil, y sale corriendo.
      - Aparece otra maleta. Más bocadillos. Alguien se está divirtiendo.
    endings:
      town: Encuentran el millón, y devuelven hasta el último de los novecientos billetes.
      gang: El dinero siempre estuvo en manos de {the gang}. Ustedes, ni un bocadillo.
      maniac: Quien queda en pie quema el dinero, y se guarda los bocadillos.
  loro:
    opening: El viernes, un testigo declarará contra {the gang}. El testigo es un loro.
    turns:
      - Llevan al loro a un lugar secreto. El loro le da la dirección a todo el mundo.
      - "El loro recibe una galleta, con una nota. Dice: piensa en tus huevos."
      - El loro ya tiene abogado, y quiere un trato.
    endings:
      town: El loro canta tres horas, y hace todas las voces. Culpables de todo.
      gang: Ante el juez, el loro no recuerda nada. Ahora tiene una jaula con vistas al mar.
      maniac: El loro ya no habla. Solo silba, siempre la misma canción.

# Werewolf's roles, as the city knows them.
if_borrowed:
  lycan: {name: sospechoso, say: [licántropo]}
  wolf_cub: {name: ahijado, say: [lobezno]}
  alpha: {name: reclutador, say: [alfa]}
  white_wolf: {name: renegado, say: [lobo blanco]}
  sorcerer: {name: espía, the: el, say: [hechicero]}
  fox: {name: sabueso, say: [zorro]}
  raven: {name: soplón, say: [cuervo]}
  coachman: {name: chófer, say: [cochero]}
  piper: {name: encantador, say: [flautista]}

lines:
  # The lesson
  game.welcome: Les doy la bienvenida a {the place}, donde todos tienen algo que ocultar.
  game.rematch: Las mismas caras, nuevos secretos. No cambien de asiento.
  lesson.idea: Funciona así. Cada uno recibe un personaje secreto. Casi todos son honrados. Pero {the gang} también {gang|está|están} en esta mesa, y les {gang|mentirá|mentirán} a la cara. [pause] De noche, con los ojos cerrados, alguien {killed}. De día, averiguan quién fue, y votan.
  teach.gang: "{count} de ustedes son {criminal.plural}: {the gang}. Se conocen entre sí, y cada noche eligen {a victim}."
  teach.lone_gang: "Uno de ustedes es {a criminal}: {the boss}, que despierta cuando llamo a {the gang}, y cada noche elige {a victim}."
  teach.strike: "{the role} también elige {a victim} cada noche."
  teach.loner.maniac: Es {a criminal} que actúa por su cuenta, y gana si dura más que todos.
  teach.check.commissioner: "{the role} investiga a un jugador cada noche, y descubre si es {a criminal}."
  teach.protect: "{the role} elige a un jugador cada noche, y lo salva de cualquier ataque."
  teach.plain: Los demás son {role.plural}. Duermen toda la noche, pero tienen su ingenio, y un voto.
  teach.discussion: De día todos hablan, y cualquiera puede mentir. Luego votan, y un jugador {executed}. Quien sale, guarda silencio.
  teach.town_wins: Los honrados ganan juntos cuando ya no quedan {criminal.plural}.
  teach.majority: "{the gang} {gang|gana|ganan} al superar en número a los demás, o al quedar a solas con el último honrado."

  # The night
  night.falls:
    - "{the place} duerme. Cierren todos los ojos. [pause 2]"
    - Las luces se apagan, una a una. {the place} duerme. Cierren los ojos. [pause 2]
    - Cae la noche sobre {the place}. Cierren todos los ojos. [pause 2]
    - Se echan los cerrojos, aunque de poco sirve. Cierren todos los ojos. [pause 2]
    - Es tarde, y la gente honrada ya está en la cama. Cierren los ojos. [pause 2]
    - Cruje una tabla en alguna parte. Cierren los ojos. [pause 2]
    - Duerman, si la conciencia los deja. Cierren los ojos. [pause 2]
    - "[if wrong_vote] Intenten no soñar con {voted_out}. Cierren los ojos. [pause 2]"
    - "[if right_vote] Alguien querrá vengar a {voted_out}. Cierren los ojos. [pause 2]"
    - "[if few_left] Solo quedan {still_in} luces por apagar. Cierren los ojos. [pause 2]"
  meet.gang: "{gang}, abran los ojos, y vean quién está con ustedes."
  meet.alone: "{gang|Despierta|Despiertan} {the gang}. {boss}, abre los ojos. Trabajas a solas, y esta noche solo miras."
  wake.gang:
    - "{gang|Despierta|Despiertan} {the gang}. Abran los ojos, y elijan {a victim}."
    - "{gang}, abran los ojos. Alguien sabe demasiado. Elijan {a victim}."
    - "{gang}, despierten. Es hora de trabajar. Elijan {a victim}."
  sleep.gang:
    - "{the gang} se {gang|duerme|duermen}. Cierren los ojos. [pause 1]"
    - "{gang}, cierren los ojos. Nunca estuvieron aquí. [pause 1]"
    - "{gang}, cierren los ojos, y pongan cara de inocentes. [pause 1]"
  sleep.gang_brief: "{gang}, cierren los ojos. [pause 1]"
  wake.strike:
    - Despierta {the role}. Abre los ojos, y elige {a victim}.
    - "{role}, abre los ojos. No necesitas motivos. Elige {a victim}."
    - "{role}, despierta. La noche es tuya. Elige {a victim}."
  wake.check:
    - Despierta {the role}. Abre los ojos, e investiga a un jugador.
    - "{role}, abre los ojos. Sigue tu instinto, e investiga a un jugador."
    - "{role}, despierta. La historia de alguien no cuadra. Investiga a un jugador."
  wake.protect:
    - Despierta {the role}. Abre los ojos, y elige a quién salvar.
    - "{role}, abre los ojos. Tienes tiempo para una visita. Elige a quién salvar."
    - "{role}, despierta. Alguien puede necesitarte. Elige a quién salvar."
  how.host_check: Señala a quien elijas. Ayudante, asiente si es {a criminal}, o niega con la cabeza si no. Luego di «listo», en voz alta.
  check.yes.commissioner: Sí. {player} es {a criminal}.
  check.no.commissioner: No. {player} no es {a criminal}.

  # The dawn
  day.breaks:
    - "{the place} despierta. Abran todos los ojos."
    - Una luz fría se extiende sobre {the place}. Despierten todos.
    - Llega la mañana, les guste o no. Despierten todos.
    - Ya corren el día y los rumores. Abran todos los ojos.
  dawn.first: Una noche tranquila. No durará.
  dawn.gang_struck:
    - A medianoche llamaron a la puerta. {player} abrió. {gang|Era|Eran} {the gang}.
    - "{player} oyó pasos, y caminó más rápido. {the gang}, más rápido todavía."
    - "{player} recibió una nota: ven sin compañía. {the gang} {gang|estaba|estaban} esperando."
    - "{player} cerró con dos vueltas de llave. {the gang} ya {gang|estaba|estaban} dentro."
    - "{player} intentó frenar a {the gang} con {player.thing}."
    - "{player} dijo: sé quiénes son. {the gang} no lo {gang|negó|negaron}."
    - "[if accused_before] {player} los convenció a ustedes. A {the gang}, no."
    - "[if out_first_again] {the gang} {gang|empieza|empiezan} otra vez por {player}. Ya es tradición."
  dawn.struck:
    - Una sombra siguió a {player} hasta su casa. Era la de {the role}.
    - "{player} oyó a alguien silbar en la oscuridad. Era {the role}."
    - "{the role} salió a pasear, y se cruzó con {player}."
  dawn.saved:
    - Faltó poco. Pero {the role} llegó a tiempo.
    - Parecía el fin. Pero {the role} luchó hasta el alba, y ganó.
    - Un minuto más habría sido tarde. Pero allí estaba {the role}.
  dawn.nobody:
    - Cuenten las caras. Siguen todos aquí.
    - Esta noche nadie {killed}. No se acostumbren.
    - Por una vez, todos llegan al desayuno.
  dawn.mourned:
    - "{player} {killed}, y queda fuera del juego."
    - Nadie vio nada. Nunca nadie ve nada. {player} queda fuera.
    - "{the place} sigue adelante sin {player}."
  dawn.several:
    - Una noche agitada. {players} {killed}, y quedan fuera.
    - Son {count} sillas vacías. {players} quedan fuera.
    - "{the place} sigue adelante sin {players}."

  # The day
  talk.discussion:
    - Aquí alguien miente. Tienen {time} para averiguar quién.
    - Todos tienen una historia. Tienen {time} para oírlas.
    - Mírense a los ojos, y hablen. Tienen {time}.
    - "{the place} quiere respuestas. Tienen {time} para hablar."
  vote.out:
    - "{the place} ha hablado. {player} {executed}."
    - No hay apelación. {player} {executed}.
    - Con razón o sin ella, está hecho. {player} {executed}.
    - "[sound gavel] Se acabó para {player.part}. {player} {executed}."
    - "[if accused_before] Nadie tiene suerte dos veces. {player} {executed}."
  card.shown.citizen:
    - "{player} hacía de {role}, sin nada que ocultar."
    - "{player} solo hacía de {role}. Mal sitio, y mal momento."
    - "{player} hacía de {role}, y merecía algo mejor."
    - "[if by_vote] [sound trombone] {player} hacía de {role}. Y mira que lo dijo."
    - "[if by_night] {player} hacía de {role}, y solo quería dormir."
  card.shown.mafia:
    - "{player} era de {the gang}. Con esa cara tan honrada."
    - "{player} hacía de {role} desde el principio."
    - "{player} era de {the gang}. Se acabó el teatro."
  card.shown.boss:
    - "{player} era {the role}. Cuanto más alto, más dura es la caída."
    - "{player} era {the role}, en lo más alto de {the gang}."
    - "{player} era {the role}. Nadie es intocable."

  # The end
  end.win.town: "[pause 1] Ya no quedan {criminal.plural}. Esta noche, {the place} puede dormir en paz. ¡{team|Gana|Ganan} {the team}!"
  end.win.mafia: "[pause 1] No queda nadie que diga que no. {the place} pertenece a {the team}. ¡{team|Gana|Ganan} {the team}!"
  end.win.maniac: "[pause 1] {the place} está en silencio, y alguien silba. ¡{team|Gana|Ganan} {the team}!"
