# Model-written, and not yet read by a native speaker.
# One night in Spanish, at the same snowed-in inn.
extends: one-night
language: es
title: Una sola noche

words:
  place: posada
  executed: {name: se va a la calle, plural: se van a la calle}

lines:
  game.welcome: Pasen, y sacúdanse la nieve. El puerto está cerrado, así que todos duermen aquí. Y hay luna llena.
  game.rematch:
    - Sigue nevando. Una noche más.
    - El puerto sigue cerrado.
    - Otra noche, entonces.
  night.falls:
    - El posadero apaga la lámpara. Cierren todos los ojos. [pause 2]
    - Se consume la última vela. Cierren todos los ojos. [pause 2]
    - Algo aúlla, y no es fuera. Cierren los ojos. [pause 2]
    - El reloj da las doce. Cierren todos los ojos. [pause 2]
  together.falls:
    - El posadero apaga la lámpara. Ni una palabra, y que cada uno mire solo su teléfono.
    - Se consume la última vela. Ni una palabra, y que cada uno mire solo su teléfono.
    - El reloj da las doce. Ni una palabra, y que cada uno mire solo su teléfono.
  day.breaks:
    - Amanece, y hay huellas de patas en la escalera. Despierten todos.
    - Amanece. Nadie encuentra sus botas donde las dejó. Abran los ojos.
    - Hierve el agua, y el jamón ha desaparecido. Despierten todos.
  clock.up:
    - La diligencia está en la puerta. Se acabó el tiempo.
    - El posadero golpea el cucharón. Se acabó el tiempo.
    - Se enfría la sopa. Se acabó el tiempo.
  vote.out:
    - A la nieve. {player} {executed}.
    - "{player} {executed}, y sin desayunar."
    - La puerta se abre, y se cierra. {player} {executed}.
  card.shown:
    - Resulta que {player} hace de {role}.
    - Y {player} hace de {role}.
    - Así que {player} hace de {role}.
  card.shown.werewolf:
    - "{player} hace de {role}. Eso explica lo del jamón."
    - "{player} hace de {role}, y quizá ni lo sabía."
    - "{player} hace de {role}. Así que no era el viento."
  card.shown.villager:
    - "{player} hace de {role}, y solo roncaba."
    - "{player} hace de {role}, y había pagado dos noches."
    - "{player} hace de {role}, y no se enteró de nada."
  revenge.begins.hunter: Pero {the role} nunca se va sin compañía.
  end.win.village: "[pause 1] Parte la diligencia, y nada aúlla detrás. ¡{team|Gana|Ganan} {the team}!"
  end.win.wolves: "[pause 1] Parte la diligencia, con alguien muy hambriento dentro. ¡{team|Gana|Ganan} {the team}!"
  end.win.jester: "[pause 1] Alguien se ríe en la nieve, con la cuenta sin pagar. ¡{team|Gana|Ganan} {the team}!"
  recap.opens: Esto es lo que vio el gato.
  end.farewell: Y así fue la noche.
