# Model-written, and not yet read by a native speaker.
lines:
  props.scraps: Dejen a mano {count|un trocito|{count} trocitos} de papel.
  props.spares: Añadan {count|una carta sobrante|dos cartas sobrantes, negra y roja}, boca arriba.
  props.markers: Pongan {roles|una ficha|fichas distintas} para {the roles}, como {roles|una cuchara|una cuchara y un tenedor}.
  deal.ring: Formen un círculo holgado, con cada carta apuntando a su dueño.
  deck.add: "Añadan {count} de {role}: {role.card}. [pause 1]"
  deck.remove: Saquen {count} de {role}. [pause 1]
  deck.boxed: "{role}: {count}. [pause 1]"
  rehearsal.lay_out: Es solo un ensayo, así que nadie cierra los ojos. Repartan una carta a cada uno, boca abajo en el centro, sin mirarlas.
  rehearsal.ready: Digan «listo» cuando estén puestas.
  rehearsal.lovers: Palpen todos bajo su propia carta. Un papelito significa amor. Tómenlo.
  rehearsal.scraps: "{players}, {players|recoge tu papelito|recojan sus papelitos}."
  rehearsal.sideways: Ya es de día. ¿De quién es la carta atravesada, si hay alguna?
  rehearsal.over: Eso es todo lo que necesito saber. Ahora dejen todo como estaba, y junten las cartas para el reparto de verdad.
  night.straighten: Enderecen todas las cartas. Cuando los llame, hagan lo mismo que antes.
  how.love: Desliza un papelito bajo cada una de sus dos cartas.
  lovers.feel: Sin abrir los ojos, cuando los nombre, palpen con cuidado bajo su propia carta. Un papelito significa amor. Guárdenselo.
  how.scrap: Para protegerlo, desliza un papelito bajo su carta, sin levantarla.
  how.scrap_inner: Para protegerlo, esconde un papelito bajo el extremo interior de su carta, el más cercano al centro.
  how.scrap_outer: Para protegerlo, desliza un papelito bajo el extremo exterior de su carta, sin levantarla.
  how.scrap_again: Deja tu papelito.
  how.slide: Primero hay que señalar. Solo entonces se aparta su carta. Sin papelito debajo, la carta se deja atravesada. Con papelito, se deja como estaba.
  how.slide_again: Sin papelito, carta atravesada.
  how.spare: Si había papelito, la carta sobrante va al centro del círculo.
  how.spares: "Si había papelito, una carta sobrante va al centro: la negra si había uno en el extremo interior, y si no, la roja."
  how.spare_again: Si no, una sobrante al centro.
  how.marker_stops: Una ficha cuenta como un papelito.
  how.turn: Su carta se deja atravesada.
  how.straighten: La carta de la víctima está atravesada. Para curar, enderézala.
  how.choose_blind: "{role}, sin abrir los ojos, señala a quien elijas."
  how.stick: No cambies a quien señalaste.
  wake.scrap: "{role}, despierta, y recoge tu papelito."
  how.own_end: Levanta solo tu extremo.
  dawn.sideways:
    - ¿De quién {count|es la carta atravesada|son las cartas atravesadas}?
    - Miren las cartas. ¿De quién {count|es la atravesada|son las atravesadas}?
    - ¿Hay alguna carta atravesada? Díganme de quién.
  dawn.whose_marker: ¿Quién tiene la ficha de {the role}?
  dawn.spare: ¿Hay una carta sobrante en el centro?
  dawn.spares: "¿Qué carta sobrante hay en el centro: negra, roja, o ninguna?"
  dawn.spares_back: "{count|Devuélvanla|Devuélvanlas} a su sitio."
  dawn.not_in: Ese jugador ya salió. Miren otra vez.
  dawn.too_many: No puede ser. Esta noche no pudieron caer más de {count}. Miren otra vez.
  dawn.was_guarded: No puede ser. {player} tenía protección. Miren otra vez.
  dawn.again: Entonces algo se movió. Enderecen todas las cartas. Repetimos esa noche, con las mismas decisiones.
  dawn.someone_came: Alguien persiguió a uno de ustedes.
  card.or_lover: "{player}, si tenías pareja, di «enamorado». Si no, ¿cuál es tu carta?"
  card.holder: Si eres {a role}, dilo ahora, para que pueda contar tus votos. ¿Quién es?
  how.spares_again: "Si no, una sobrante: interior negra, exterior roja."
  how.poison: Para envenenar a alguien, deja su carta atravesada.
  lovers.turn: "{player}. [pause 2]"
