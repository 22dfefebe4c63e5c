# The ten-minute game, told as one night at a snowed-in inn.
title: One Night
rulebook: one-night
voice: fireside
colours: {night: 2b2457, day: d9a05b}
pictures: {place: village, robber: mask, troublemaker: bolt, drunk: cup, insomniac: lantern}

words:
  place: inn
  executed: thrown out

roles:
  werewolf: {name: werewolf, plural: werewolves}

teams:
  village: {name: villagers, many: yes}
  wolves: {name: werewolves, many: yes, say: [wolves, pack]}

lines:
  game.welcome: Come in, and shake off the snow. The pass is closed, so you are all here for the night. And the moon is full.
  game.rematch:
    - Still snowing. One more night.
    - The pass is still closed.
    - Another night, then.
  night.falls:
    - The innkeeper puts out the lamp. Everyone, close your eyes. [pause 2]
    - The last candle gutters. Everyone, close your eyes. [pause 2]
    - Something howls, and not outside. Close your eyes. [pause 2]
    - The clock strikes twelve. Everyone, close your eyes. [pause 2]
  together.falls:
    - The innkeeper puts out the lamp. Not a word, and everyone look down at your own phone.
    - The last candle gutters. Not a word, and everyone look down at your own phone.
    - The clock strikes twelve. Not a word, and everyone look down at your own phone.
  day.breaks:
    - Morning, and paw prints on the stairs. Everyone, wake up.
    - Morning. Nobody's boots are where they left them. Eyes open.
    - The kettle sings, and the ham is gone. Everyone, wake up.
    - Morning. Every door is ajar. Eyes open, everyone.
  clock.up:
    - The coach is at the door. Time is up.
    - The innkeeper bangs a ladle. Time is up.
    - The porridge has gone cold. Time is up.
  vote.out:
    - Out into the snow. {player} is {executed}.
    - "{player} is {executed}, with no breakfast."
    - The door opens, and shuts again. {player} is {executed}.
  vote.all_out: Out into the snow, together. {players} are {executed}.
  card.shown:
    - "{player} turns out to be {a role}."
    - And {player} is {a role}.
    - So {player} is {a role}.
  card.shown.werewolf:
    - "{player} is {a role}. That explains the ham."
    - "{player} is {a role}, and may be as surprised as you are."
    - "{player} is {a role}. So that was not the wind."
  card.shown.villager:
    - "{player} is {a role}, and only ever snored."
    - "{player} is {a role}, who had paid for two nights."
    - "{player} is {a role}, and slept through it all."
  card.shown.jester:
    - "{player} is {the role}, and is grinning."
    - "{player} is {the role}, and had already packed."
    - "{player} is {the role}, and takes a bow."
  revenge.begins.hunter: But {the role} never leaves alone.
  end.win.village: "[pause 1] The coach sets off, and nothing howls behind it. {the team} win!"
  end.win.wolves: "[pause 1] The coach sets off, with somebody very hungry inside. {the team} win!"
  end.win.jester: "[pause 1] Somebody is laughing in the snow, with the bill unpaid. {the team} wins!"
  recap.opens: Here is what the cat saw.
  end.farewell: And that was the night.
