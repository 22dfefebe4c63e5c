# Model-written, and not yet read by a native speaker.
# The game of one night: its middle cards, and other names for its stories.
answers:
  left: [izquierda]
  centre: [centro]
  right: [derecha]

stories:
  one-night-es: [una noche, rápido, corto]
