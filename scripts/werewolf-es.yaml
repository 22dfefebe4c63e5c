# Model-written, and not yet read by a native speaker.
# Werewolf in Spanish, told as the same winter's tale.
extends: werewolf
language: es
title: Hombres lobo
colours: {night: 1d3f5c, day: c98f4a}

words:
  place: aldea
  victim: víctima
  executed: {name: va al destierro, plural: van al destierro}
  killed: {name: muere, plural: mueren}

music: folk

plots:
  nieve:
    opening: "[sound wind] La nieve cierra el paso hasta la primavera. Hay comida para todos. Depende de lo que coma cada uno."
    turns:
      - Cuentan las provisiones. Nadie ha tocado los nabos. Alguien come fuera de casa.
      - Un jinete logra cruzar el paso, ve las huellas, y se da la vuelta.
      - Los carámbanos empiezan a gotear. Solo hay que aguantar un poco más.
    endings:
      town: Se abre el paso. El primer viajero pregunta si el invierno fue tranquilo.
      gang: "Se abre el paso. En la posada hay un cartel nuevo: nos encantan los forasteros."
      other: Se abre el paso. El primer viajero echa un vistazo, y prueba en otro valle.
  abuela:
    opening: "[sound knock] Llega una niña con caperuza roja, y pregunta por su abuela. Nadie la ha visto desde el martes."
    turns:
      - Aparece el gorro de dormir de la abuela. Los agujeros para las orejas son nuevos.
      - "La niña va de puerta en puerta, diciendo: qué dientes tan grandes tienes."
      - La niña ha dejado la cesta, y está afilando algo.
    endings:
      town: Vuelve la abuela. Solo estaba en la playa. La niña estrena abrigo de piel.
      gang: A la niña le abren la puerta varias abuelas, todas sonriendo.
      other: La niña se come los pasteles, y decide escribir un libro.

lines:
  # The lesson
  game.welcome: Entren, que nieva, y atranquen la puerta. Hay lobos cerca.
  game.rematch: Otro invierno, y otra luna llena. No cambien de asiento.
  lesson.idea: Cada uno recibe un personaje secreto. Casi todos son gente sencilla. Pero cuando sale la luna, no todos siguen siendo humanos. [pause] De noche, con los ojos cerrados, alguien {killed}. De día, averiguan quién esconde colmillos, y votan.
  teach.gang: "{count} de ustedes son {gang}. Se conocen entre sí, y cada noche eligen {a victim}."
  teach.lone_gang: Uno de ustedes es {a werewolf}, que despierta cuando llamo a {the gang}, y caza a solas, {a victim} por noche.
  teach.check.seer: "{the role} mira dentro de un jugador cada noche, y descubre si es {a werewolf}."
  teach.protect.guard: "{the role} vigila una puerta cada noche, y ningún ataque la cruza."
  teach.heal.witch: "{the role} tiene dos pociones. Una cura a quien {gang|atacó|atacaron} {the gang}."
  teach.poison.witch: La otra es veneno, para cualquier jugador, y nada lo salva.
  teach.revenge.hunter: A {the role} le queda una bala. Al salir del juego, de día o de noche, puede llevarse a un jugador.
  teach.link.cupid: La primera noche, {the role} dispara dos flechas, y dos jugadores se enamoran.
  teach.plain: Los demás son {role.plural}. Duermen toda la noche, pero tienen su ingenio, y un voto.
  teach.discussion: De día todos hablan, y cualquiera puede mentir. Luego votan, y un jugador {executed}. Quien sale, guarda silencio.
  teach.town_wins: "{the town} ganan juntos cuando ya no quedan {werewolf.plural}."

  # The night
  night.falls:
    - "{the place} se duerme, y sale la luna. Cierren todos los ojos. [pause 2]"
    - El fuego se apaga. Algo aúlla en el monte. Cierren todos los ojos. [pause 2]
    - Cae la nieve, y borra todas las huellas. Cierren todos los ojos. [pause 2]
    - Los perros se meten bajo las camas. Cierren los ojos. [pause 2]
    - El bosque se acerca un poco más. Cierren todos los ojos. [pause 2]
    - "[sound howl] Seguro que es un perro. Cierren los ojos. [pause 2]"
    - "[if wrong_vote] A lo lejos, {voted_out} sigue llamando a la puerta. Cierren los ojos. [pause 2]"
    - "[if right_vote] [sound howl] Algo aúlla por {voted_out}. Cierren los ojos. [pause 2]"
  together.falls: Sale la luna. Ni una palabra, y que cada uno mire solo su teléfono.
  meet.gang: "{gang}, abran los ojos, y conozcan a su manada. Esta noche no se caza."
  meet.alone: "{werewolf}, abre los ojos. Cazas a solas, y esta noche solo olfateas."
  wake.gang:
    - "{gang|Despierta|Despiertan} {the gang}. Abran los ojos, y elijan {a victim}."
    - "{gang}, abran los ojos. Tienen hambre. Elijan {a victim}."
    - Se abren las nubes. {gang}, despierten, y elijan {a victim}.
  sleep.gang:
    - "{gang}, lámanse las patas, y cierren los ojos. [pause 1]"
    - "{gang}, de vuelta a la cama. Cierren los ojos. [pause 1]"
    - La luna se esconde. {gang}, cierren los ojos. [pause 1]
  sleep.gang_brief: "{gang}, cierren los ojos. [pause 1]"
  wake.check:
    - "{role}, abre los ojos. Mira en el agua, e investiga a un jugador."
    - "{role}, despierta. El humo muestra una cara. Elige cuál."
    - "{role}, abre los ojos. Echa los huesos, e investiga a un jugador."
  wake.protect:
    - "{role}, abre los ojos. Toma tu farol, y vela por un jugador."
    - "{role}, despierta. Elige qué puerta guardas."
    - "{role}, abre los ojos. La noche es fría. Elige a quién proteger."
  wake.strike:
    - "{role}, abre los ojos. Si tienes una bala de plata, elige a un jugador, o a nadie."
    - "{role}, despierta. Apunta, o guarda el arma."
    - "{role}, abre los ojos. Dispara si no tienes dudas, y si aún puedes."
  wake.link: "{role}, abre los ojos. Tensa el arco, y forma una pareja. Puedes ser parte de ella."
  wake.heal:
    - "{role}, abre los ojos. Mira a quién mordieron. Si tienes tu poción, puedes usarla."
    - Hierve el caldero. {role}, despierta, y cura la mordedura, si puedes y quieres.
    - "{role}, abre los ojos. Salva a quien mordieron, o déjalo estar."
  then.poison:
    - Ahora el frasco negro, si sigue lleno. Elige a un jugador, o a nadie.
    - Y el veneno. Sírveselo a alguien, o deja el corcho puesto.
    - Si aún tienes veneno, puedes elegir quién lo bebe.
  how.host_check: Señala a quien elijas. Ayudante, asiente si es {a werewolf}, o niega con la cabeza si no. Luego di «listo», en voz alta.
  check.yes: Sí. {player} es {a werewolf}.
  check.no: No. {player} no es {a werewolf}.
  tap.gang: Elige a quién muerde la manada.

  # The dawn
  day.breaks:
    - "{the place} despierta. Abran todos los ojos."
    - Canta el gallo, y callan los aullidos. Despierten todos.
    - Una luz gris se cuela por los postigos. Abran todos los ojos.
    - La luna se pone tras los pinos. Despierten todos.
  dawn.first: Hay huellas de patas alrededor del pozo. Ninguna vuelve al bosque.
  dawn.nobody:
    - Hay zarpazos en una puerta. Pero siguen todos aquí.
    - Sale humo de todas las chimeneas. No falta nadie.
    - Los perros ladraron toda la noche, y nada más. Están todos.
  dawn.one:
    - Esta mañana una chimenea no echa humo. {player} queda fuera.
    - Una puerta cuelga abierta sobre la nieve. {player} queda fuera.
    - Una cama está fría. {player} queda fuera.
    - Doblan las campanas por {player}, que queda fuera del juego.
  dawn.several:
    - Esta mañana, {count} chimeneas no echan humo. {players} quedan fuera.
    - Fue una noche larga y ruidosa. {players} quedan fuera.
    - Doblan las campanas, y vuelven a doblar. {players} quedan fuera.
  grief.dies: "{player} amaba a {other}, y muere de pena."
  revenge.begins.hunter: Pero a {the role} aún le queda una bala.
  revenge.shot: Suena un disparo. {player} también queda fuera.
  revenge.nobody: El disparo se pierde en el cielo.

  # The day
  talk.discussion:
    - Alguien no tiene hambre para el desayuno. Tienen {time} para hablar.
    - ¿Quién trae barro en los pies? Tienen {time} para averiguarlo.
    - "{the place} se reúne junto al pozo. Tienen {time} para hablar."
    - En invierno los días son cortos. Tienen {time}.
  vote.out:
    - El portón se abre, y se cierra otra vez. {player} {executed}.
    - "{the place} ha hablado. {player} {executed}."
    - "{player} {executed}, con un pan y sin farol."
  card.shown.villager:
    - "{player} hacía de {role}, y solo aullaba en las bodas."
    - "{player} hacía de {role}, incapaz de asustar a una gallina."
    - "{player} solo hacía de {role}, y no le debía nada a nadie."
  card.shown.werewolf:
    - "{player} hacía de {role}. Qué dientes tan grandes."
    - "{player} hacía de {role}. Eso explica las ovejas que faltan."
    - "{player} hacía de {role}. Los perros intentaron avisarles."

  # The end
  end.win.village: "[pause 1] Sale la luna, y nada aúlla. ¡{team|Gana|Ganan} {the team}!"
  end.win.wolves: "[pause 1] Ya nadie atranca las puertas. No hace falta. ¡{team|Gana|Ganan} {the team}!"
  end.win.lovers: "[pause 1] Dos rastros se alejan por la nieve, uno junto al otro. ¡{team|Gana|Ganan} {the team}!"
  end.win.jester: "[pause 1] Tras el portón, alguien se ríe. Los ha engañado a todos. ¡{team|Gana|Ganan} {the team}!"
  recap.opens: Echen otro leño al fuego. Esto es lo que vio la luna.
  recap.quiet: Aulló el viento, y nada más.
  end.farewell: Y así termina el cuento. Vuelvan a casa de dos en dos.
