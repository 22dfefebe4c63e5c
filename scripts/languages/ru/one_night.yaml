# Model-written, and not yet read by a native speaker.
# The game of one night: its middle cards, and other names for its stories.
answers:
  left: [слева]
  centre: [в центре]
  right: [справа]

stories:
  one-night-ru: [быстрая, короткая]
