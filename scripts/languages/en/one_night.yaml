# The game of one night: its answers, and other names for its roles and stories.
answers:
  one_each: [nobody, one each, one vote each, everyone has one, everyone has one vote, we all got one, we all got one each, nobody has more than one, nobody got more than one, everyone, all of us]
  in_middle: [nobody, no, no players, in the middle, it is in the middle, both in the middle, they are in the middle, they are both in the middle]
  left: [left]
  centre: [centre, center, middle]
  right: [right]

synonyms:
  troublemaker: [trouble maker, mischief maker]
  drunk: [drunkard]

stories:
  one-night: [one night werewolf, single night, quick, short, ten minute]
  one-night-forest: [one night forest, one night for kids, one night for children]
