# Model-written, and not yet read by a native speaker.
# The game of one night. There, the lines of one_night.X are said in place of those of X.
roles:
  robber: {name: ladrón, card: la jota de tréboles, say: [ladrona, jota de tréboles]}
  troublemaker: {name: alborotadora, card: la reina de tréboles, say: [alborotador, reina de tréboles]}
  drunk: {name: borracho, card: la jota de diamantes, say: [borracha, jota de diamantes]}
  insomniac: {name: insomne, the: el, card: la reina de corazones, say: [reina de corazones]}

lines:
  # Teaching
  one_night.lesson.idea: La idea es esta. Cada uno recibe una carta secreta, y otras tres quedan en medio. Solo hay una noche, y en ella algunas cartas cambian de sitio. [pause] Despiertas y actúas solo según la carta que te repartieron. Pero ganas con la carta que tengas al final, que puede no ser la que viste.
  one_night.teach.gang: "{count} de las cartas son {gang}. Se ven de noche. Quien esté a solas puede mirar una carta de en medio."
  one_night.teach.lone_gang: Solo una carta es de {the gang}. Quien la tenga puede mirar una carta de en medio.
  teach.move_look: "{the role} puede mirar la carta de otro jugador, o dos de en medio."
  teach.move_rob: "{the role} puede cambiar su carta por la de otro jugador, y mira la nueva."
  teach.move_swap: "{the role} puede intercambiar las cartas de otros dos jugadores, sin mirarlas."
  teach.move_drink: "{the role} debe cambiar su carta por una de en medio, sin mirarla."
  teach.move_recheck: "{the role} despierta al final, y mira su propia carta, por si ha cambiado."
  one_night.teach.together: Los {role.plural} se ven de noche.
  one_night.teach.knows: "{the role} ve de noche quiénes son {roles.plural}, sin que lo sepan."
  one_night.teach.revenge: Si {the role} pierde la votación, cae también la persona a quien señala.
  one_night.teach.voted_out: "{the role} gana si cae en la votación, y entonces {the gang} ya no {gang|puede|pueden} ganar."
  one_night.teach.helper: "{the role} gana con {the team}, aunque caiga en la votación. Pero atrapar a {the role} no cuenta."
  one_night.teach.plain: "{a role} duerme toda la noche."
  one_night.teach.discussion: Por la mañana nadie puede mirar ninguna carta. Hablan, y cualquiera puede mentir. Luego votan una vez, señalando. Cae quien tenga más votos, y todos los que empaten. Pero si nadie tiene más de un voto, no cae nadie.
  one_night.teach.town_wins: "{the town} {town|gana|ganan} si cae alguien de {the gang}. Si todas esas cartas están en medio, no debe caer nadie: denle un voto a cada uno."
  one_night.teach.half: "{the gang} {gang|gana|ganan} si algún jugador es de los suyos, y ninguno cae."

  # The deal
  one_night.deal.cards: Barajen, y repartan una a cada uno, y tres en medio, todas boca abajo. Miren solo la suya.
  one_night.deal.cards_brief: Barajen. Una a cada uno, y tres en medio. Miren la suya.
  one_night.deal.ring: Luego déjenla boca abajo delante de ustedes, al alcance de todos.
  one_night.props.keypad: Pongan la pantalla y el teclado al alcance de todos. De noche, marquen el número de un asiento, y Enter. Las cartas de en medio son 11, 12 y 13.
  one_night.deal.look: "{player}, mira."
  one_night.deal.looked: Ojos cerrados.

  # The night
  one_night.wake_gang: "{gang}, abran los ojos, y búsquense. Si estás a solas, puedes mirar una carta de en medio."
  one_night.wake_gang_brief: "{gang}, despierten."
  one_night.wake_look: "{role}, abre los ojos. Puedes mirar la carta de otro jugador, o dos de en medio."
  one_night.wake_look_brief: "{role}, despierta, y mira."
  one_night.wake_rob: "{role}, abre los ojos. Puedes cambiar tu carta por la de otro jugador. Luego mira tu nueva carta."
  one_night.wake_rob_brief: "{role}, despierta, y roba."
  one_night.wake_swap: "{role}, abre los ojos. Puedes intercambiar las cartas de otros dos jugadores. No las mires."
  one_night.wake_swap_brief: "{role}, despierta, e intercambia."
  one_night.wake_drink: "{role}, abre los ojos. Cambia tu carta por una de en medio. No la mires."
  one_night.wake_drink_brief: "{role}, despierta. Cambia con el medio."
  one_night.wake_recheck: "{role}, abre los ojos, y mira tu propia carta."
  one_night.wake_recheck_brief: "{role}, despierta, y comprueba."
  one_night.sleep.gang: "{gang}, cierren los ojos. [pause 1]"
  one_night.sleep.role: "{role}, cierra los ojos. [pause 1]"
  one_night.sleep.gang_brief: Cierren los ojos. [pause 0.5]
  one_night.sleep.role_brief: Cierra los ojos. [pause 0.5]
  one_night.all_wake: "Se mueven en la oscuridad: {roles}."
  one_night.game.resumed: Seguimos donde lo dejamos. Si llamo a un personaje que ya tuvo su turno, que siga durmiendo, sin tocar ninguna carta.
  one_night.command.window_again: Cierren los ojos otra vez. Si ya tuviste tu turno, no lo repitas. [pause 2]

  # In private
  one_night.key.choose: Marca un asiento, y Enter. En medio son 11, 12 y 13. 0 es nadie.
  one_night.alone: Estás a solas. Ningún otro jugador es de {the gang}.
  one_night.ask_gang: Elige una carta de en medio para mirarla.
  one_night.ask_look: Elige la carta de un jugador para mirarla, o la primera de dos de en medio.
  one_night.ask_look_again: Elige una segunda carta de en medio.
  one_night.ask_rob: Elige con quién cambias tu carta, o a nadie.
  one_night.ask_swap: Elige al primero de los dos jugadores cuyas cartas intercambias, o a nadie.
  one_night.ask_swap_again: Elige al segundo jugador.
  one_night.ask_drink: Elige la carta de en medio que te llevas.
  one_night.tap.suspect: Adivina dónde hay una carta de {the gang}. Esta elección no cambia nada.
  one_night.tapped: Anotado. Lo que descubras aparecerá aquí antes del amanecer.
  one_night.other_card: "Viste la carta de {player}: {role}."
  one_night.middle_card: "Viste una carta de en medio ({words}): {role}."
  one_night.seen_own: "Viste tu carta: {role}."
  one_night.robbed: Cambiaste tu carta con {player}.
  one_night.swapped: Intercambiaste las cartas de {players}.
  one_night.drank: Te llevaste una carta de en medio ({words}), sin mirarla.
  one_night.own_card: "Tu carta al final: {role}."
  one_night.tap.side: Esta carta gana con {the team}. Pero tú ganas con la carta que tengas al final.
  one_night.tap.plain: Duermes toda la noche.
  one_night.tap.you_gang: Si estás a solas, puedes mirar una carta de en medio. Ganas si no cae nadie de {the gang}.
  one_night.tap.you_revenge: Si pierdes la votación con esta carta, cae también la persona a quien señalas.

  # The day
  one_night.talk.discussion:
    - Que nadie toque las cartas. ¿Quién eres ahora? Tienen {time} para hablar.
    - Sin mirar. Tienen {time} para averiguar quién tiene qué.
    - No toquen las cartas. Tienen {time}, y luego una sola votación.
  one_night.vote.point: Hora de votar. A mi señal, todos señalan a otro jugador, y no bajan la mano. Tres. Dos. Uno. ¡Señalen! [pause 1.5]
  one_night.vote.most: ¿Hay empate, o quién tiene más votos?
  one_night.who_tied: Caen todos los empatados. ¿Quiénes son?
  one_night.who_else: ¿Y quién más?
  confirm.nobody_out: Entonces nadie tiene más de un voto. ¿Es así?
  one_night.spared.no_votes: Entonces no cae nadie.
  one_night.cards_up: Den todos la vuelta a la carta que tienen delante. [pause 2]
  one_night.card.ask: "{player}, ¿qué carta tienes ahora?"
  one_night.card.ask_brief: "{player}, ¿tu carta ahora?"
  one_night.revenge.choose: "{player}, ¿a quién señalaste?"
  confirm.no_revenge: Entonces no sale nadie más. ¿Lo confirman?
  one_night.revenge.nobody: No cae nadie más.
  one_night.holders: Sin contar las de en medio, ¿qué jugadores tienen la carta de {role}, si hay alguno?
  confirm.holders: Entonces {players} {players|tiene|tienen} la carta de {role}. ¿Lo confirman?
  confirm.no_holder: Entonces nadie tiene la carta de {role}. ¿Lo confirman?

  # The end
  one_night.why_caught: Han atrapado a alguien de {the gang}.
  one_night.why_fooled: Es justo lo que alguien quería, y así tampoco {gang|gana|ganan} {the gang}.
  one_night.why_hidden: "{the gang} {gang|estaba|estaban} entre ustedes, y nadie dio en el blanco."
  one_night.why_peace: Ninguno de ustedes es de {the gang}, e hicieron bien en no echar a nadie.
  one_night.why_framed: Ninguno de ustedes es de {the gang}. Pero su ayudante sigue aquí, y otro cargó con la culpa.
  one_night.why_mistake: Ninguno de ustedes es de {the gang}, así que no debía caer nadie.
  one_night.why_called_off: Así no se puede terminar esta partida, y queda anulada.
  one_night.end.draw: "[pause 1] No gana nadie. Es un empate."
  one_night.end.show_cards: Ahora den la vuelta a las de en medio, y cuéntense qué hicieron de noche. [pause 3]
  one_night.end.role: "{player} termina como {role}."
  one_night.end.roles: "{players} terminan como {role.plural}."
  recap.card_seen: "{player}, como {role}, miró a {other}, y vio a {a roles}."
  recap.card_seen_middle: "{player}, como {role}, vio en medio a {a roles}."
  recap.card_robbed: "{player}, como {role}, cambió su carta con {other}."
  recap.card_swapped: "{player}, como {role}, intercambió a {players}."
  recap.card_drunk: "{player}, como {role}, cambió con una de en medio."
  recap.card_none_moved: No se movió ni una carta.
  recap.card_passed: La carta de {role} pasó de {player} a {other}.
  recap.card_to_middle: La carta de {role} pasó de {player} al medio.
  recap.card_from_middle: La carta de {role} pasó del medio a {player}.
  recap.card_on: Y de ahí a {player}.
  recap.card_on_to_middle: Y de ahí al medio.
  recap.card_middle: "En medio quedaron: {roles}."

  # Questions
  answer.one_night_moved: Nadie salió herido esta noche, pero las cartas pueden haber cambiado de sitio. Eso deben averiguarlo ustedes.
  answer.one_night_middle: Pero hay tres cartas en medio, y pueden ser cualesquiera.
  one_night.answer.tie_revote: Caen todos los que empatan con más votos. Pero si nadie tiene más de un voto, no cae nadie.
  one_night.answer.may_abstain: Todos votan. Para que no caiga nadie, señalen cada uno al de su izquierda, y nadie tendrá más de un voto.
  one_night.answer.most_votes: Cae quien tenga más votos, y hacen falta al menos dos.
  one_night.answer.rule_out: Nadie se queda sin jugar. La partida termina con la votación, y puedes ganar aunque caigas.
  one_night.answer.rule_claim: Digan lo que quieran, sea verdad o no. Pero nadie puede mirar ninguna carta hasta después de votar, ni siquiera la suya.
  one_night.answer.rule_swap: Despiertas y actúas solo según la carta que te repartieron, aunque te la cambien. Pero ganas con la carta que tengas delante al final.
  answer.one_night_self: De noche eliges entre los demás jugadores, o en medio. De día, señalas a otra persona.
  answer.one_night_once: Solo hay una noche, así que cada personaje actúa una vez.
  one_night.answer.props_cards: Solo una baraja normal.

  # The pages, the set-up, the score and the printed guide
  page.middle_left: "En medio: izquierda"
  page.middle_centre: "En medio: centro"
  page.middle_right: "En medio: derecha"
  mishap.card_may_have_moved: Tu carta puede haber cambiado, así que no puedes mirarla hasta después de votar. ¿Prefieren repartir de nuevo?
  setup.for_so_few: Pero {count} pueden jugar a {title}. ¿Jugamos a eso?
  setup.deck_full: "El mazo está lleno. Quiten antes un personaje, o digan, por ejemplo: «cambia {the other} por {the role}»."
  one_night.score.who: En la partida {number}, ¿quiénes ganaron con {the team}? Nómbrenlos a todos.
  one_night.guide.morning: Abre los ojos cuando llamen a la carta que te tocó, y haz lo que diga el narrador. Después, no mires ninguna carta hasta terminar la votación.
