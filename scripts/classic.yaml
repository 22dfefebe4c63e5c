# Mafia as most people play it, told like an old crime film.
# Themes extend this story by changing its words and names alone. So no line spells one of them out,
# and the scenery is what any place has: doors, lights, shadows and footsteps.
title: Classic Mafia
rulebook: classic
voice: john

words:
  place: city
  victim: victim
  executed: executed
  killed: killed
  # What a check finds: one of the gang, or the maniac.
  criminal: criminal

roles:
  boss: {name: boss, say: [mafia boss, godfather]}
  mafia: {name: mafia member, say: [mafia, mafioso, gangster]}
  maniac: {name: maniac}
  commissioner: {name: commissioner, say: [detective, king]}
  doctor: {name: doctor, say: [jack]}
  citizen: {name: citizen, say: [civilian]}

teams:
  town: {name: citizens, many: yes}
  mafia: {name: mafia}

lines:
  # The lesson
  game.welcome: Welcome to {the place}, where everyone has something to hide.
  game.rematch: Same faces, new secrets. Keep your seats.
  lesson.idea: Each of you gets a secret role. Most are honest, but {the gang} will lie to your face. [pause] At night, eyes are shut, and somebody gets {killed}. By day, you vote on who did it.
  teach.gang: "{count} of you are {criminal.plural}: {the gang}. Together they choose one {victim} each night."
  teach.lone_gang: "One of you is {a criminal}: {the boss}, who wakes when {the gang} {gang|is|are} called, and chooses one {victim} each night."
  teach.strike: "{the role} chooses {a victim} each night, too."
  teach.loner.maniac: That is {a criminal} who works alone, and wins by outlasting you all.
  teach.check.commissioner: "{the role} checks one player each night, and learns whether they are {a criminal}."
  teach.protect: "{the role} chooses one player each night, and saves them from any attack."
  teach.plain: Everyone else is {a role}. You sleep all night, but you have your wits, and a vote.
  teach.discussion: By day you all talk, and anyone may lie. Then you vote, and one player is {executed}. Whoever is out stays silent.
  teach.town_wins: The honest players win together, once every {criminal} is out.
  teach.majority: "{the gang} {gang|wins|win} by outnumbering the rest, or one against one."

  # The night
  night.falls:
    - "{the place} falls asleep. Everyone, close your eyes. [pause 2]"
    - The lights go out, one by one. Everyone, close your eyes. [pause 2]
    - Night falls on {the place}, and the whispering stops. Everyone, close your eyes. [pause 2]
    - Doors are locked, for all the good it does. Everyone, close your eyes. [pause 2]
    - Shadows swallow {the place}. Everyone, close your eyes. [pause 2]
    - It is late, and honest people are in bed. Close your eyes, all of you. [pause 2]
  meet.gang: "{gang}, open your eyes, and see who is with you."
  meet.alone: "{the gang} {gang|wakes|wake} up. {boss}, open your eyes. You work alone, and tonight you only look."
  wake.gang:
    - "{the gang} {gang|wakes|wake} up. Open your eyes, and choose {a victim}."
    - "{gang}, open your eyes. Somebody knows too much. Choose {a victim}."
    - "{gang}, wake up. It is time for business. Choose {a victim}."
    - "{gang}, wake up, and settle a score with one player."
  sleep.gang:
    - "{the gang} {gang|falls|fall} asleep. Close your eyes. [pause 1]"
    - "{gang}, close your eyes. You were never here. [pause 1]"
    - "{gang}, close your eyes, and look innocent. [pause 1]"
    - That will do, {gang}. Close your eyes. [pause 1]
  sleep.gang_brief: "{gang}, close your eyes. [pause 1]"
  sleep.role_brief: "{role}, close your eyes. [pause 1]"
  wake.strike:
    - "{the role} wakes up. Open your eyes, and choose {a victim}."
    - "{role}, open your eyes. You need no reason. Choose {a victim}."
    - "{role}, wake up. The night is yours. Choose {a victim}."
  wake.check:
    - "{role}, wake up. Knock on one door, and check."
    - "{role}, open your eyes. Follow your hunch, and check one player."
    - "{role}, wake up, and check one player's story."
    - "{role}, open your eyes. Pick a suspect, and check."
  wake.protect:
    - "{role}, wake up. Grab your bag, and save someone."
    - "{role}, wake up. You have time to save one player."
    - "{role}, wake up. Somebody may need you. Choose who to save."
    - "{role}, open your eyes. Choose who gets to see the morning."
  sleep.role:
    - "{the role} falls asleep. Close your eyes. [pause 1]"
    - "{role}, close your eyes. [pause 1]"
    - That will do, {role}. Close your eyes. [pause 1]
    - "{role}, go back to sleep. [pause 1]"
  how.host_check: Point at your choice. Host, nod your head if it is {a criminal}, or shake it if not. Then say "done", out loud.
  check.yes.commissioner: Yes. {player} is {a criminal}.
  check.no.commissioner: No. {player} is not {a criminal}.

  # The dawn
  day.breaks:
    - "{the place} wakes up. Eyes open, everyone."
    - A cold light creeps over {the place}. Everyone, wake up.
    - The long night is over. Eyes open, everyone.
    - Morning comes, like it or not. Everyone, wake up.
    - The shadows slip away. Eyes open, all of you.
    - A new day begins, and so do the rumours. Everyone, wake up.
  dawn.first: A quiet night. It won't last.
  dawn.gang_struck:
    - At midnight, there was a knock. {player} opened the door. It was {the gang}.
    - "{player} heard footsteps, and walked faster. {the gang} walked faster still."
    - "{player} got a note: come alone. {the gang} {gang|was|were} waiting."
    - One light burned late last night. It led {the gang} straight to {player}.
    - "{player} locked the door, and checked it twice. {the gang} {gang|was|were} already inside."
  dawn.struck:
    - A shadow followed {player} all the way home. It belonged to {the role}.
    - "{player} heard someone whistling in the dark. It was {the role}."
    - "{the role} went for a walk, and ran into {player}."
    - "{the role} left a calling card, and it was found on {player}."
  dawn.gang_came:
    - Last night, {the gang} stopped at somebody's door.
    - "{the gang} had one of you cornered last night."
    - "{the gang} laid a trap, and one of you walked into it."
    - Around midnight, {the gang} caught up with one of you.
  dawn.came:
    - "{the role} crept up behind one of you."
    - "{the role} found somebody's door unlocked."
    - In the dark, {the role} followed one of you home.
  dawn.scared:
    - But {the role} stepped out of the shadows, and plans changed fast.
    - But {the role} was there, asking questions. That scared the trouble away.
    - Then {the role} came round the corner, and the job was off.
  dawn.saved:
    - It was close. But {the role} came in time.
    - It looked like the end. But {the role} worked until dawn, and won.
    - One minute more would have been too late. But {the role} was there.
  dawn.nobody:
    - Count the faces. You are all still here.
    - Nobody was {killed} last night. Don't get used to it.
    - For once, everyone made it to breakfast.
    - No empty chairs this morning.
  dawn.mourned:
    - "{player} has been {killed}, and is out of the game."
    - By morning it was all over. {player} is out.
    - Nobody saw a thing. Nobody ever does. {player} is out.
    - "{the place} goes on without {player}."
  dawn.mourned_brief:
    - "{player} is out."
    - So long, {player}.
    - Goodbye, {player}.
  dawn.several:
    - A busy night. {players} have been {killed}, and are out.
    - That makes {count} empty chairs. {players} are out.
    - "{the place} goes on without {players}."

  # The day
  talk.discussion:
    - Somebody here is lying. You have {time} to find out who.
    - Everyone has a story. You have {time} to hear them.
    - Look each other in the eye, and talk. You have {time}.
    - "{the place} wants answers. You have {time} to talk."
    - Let's hear where you all were. You have {time}.
  clock.up:
    - Time is up.
    - Enough talk.
    - That's all the time you get.
  vote.out:
    - "{the place} has spoken. {player} is {executed}."
    - There is no appeal. {player} is {executed}.
    - Right or wrong, it is done. {player} is {executed}.
    - The verdict is in. {player} is {executed}.
  spared.no_nominee:
    - Nobody is accused, so nobody is {executed}. Somebody is smiling.
    - No names, no vote. You all stay.
    - "{the place} keeps its mouth shut. There is no vote today."
  spared.tie:
    - "{the place} can't make up its mind. Nobody is {executed} today."
    - A tie, so the accused walk free.
    - The vote is split, and everyone stays.
  card.shown.citizen:
    - "{player} was {a role}, with nothing to hide."
    - "{player} was just {a role}. Wrong place, wrong time."
    - "{player} was {a role}. Honest to the end."
    - "{player} was {a role}, and deserved better."
    - "{player} was only {a role}. It is a hard world."
  card.shown.mafia:
    - "{player} was one of {the gang}. And such an honest face."
    - "{player} was {a role}. It doesn't always pay."
    - "{player} was {a role} all along."
    - "{player} was one of {the gang}. So much for that story."
  card.shown.boss:
    - "{player} was {the role}. The bigger they are, the harder they fall."
    - "{player} was {the role}, at the very top of {the gang}."
    - "{player} was {the role}. Nobody is untouchable."
  card.shown.maniac:
    - "{player} was {the role}. The nights will be a little quieter."
    - "{player} was {the role}. And always so polite."
    - "{player} was {the role}, right under your noses."
  card.shown.commissioner:
    - "{player} was {the role}. It is up to you now."
    - "{player} was {the role}. There will be no more questions at night."
    - "{player} was {the role}. That is bad news for honest people."
  card.shown.doctor:
    - "{player} was {the role}. From now on, try not to get hurt."
    - "{player} was {the role}. Nobody will come running now."
    - "{player} was {the role}. You will miss those steady hands."

  # The end
  end.win.town: "[pause 1] That was the last {criminal}. Tonight, {the place} can sleep in peace. {the team} {team|wins|win}!"
  end.win.mafia: "[pause 1] There is nobody left to say no. {the place} belongs to {the team}. {the team} {team|wins|win}!"
  end.win.maniac: "[pause 1] {the place} is very quiet now, and somebody is whistling. {the team} {team|wins|win}!"
  end.draw: "[pause 1] {the place} is empty. Nobody is left to win, so it is a draw."
  end.stalemate: "[pause 1] Days go by, and nobody makes a move. The trail goes cold. It is a draw."
  recap.opens: Now, here is what really happened.
  recap.quiet: Nobody was {killed}. It was only a bad dream.
  end.farewell: And that is the whole story. Sleep well, if you can.
