# The game of one night: its middle cards, and other names for its roles and stories.
answers:
  left: [left]
  centre: [centre, center, middle]
  right: [right]

synonyms:
  troublemaker: [trouble maker, mischief maker]
  drunk: [drunkard]

stories:
  one-night: [one night werewolf, single night, quick, short, ten minute]
  one-night-forest: [one night forest, one night for kids, one night for children]
