# The story round the rules, for a theme that has none of its own. It has to fit any place and any age.
cast:
  the cook: {thing: a wooden spoon}
  the gossip: {thing: a list of secrets}
  the early riser: {thing: an alarm clock}
  the worrier: {thing: three spare keys}
  the poet: {thing: half a poem}
  the know-it-all: {thing: a very thick book}
  the sleepyhead: {thing: a pillow}
  the collector: {thing: a jar of buttons}
  the singer: {thing: a sheet of music}
  the newcomer: {thing: a map}
  the show-off: {thing: a small mirror}
  the inventor: {thing: a thing with springs}
  the gardener: {thing: a potted plant}
  the grumbler: {thing: a list of complaints}
  the optimist: {thing: a lucky coin}
  the painter: {thing: a wet brush}
  the old-timer: {thing: a pair of slippers}
  the daydreamer: {thing: one sock}
  the treasurer: {thing: an empty purse}
  the chatterbox: {thing: a cold cup of tea}

plots:
  feast:
    opening: "{the place} is planning a feast. Somebody has ordered too few chairs, on purpose."
    turns:
      - The invitations to the feast have come. Some names are written in pencil.
      - The cake arrives. It is smaller than the one you ordered. Somebody has been counting.
      - The feast is tomorrow. You could hold it round one very small table.
    endings:
      town: The feast goes ahead. There is a great deal of cake each.
      gang: The feast goes ahead. {the gang} had ordered just the right number of chairs.
      other: The feast is called off. Nobody ever finds out who ate the cake.
  message:
    opening: "A message reaches {the place}. It says: whatever you do, don't trust. The rest is torn off."
    turns:
      - "Another piece of the message turns up. It says: the one who is sitting."
      - "A third piece turns up. It says: next to."
      - "The last piece is found, at long last. It says: best wishes."
    endings:
      town: You turn the message over. The names were on the back all along.
      gang: "{the gang} had the missing piece all along, and had it framed."
      other: It turns out that the message was meant for somebody else.
  inspection:
    opening: An inspector is coming to {the place}. Everything has to look perfectly normal.
    turns:
      - The inspector writes to ask how many you are. You answer, roughly.
      - The inspector is on the way. You spread out, to look like more.
      - The inspector is nearly here. You put hats on the empty chairs.
    endings:
      town: The inspector finds nothing wrong, and praises all the free space.
      gang: The inspector is shown round by {the gang}, and gives top marks.
      other: The inspector takes one look, and goes home to lie down.

lines:
  plot.opening: Something is wrong here, and you can all feel it.
  plot.turn: There are fewer of you now, and the nights feel longer.
  plot.ending: They will be telling this story for a long time.
  cast.part: "{player} is {part}."
  cast.choose: "{player}, name the part you want. Or will you be {part}?"
  cast.chosen: "{name} it is."
  cast.taken: Sorry, {player} is {part} already.
  day.recall:
    - A new day, and the same question.
    - Day {day}, and {still_in} of you are left.
    - "[if wrong_vote] Nobody looks at the empty chair where {voted_out} sat."
    - "[if wrong_vote] You were all so sure about {voted_out}. Who was surest?"
    - "[if wrong_vote] {voted_out} left {voted_out.thing} behind. Nobody has the heart to tidy up."
    - "[if wrong_vote] {voted_out} was telling the truth. Somebody here knew that."
    - "[if wrong_again] Two votes, and two honest players gone. Who keeps steering?"
    - "[if right_vote] You were right about {voted_out}. Who was slow to agree?"
    - "[if right_vote] Think back. Who had a kind word for {voted_out}?"
    - "[if right_vote] [if last_of_gang] With {voted_out} gone, one of you is feeling very lonely."
    - "[if no_vote] Yesterday you spared everyone. Was that kind, or was it useful?"
    - "[if no_vote] You let {let_off} stay. You have had all night to wonder."
    - "[if quiet_night] Nobody went last night. Somebody here is hiding a very bad mood."
    - "[if last_chance] You have lost {last_out}. One more mistake may be your last."
    - "[if gang_untouched] Day {day}, and you have not caught one. No pressure."
    - Why {taken}? Think about who that helps.
    - What was the last thing {taken} said? Somebody didn't like it.
    - It all began with {first_out}. That seems a long time ago.
  end.who: "{count|Who was {the role}|Which of you were {role.plural}}?"
  award.escape:
    - The silver tongue award goes to {player}, who talked a whole table round.
    - For the great escape, applaud {player}. You had them on trial, and you let them go.
  award.liar:
    - Best liar goes to {player}. Remember that, next time they promise you something.
    - The straight face award goes to {player}, who never even stood trial.
  award.caught:
    - The open book award goes to {player}. Honesty is nothing to be ashamed of.
    - Shortest career goes to {player}. It was a bright one.
  award.wronged:
    - Most wronged goes to {player}. You all owe an apology. Go on. [pause 2]
    - The I told you so award goes to {player}, who did tell you so.
  award.last_stand:
    - The last honest player was {player}. It must have been lonely.
    - A medal for {player}, honest to the very end.
  award.long_run:
    - The long run award goes to {player}, who very nearly got away with it.
    - Hardest to catch was {player}. A round of applause.
  award.feared:
    - Most feared goes to {player}, who had to be dealt with first.
    - The early night award goes to {player}. Take it as a compliment.
  award.survivor:
    - The survivor's medal goes to {player}, for not going anywhere.
    - A prize for {player}, who was honest, and somehow got away with it.
