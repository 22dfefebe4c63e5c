# Model-written, and not yet read by a native speaker.
# The game of one night: its answers, and other names for its stories.
answers:
  one_each: [никто, по одному, у всех по одному, у всех по одному голосу, у каждого по одному, все]
  in_middle: [ни у кого, нет, в середине, она в середине, они в середине, обе в середине]
  left: [слева]
  centre: [в центре]
  right: [справа]

stories:
  one-night-ru: [быстрая, короткая]
