# Model-written, and not yet read by a native speaker.
# The names and cards of the extra roles. Their cards are numbered ones, so the rest stay free for a story's own.
roles:
  tracker: {name: rastreador, card: el dos de diamantes, say: [rastreadora, dos de diamantes]}
  watcher: {name: vigía, the: el, card: el tres de diamantes, say: [observador, centinela, tres de diamantes]}
  veteran: {name: veterano, card: el dos de corazones, say: [veterana, dos de corazones]}
  jailer: {name: carcelero, card: el tres de corazones, say: [carcelera, tres de corazones]}
  coachman: {name: cochero, card: el cuatro de corazones, say: [cochera, conductor, cuatro de corazones]}
  fox: {name: zorro, card: el cinco de corazones, say: [zorra, cinco de corazones]}
  bear_keeper: {name: domador, card: el seis de corazones, say: [domadora, domador de osos, oso, seis de corazones]}
  fool: {name: iluso, card: el cuatro de diamantes, say: [ilusa, falso vidente, cuatro de diamantes]}
  lycan: {name: licántropo, card: el siete de corazones, say: [licántropa, licano, siete de corazones]}
  scapegoat: {name: chivo expiatorio, plural: chivos expiatorios, card: el ocho de corazones, say: [chivo, cabeza de turco, ocho de corazones]}
  raven: {name: cuervo, card: el nueve de corazones, say: [nueve de corazones]}
  double: {name: doble, the: el, card: el cinco de diamantes, say: [doppelganger, clon, cinco de diamantes]}
  wolf_cub: {name: lobezno, card: el dos de picas, say: [cachorro, lobato, dos de picas]}
  alpha: {name: lobo alfa, plural: lobos alfa, card: el tres de picas, say: [alfa, padre lobo, tres de picas]}
  framer: {name: incriminador, card: el cuatro de picas, say: [incriminadora, cuatro de picas]}
  sorcerer: {name: hechicero, card: el cinco de picas, say: [hechicera, cinco de picas]}
  white_wolf: {name: lobo blanco, plural: lobos blancos, card: el seis de picas, say: [hombre lobo blanco, lobo albino, seis de picas]}
  piper: {name: flautista, the: el, card: el seis de diamantes, say: [seis de diamantes]}
  arsonist: {name: pirómano, card: el siete de diamantes, say: [pirómana, incendiario, siete de diamantes]}
  executioner: {name: verdugo, card: el ocho de diamantes, say: [ocho de diamantes]}
  survivor: {name: superviviente, the: el, card: el diez de corazones, say: [sobreviviente, diez de corazones]}
