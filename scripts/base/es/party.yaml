# Model-written, and not yet read by a native speaker.
lines:
  lesson.undo: Para corregirme, digan «narrador, deshacer».
  teach.later: Explicaré los demás personajes cuando despierten.
  teach.out: Quien sale puede mirar, pero no da pistas.
  talk.hello: Hoy no se vota, así que solo saluden, y digan quiénes son. Cada uno tiene {time}. Al terminar, digan «paso».
  talk.defence: "{player} tiene {time} para defenderse."
  trial.verdict: Todos menos {player}, pulgar abajo para culpable, o arriba para inocente. [pause 2] {count|Hace falta un pulgar|Hacen falta {count} pulgares} abajo. ¿Cuál es el veredicto?
  spared.innocent:
    - Faltan pruebas. Hoy nadie se va.
    - El beneficio de la duda. Se quedan todos.
    - Inocente, por ahora. Hoy nadie se va.
  spared.first_day: El primer día se quedan todos.
  end.duel: Solo quedan dos, y esto solo puede acabar de una manera.
  guide.trial: Quien recibe más votos puede defenderse. Luego los demás muestran el pulgar, y hace falta más de la mitad para decir «culpable».
