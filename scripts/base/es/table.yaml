# Model-written, and not yet read by a native speaker.
lines:
  time.seconds: "{count|un segundo|{count} segundos}"
  time.minutes: "{count|un minuto|{count} minutos}"
  phase.setup: Preparativos
  phase.deal: El reparto
  phase.night: Noche {number}
  phase.day: Día {number}
  phase.over: Fin de la partida
  echo: "{words}."
  confirm.heard: ¿Dijeron {words}?
  ask.once_more: ¿Eso fue un sí o un no? Otra vez, por favor.
  ask.again:
    - Perdón. Díganmelo otra vez.
    - Error mío. Otra vez, por favor.
    - Entonces oí mal. ¿Qué era?
  ask.remind: Digan {choices}, por favor.
  ask.remind_code: Di las dos cifras.
  ask.range: del {first} al {last}
  ask.impossible: Eso no es posible ahora. Digan {choices}, por favor.
  ask.who_speaks: "No sé quién habla: di tu nombre o tu número."
  ask.which_card: Puede ser {choices}. ¿Qué carta es?
  ask.out: "{player} ya está fuera."
  ask.unknown: Eso no lo conozco. Escriban {choices}.
  ask.fallback: No logro entenderlo, así que vamos con sí y no.
  ask.is_it: ¿Es {words}?
  ask.at_most: ¿Es un número, {number} o menor?
  command.paused: En pausa. Digan «narrador, continúa» cuando quieran seguir.
  command.paused_night: En pausa. Sigan con los ojos cerrados, hasta que alguien diga «narrador, continúa».
  command.continued: Seguimos.
  command.window_again: Cierren todos los ojos. Repito esa llamada. [pause 2]
  command.undone: Lo he deshecho.
  command.no_undo: No puedo retroceder más.
  command.typed_only: En esta mesa, esa orden hay que escribirla.
  command.no_skip: Necesito una respuesta a esto.
  command.take_time: No hay prisa.
  command.alive: "{count|Queda|Quedan} {count}: {players}."
  command.volume: ¿Así está mejor?
  command.help: Digan «narrador», y luego {choices}.
  command.help_remove: Si alguien tiene que irse, digan «narrador, quita al», y su número.
  command.not_now: Eso no se puede hacer ahora.
  command.conduct: Esto es falta. Decir «de verdad», o «lo juro». Hablar fuera de turno, o pasarse de tiempo. Hacer ruido o moverse de noche. Ponerse tarde el antifaz. Hacer gestos que distraigan, u otro juego sucio. La tercera falta cuesta un turno, y la cuarta, la expulsión. [pause] Esto es expulsión directa. Juramentos, apuestas, o apelar a la religión. Insultos o groserías. Espiar. Hacer señas de noche a quien investiga. Levantar antes de tiempo la mano que vota. Protestar antes del final.
  command.play_on: Entonces seguimos jugando.
  confirm.remove: Quitar a {player} de la partida. ¿Lo confirman?
  confirm.foul: Una cuarta falta expulsaría a {player}. ¿Lo confirman?
  confirm.redeal: ¿Abandonamos esta partida, y repartimos otra?
  confirm.stop: ¿Guardo la partida, y paramos?
  game.saved: La partida está guardada. Podemos seguir cuando quieran.
  game.resumed: Hola de nuevo. Seguimos donde lo dejamos.
  game.damaged: Parte de la partida guardada se dañó, así que quizá repita algunas preguntas.
  game.not_saving: No puedo guardar la partida, porque el disco está lleno o bloqueado. Podemos seguir, pero se perdería con un corte de luz.
  notice.microphone_lost: He perdido el micrófono. Espero mientras lo vuelven a conectar.
  notice.microphone_back: Ya los oigo otra vez.
  notice.microphone_muted: Mi micrófono parece silenciado. Revisen su botón, por favor.
  notice.microphone_late: Los oigo con unos segundos de retraso, porque este equipo está ocupado. Respondan una sola vez y espérenme, por favor.
  notice.speaker_back: Perdí el altavoz un momento. Ya estoy aquí.
  notice.no_ears: No los oigo, así que escriban sus respuestas. Para arreglarlo, conecten un micrófono, y ejecuten «narrator setup» una vez, con internet.
  notice.fallback_voice: Esta es mi voz de repuesto. Para tener la habitual, ejecuten «narrator setup» una vez, con internet.
  notice.no_voice: No tengo ninguna voz que funcione. Ejecuten «narrator doctor» para ver por qué.
  notice.disk_full: Mi disco está lleno o bloqueado, así que quizá tarde más en hablar.
  notice.keys_lost: He perdido el teclado numérico. Sigan con los ojos cerrados mientras alguien lo vuelve a conectar.
  confirm.undo: La última respuesta fue hace un rato, y repetiríamos todo desde entonces. ¿Vuelvo atrás?
  game.never_resume: Si eso pasa, empiecen otra partida. Seguir con la guardada usaría dos veces una fila de sus hojas.
  label.say: Digan
  label.heard: Oí
  label.microphone: Mic
  label.paused: en pausa
  game.saving_again: Vuelve a haber espacio en el disco, y toda la partida está guardada.
  clock.left: Aún tienen {time}.
  clock.left_both: Aún tienen {time} y {rest}.
  clock.none: Ahora no corre ningún reloj.
  talk.go_on: Sigue hablando {player}.
  ask.late: Si eso era para mí, digan primero «narrador».
  ask.insist: "Con tanta charla, debo asegurarme. Para seguir adelante, digan: {words}."
  ask.in_full: Me ayudarían unas palabras más. Digan «sí, es correcto», o «no, está mal».
  ask.another: ¿Hay alguien más?
