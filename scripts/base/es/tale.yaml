# The story round the rules, for a theme that has none of its own. No part or line depends on a gender.
cast:
  quien cocina: {thing: una cuchara de palo}
  quien todo lo sabe: {thing: un libro muy gordo}
  quien madruga: {thing: un despertador}
  quien canta: {thing: una partitura}
  quien cuida el jardín: {thing: una maceta}
  quien lleva las cuentas: {thing: una bolsa vacía}
  quien acaba de llegar: {thing: un mapa}
  quien nunca calla: {thing: un café frío}
  quien pinta: {thing: un pincel mojado}
  quien siempre se queja: {thing: una lista de quejas}
  quien escribe versos: {thing: medio poema}
  quien guarda las llaves: {thing: un llavero enorme}
  quien duerme la siesta: {thing: una almohada}
  quien todo lo arregla: {thing: un martillo}
  quien reparte el correo: {thing: una carta abierta}
  quien llega tarde: {thing: un reloj parado}
  quien cuenta chistes: {thing: una nariz roja}
  quien hace el pan: {thing: un saco de harina}
  quien mira las estrellas: {thing: un telescopio}
  quien baila: {thing: un zapato}

plots:
  fiesta:
    opening: "{the place} prepara una fiesta. Alguien ha encargado pocas sillas, a propósito."
    turns:
      - Llegan las invitaciones. Algunos nombres están escritos a lápiz.
      - Llega el pastel. Es más pequeño que el que pidieron. Alguien ha hecho cuentas.
      - La fiesta es mañana. Ya caben todos en una mesita.
    endings:
      town: La fiesta se celebra, y hay muchísimo pastel para cada uno.
      gang: La fiesta se celebra. {the gang} {gang|había|habían} encargado las sillas justas.
      other: La fiesta se suspende. Nunca se supo quién se comió el pastel.
  mensaje:
    opening: "Llega un mensaje. Dice: pase lo que pase, no confíen en. El resto está arrancado."
    turns:
      - "Aparece otro trozo del mensaje. Dice: quien se sienta."
      - "Aparece un tercer trozo. Dice: justo al lado de."
      - "Por fin aparece el último trozo. Dice: saludos cordiales."
    endings:
      town: Le dan la vuelta al mensaje. Los nombres estaban detrás.
      gang: "{the gang} {gang|tenía|tenían} el trozo que faltaba, en un marco."
      other: Resulta que el mensaje era para los vecinos.

lines:
  plot.opening: Algo va mal en {the place}, y todos lo notan.
  plot.turn: Ya son menos, y las noches se hacen más largas.
  plot.ending: Esta historia se contará durante mucho tiempo.
  cast.part: "{player} es {part}."
  cast.choose: "{player}, di qué papel quieres. ¿O prefieres ser {part}?"
  cast.chosen: Pues {name}.
  cast.taken: Lo siento, {player} ya es {part}.
  day.recall:
    - Otro día, y la misma pregunta.
    - Día {day}, y quedan {still_in}.
    - "[if wrong_vote] Nadie mira la silla vacía de {voted_out}."
    - "[if wrong_vote] Qué claro tenían lo de {voted_out}. ¿Quién insistió más?"
    - "[if wrong_vote] {voted_out} dejó {voted_out.thing}. Nadie se atreve a tocar nada."
    - "[if wrong_again] Dos votaciones, y dos errores. ¿Quién lleva el timón?"
    - "[if right_vote] Acertaron con {voted_out}. ¿A quién le costó votar?"
    - "[if right_vote] Hagan memoria. ¿Quién defendió a {voted_out}?"
    - "[if no_vote] Ayer perdonaron a todos. ¿A quién le convenía?"
    - "[if no_vote] Dejaron quedarse a {let_off}. Han tenido toda la noche para dudar."
    - "[if quiet_night] Anoche no cayó nadie. Alguien aquí disimula su mal humor."
    - "[if last_chance] Ya no está {last_out}. Un error más puede ser el último."
    - "[if gang_untouched] Día {day}, y aún no han atrapado a nadie. Sin presión."
    - ¿Por qué {taken}? Piensen a quién le conviene.
    - ¿Qué fue lo último que dijo {taken}? A alguien no le gustó.
    - Todo empezó con {first_out}. Parece que fue hace un siglo.
  end.who: "¿{count|Quién era {the role}|Quiénes eran {role.plural}}?"
  award.escape: El premio al pico de oro es para {player}, que convenció a toda la mesa.
  award.liar: El premio a la mejor mentira es para {player}. Recuérdenlo cuando les prometa algo.
  award.caught: El premio al libro abierto es para {player}. Mentir no es lo suyo.
  award.wronged: La mayor injusticia fue la de {player}. Le deben una disculpa. Adelante. [pause 2]
  award.last_stand: Una medalla para {player}, la última persona honrada de la mesa.
  award.long_run: El premio a la resistencia es para {player}, que casi se sale con la suya.
  award.feared: El premio al mayor peligro es para {player}. Por algo fueron primero a su puerta.
  award.survivor: La medalla a la supervivencia es para {player}, por no irse a ninguna parte.
