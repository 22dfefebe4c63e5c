# One night, for children. Nobody is hurt, nobody drinks, and whoever loses the vote washes the dishes.
extends: one-night
title: Midnight Feast
voice: linda
colours: {night: 1f4a3c, day: 8fc46a}
pictures: {place: forest, werewolf: paw, minion: feather, seer: eye, robber: star, drunk: keyhole, insomniac: moon}

words:
  place: burrow
  executed: sent to wash the dishes

roles:
  werewolf: {name: fox, plural: foxes}
  minion: crow
  mason: beaver
  seer: owl
  robber: magpie
  troublemaker: squirrel
  drunk: mole
  insomniac: dormouse
  hunter: hedgehog
  jester: frog
  villager: rabbit

teams:
  village: {name: forest friends, many: yes}
  wolves: {name: foxes, many: yes}

lines:
  game.welcome: Hello, and welcome to the sleepover! There is a big cake for breakfast. But {the gang} would like it at midnight.
  game.rematch:
    - We baked another cake!
    - One more sleepover!
  lesson.first_time: Is anyone playing for the first time?
  lesson.idea: Each of you gets a secret animal. Three more are asleep in the middle. At night, some animals swap the cards around! [pause] All night, you only do the job of the animal that you got first. In the morning you try to find {a werewolf}. And you win with the card that you have at the end.
  night.falls:
    - Snuggle down, everyone. Close your eyes, and no peeking! [pause 2]
    - The glow worms go out, one by one. Everyone, close your eyes. [pause 2]
    - Tuck in your tails. Everyone, close your eyes. [pause 2]
  together.falls:
    - Snuggle down, everyone. Not a word, and look at your own phone.
    - Tuck in your tails. Not a word, and look at your own phone.
    - The glow worms go out. Not a word, and look at your own phone.
  day.breaks:
    - Wake up, everyone! Oh no. There are only crumbs!
    - Good morning! Eyes open. Where has the cake gone?
    - Wake up, everyone! Somebody has sticky whiskers.
  clock.up:
    - Time is up, everyone.
    - Ding, ding! Time is up.
    - That is enough chatter. Time is up.
  vote.out:
    - "{player} is {executed}."
    - Roll up your sleeves! {player} is {executed}.
    - Oh dear. {player} is {executed}.
  vote.all_out: "{players} are {executed}."
  card.shown:
    - "{player} is {a role}!"
    - Look! {player} is {a role}.
    - Well, well. {player} is {a role}.
  card.shown.werewolf:
    - "{player} is {a role}, with a very full tummy!"
    - "{player} is {a role}, with jam on both ears!"
    - "{player} is {a role}. Look at those crumbs!"
  card.shown.jester:
    - "{player} is {the role}, who just loves washing up!"
    - "{player} is {the role}, and jumps straight into the sink!"
    - "{player} is {the role}, and wanted the bubbles all along!"
  revenge.begins.hunter: But {the role} is prickly, and somebody gets stuck on.
  revenge.shot: "{player} has to dry the dishes."
  end.win.village: "[pause 1] There is a second cake in the cupboard. {the team} win!"
  end.win.wolves: "[pause 1] Somebody licks the last crumb off a paw. {the team} win!"
  end.win.jester: "[pause 1] Splish, splash, bubbles everywhere. {the team} wins!"
  recap.opens: The moon was watching. Here is what it saw.
  end.farewell: Well played, everyone!
