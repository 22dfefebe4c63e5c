# Model-written, and not yet read by a native speaker.
lines:
  end.win: "[pause 1] Fin de la partida. ¡{team|Gana|Ganan} {the team}!"
  end.draw: "[pause 1] Fin de la partida, y no queda nadie. Es un empate."
  end.stalemate: "[pause 1] Ha pasado demasiado tiempo sin que salga nadie. Es un empate."
  end.show_cards: Muestren todos sus cartas. [pause 3]
  end.role: "{player} era {the role}."
  end.roles: "{players} eran {the role.plural}."
  end.changed: "{player} empezó como {a role}, y terminó como {a other}."
  end.winners: "Así que la victoria es para {players}."
  end.farewell: Y esa es toda la historia. Bien jugado.
  protest.ask: Digan «no», o nombren al equipo. ¿Hay alguna protesta?
  protest.backers: "{team}, manos arriba a favor de la protesta. [pause 2] ¿Cuántas son?"
  protest.remedy: La protesta se acepta. Pueden anular la partida, rejugarla, o cambiar el resultado. ¿Qué eligen?
  protest.failed: La protesta de {the team} no prosperó.
  protest.annul: Tras una protesta de {the team}, la mesa anuló esta partida.
  protest.replay: Tras una protesta de {the team}, la mesa decidió rejugar esta partida.
  protest.change: Tras una protesta de {the team}, la mesa cambió el resultado.
  recap.opens: Esto es lo que pasó de verdad.
  recap.night: Noche {number}.
  recap.quiet: Nadie {killed}.
  recap.gang_struck:
    - "{the gang} {gang|atrapa|atrapan} a {player}, en el papel de {other}."
    - "{player}, en el papel de {other}, cae ante {the gang}."
    - "{player}, en el papel de {other}, {killed} por obra de {the gang}."
  recap.struck: "{the role} atrapa a {player}, en el papel de {other}."
  recap.gang_foiled: "{the gang} {gang|ataca|atacan} a {player}, pero {the other} se interpone."
  recap.foiled: "{the role} ataca a {player}, pero {the other} se interpone."
  recap.gang_stopped: "{the other} detiene a {the gang}."
  recap.stopped: "{the other} detiene a {the role}."
  recap.missed: "{the gang} {gang|apunta|apuntan} a {players}, y {gang|falla|fallan}."
  recap.check:
    - "{the role} investiga a {player}, en el papel de {other}."
    - "{the role} se fija en {player}, que hace de {other}."
    - "{the role} duda de {player}, en el papel de {other}."
  recap.protect:
    - "{the role} protege a {player}."
    - "{the role} vela por {player}."
    - "{the role} decide cuidar a {player}."
  recap.shield: "{the role} defiende a {player}."
  recap.voted:
    - El día {number}, ustedes echan a {player}, en el papel de {role}.
    - Día {number}. El voto va contra {player}, en el papel de {role}.
    - Día {number}. {player}, en el papel de {role}, {executed}.
  recap.spared: El día {number}, no echan a nadie.
  recap.removed: "{player}, en el papel de {role}, deja la mesa."
  recap.suspects: "{player} sospecha de {players}, y acierta {count}."
  recap.fell: "{player}, en el papel de {other}, no pasa de esa noche."
  recap.in_time: "{the other} detiene un ataque."
