# Model-written, and not yet read by a native speaker.
# The game of one night: its answers, and other names for its stories.
answers:
  one_each: [nadie, uno cada uno, un voto cada uno, todos tienen un voto, todos]
  in_middle: [nadie, no, en medio, en el medio, está en medio, están en medio, están en el medio]
  left: [izquierda]
  centre: [centro]
  right: [derecha]

stories:
  one-night-es: [una noche, rápido, corto]
