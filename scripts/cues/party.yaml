# The trial, and teaching as the game goes.
lesson.undo:
  when: "A table that has played before: how to correct the narrator."
teach.later:
  when: "A first game: roles will be explained when they are first called."
teach.out:
  when: "A first game: somebody is out for the first time."
talk.hello:
  when: "A circle of turns on a first day with no vote."
  facts: {time: duration}
talk.defence:
  when: "The player with most votes answers the charge."
  facts: {player: player, time: duration}
trial.verdict:
  when: "Asks for the verdict. The count is of the thumbs that make it guilty."
  facts: {player: player, count: number}
spared.innocent:
  when: "The verdict is innocent."
  repeats: yes
spared.first_day:
  when: "The end of a first day with no vote."
end.duel:
  when: "Two players are left, and the result is certain."
guide.trial:
  when: "The guide: the defence and the verdict."
  shown: yes
