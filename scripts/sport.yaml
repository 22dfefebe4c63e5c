# Tournament Mafia, called by a judge: the same few formal phrases, and no colour.
title: Sport Mafia
rulebook: sport
voice: judge
plain: yes

words:
  place: city
  victim: victim
  executed: voted out
  killed: shot

roles:
  don: {name: don}
  mafia: {name: mafia member, say: [mafia]}
  sheriff: {name: sheriff}
  citizen: {name: citizen}

teams:
  red: {name: red team, say: [red, reds]}
  black: {name: black team, say: [black]}

lines:
  # The lesson
  game.welcome: Welcome to the table. I am the judge. To address me, say "narrator". Masks are worn at night. If you have none, close your eyes.
  game.rematch: A new game. Keep your seats.
  lesson.idea: Two teams play, red and black. {the town} is larger, but only the black players know each other. Black shoots by night. Everyone votes by day. No role is shown until the game is over.
  seats.brief: Draw your seat numbers, 1 to {count}, and sit in order, clockwise. [pause 3]
  seats.remember: Players are addressed by number.
  teach.gang: "{count} of you are {the gang}."
  teach.blind: They meet on the first night only, and agree on an order of {victim.plural}. On later nights, each shoots alone. Unless all choose the same player, it is a miss.
  teach.check.don: One of them is {the role}, who checks one player each night, looking for {the sheriff}.
  teach.check.sheriff: "{the role} leads {the town}, and checks one player each night, to learn if they are red or black."
  teach.plain: The other {count} are {role.plural}. They are red, and do not wake.
  teach.speeches: By day you speak in turn, and may nominate one player each. Then you vote. Whoever has most votes has a last word, and leaves the table.
  teach.town_wins: Red wins when no black player is left.
  teach.half: Black wins when the teams are equal in number.
  lesson.commands: The table judges conduct. To give a foul, say "narrator, foul", and the seat. For the list, say "narrator, what are the fouls". [pause] Answer my questions after the chime. To correct me, say "narrator, undo".
  deal.screen: Put your masks on, everyone. [pause 2]
  deal.look:
    - "{player}, take off your mask. See your role."
    - "{player}, take off your mask, and look."
    - "{player}, lift your mask, and look."
  deal.looked:
    - Put your mask on. [pause 1]
    - Thank you. Put your mask on. [pause 1]
    - Put your mask on, please. [pause 1]

  # The night
  night.falls:
    - Night falls. Put your masks on, everyone. [pause 2]
    - It is night. All players, put your masks on. [pause 2]
    - "{the place} sleeps. Put your masks on, please. [pause 2]"
    - The night begins. Everyone, put your masks on. [pause 2]
  night.drum: Silence at the table. No noise, and no movement.
  night.again: Put your masks on. The night is called again from the start. Choices already made stand. [pause 2]
  night.broken: The night is stopped. Take off your masks.
  command.paused_night: The game is paused. Masks stay on, until someone says "narrator, continue".
  command.window_again: Everyone, put your masks on. The call is repeated. [pause 2]
  meet.gang: "{gang}, wake up. This is your only meeting. You have {time} to agree on an order of {victim.plural}, by gesture."
  meet.role: "{role}, wake up, and look at the table."
  sleep.gang:
    - "{gang}, put your masks on. [pause 1]"
    - Time. {gang}, put your masks on. [pause 1]
    - "{the gang} sleeps. Put your masks on. [pause 1]"
  shot.begins:
    - "{the gang} shoots, one at a time."
    - The shot. Each black player wakes alone.
    - "{the gang} goes hunting, one at a time."
  shot.leader: "{don}, wake up, and shoot."
  shot.first: First {mafia}, clockwise from {the don}, wake up, and shoot.
  shot.second: Second {mafia}, wake up, and shoot.
  shot.ends:
    - Put your mask on. [pause 1]
    - Thank you. Put your mask on. [pause 1]
    - Put your mask on, please. [pause 1]
  wake.check.don:
    - "{role}, wake up, and look for {the sheriff}."
    - "{role}, wake up. Check one player for {the sheriff}."
    - "{role}, wake up, and make your check."
  wake.check.sheriff:
    - "{role}, wake up, and look for a black player."
    - "{role}, wake up. Check one player."
    - "{role}, wake up, and make your check."
  sleep.role:
    - "{role}, put your mask on. [pause 1]"
    - "{the role} sleeps. Put your mask on. [pause 1]"
    - Thank you, {role}. Put your mask on. [pause 1]
  check.yes.don: Yes. {player} is {the sheriff}.
  check.no.don: No. {player} is not {the sheriff}.
  check.yes.sheriff: Black. {player} is on {the gang}.
  check.no.sheriff: Red. {player} is on {the town}.
  codes.look:
    - Take off your masks. Eyes on your own slip only. Row {number}.
    - All players, take off your masks, and look down at your slip. Row {number}.
    - Take off your masks, and look down. Find your codes in row {number}.
  slip.gang: shoot with {the gang}
  slip.check: "check someone: YES is black"

  # The morning
  day.breaks:
    - It is morning. Take off your masks, everyone.
    - "{the place} wakes. Take off your masks."
    - The night is over. All players, take off your masks.
    - The day begins. Take off your masks, please.
  dawn.first: There was no shot on the first night.
  dawn.nobody:
    - It is a good morning. Nobody was {killed}.
    - A miss. It is a good morning in {the place}.
    - A good morning. All players remain.
  dawn.one:
    - "{player} was {killed} in the night."
    - A hit. {player} is {killed}.
    - "{player} has been {killed}, and leaves the game."
  suspects.first: "{player}, as the first {victim}, you may name three suspects. Who is the first?"

  # The day
  talk.circle:
    - Speeches. Each player has {time}.
    - The circle opens. {time} each.
    - The floor is open, in seat order. {time} each.
  talk.how_speeches: In your own speech, you may say "I nominate", and a number. To end early, say "pass".
  talk.speech:
    - "{player} has the floor."
    - "{player}, please."
    - "{player}, your speech."
  talk.tie_speech: "{player}, you have {time}."
  talk.last_word: "{player}, your last word. You have {time}. Then please leave the table."
  speech.nominated:
    - "{player} is nominated."
    - Accepted. {player} is nominated.
    - "{player} is put to the vote."
  speech.withdrawn: Withdrawn. {player} is no longer nominated.
  clock.up:
    - Time. Thank you.
    - Thank you.
    - Your time is up.
  vote.nominees:
    - "Nominated, in order: {players}."
    - The vote is on {players}.
    - We vote on {players}.
  vote.everyone:
    - Every player is nominated. We vote.
    - The whole table is nominated. We vote.
    - We vote, on every player at the table.
  vote.how: Vote once, with a hand on the table. Keep it there until I say "thank you". Unused votes go to the last nominee.
  vote.hands:
    - Who votes against {player}? [pause 2] Thank you. How many?
    - Votes against {player}. [pause 2] Thank you. How many?
    - Against {player}, vote now. [pause 2] Thank you. How many?
  vote.rest: The remaining {count|vote goes|{count} votes go} to {player}.
  vote.too_many: There are more votes than players. The vote is taken again.
  vote.recount: The vote is taken again.
  vote.tied: A car crash. {players} are tied.
  vote.revote: We vote again, on the tied players only.
  vote.all_leave: The same tie again. Who votes that {players} {players|leaves|all leave}? [pause 2] Thank you. How many?
  confirm.vote:
    - The vote goes against {players}. Is that right?
    - By my count, {players} {players|leaves|leave}. Is the count right?
    - The result is against {players}. Is that confirmed?
  vote.out:
    - "{player} leaves the game."
    - "{player} is {executed}."
    - By the vote of the table, {player} leaves.
  vote.all_out: "{players} leave the game."
  spared.no_nominee:
    - There are no nominations, and no vote.
    - Nobody is nominated. There is no vote.
    - No nominations. All players remain.
  spared.lone_nominee: One nominee only. On the first day, there is no vote.
  spared.tie:
    - The tie stands. All players remain.
    - The table is tied. Nobody leaves.
    - The vote is undecided. All players remain.
  spared.all_stay: There is no majority. All players remain.
  spared.cancelled: The removal cancels today's vote.
  player.removed: "{player} is removed, and leaves the table with no last word."
  foul.given: Foul, {player}. That makes {count}.
  foul.third: Third foul, {player}. You lose your next speech.
  foul.fourth: Fourth foul, {player}.
  command.conduct: These are fouls. Saying "honestly", or "I swear". Speaking out of turn, or past your time. Noise or movement at night. A late mask. Distracting gestures, or other unethical play. The third foul costs your next speech. The fourth removes you. [pause] These remove you at once. Oaths, bets, or appeals to religion. Insults or obscenity. Peeking. Signalling to {the sheriff} or {the don} at night. Lifting a voting hand early. Protesting before the end of the game.
  day.last_chance: A warning. If nobody leaves today or tonight, the game is drawn.

  # The end
  end.win: "[pause 1] The game is over. Victory to {the team}."
  end.stalemate: "[pause 1] The game is over. No player has left for too long, and it is drawn."
  recap.opens: The record of the game.
  recap.quiet: No shot, and no check.
  recap.gang_struck:
    - "{the gang} shot {player}, {a other}."
    - A hit on {player}, {a other}.
    - "{player}, {a other}, was {killed}."
  recap.check:
    - "{the role} checked {player}, {a other}."
    - "{the role}'s check was {player}, {a other}."
    - "{player}, {a other}, was checked by {the role}."
  recap.spared: Day {number}. Nobody left.
  recap.removed: "{player}, {a role}, was removed."
  end.farewell: That completes the record. Thank you for the game.
