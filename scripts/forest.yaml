# For young children. The sentences are short, and nobody is hurt: animals are robbed, or sent away.
title: Forest Thieves
rulebook: forest
voice: linda

pictures: {place: forest}

words:
  place: forest
  executed: driven out
  killed: robbed
  # What the thieves are after.
  treasure: {name: acorns, many: yes}

roles:
  watchman: {name: watchman, say: [guard, jack]}
  sheriff: {name: sheriff}
  deputy: {name: deputy}
  defender: {name: defender, say: [queen]}
  thief: {name: thief, say: [robber]}
  trickster: {name: trickster}
  animal: {name: honest animal, say: [animal]}

teams:
  forest: {name: honest animals, many: yes}
  thieves: {name: thieves, many: yes}

respell:
  hooray: hurray

lines:
  # The lesson
  game.welcome: Hello, and welcome to {the place}! I am your narrator. At night, we all wear masks over our eyes. If you have no mask, just shut your eyes tight.
  game.rematch: Let's play again! Everyone is back in {the place}. Stay in your seats.
  lesson.first_time: Is anyone playing for the first time?
  lesson.idea: You all live in {the place}. You have saved up your {treasure} for the winter. But somebody is stealing them! [pause] Each of you gets a secret role. Don't tell anyone. At night, somebody gets {killed}. In the day, you try to guess who did it.
  props.ready: A grown-up can help. Say "ready" when it is all set up.
  seats.remember: Well done. Remember your number.
  teach.gang: "{count} of you are {gang}. They know each other. Each night, they rob one player. That player is out of the game."
  teach.lone_gang: One of you is {a thief}. When {the gang} {gang|is|are} called, that means you. Each night, you rob one player. That player is out of the game.
  teach.strike: "{the role} robs one player each night, too."
  teach.protect: "{the role} guards one player each night. That player can't be {killed}."
  teach.no_repeat: The next night, it must be someone else.
  teach.check: "{the role} checks one player each night. Is it {a thief}, or not? Only {the role} finds out."
  teach.heir: "{the role} waits. If {the other} is out, {the role} takes over."
  teach.shield: "{the role} picks one player each night. The next day, nobody can vote that player out."
  teach.member: One of {the gang} is {the role}.
  teach.disguise: When checked, {the role} looks just like {a other}. How sneaky!
  teach.plain: Everyone else is {a role}. You sleep all night. In the day, you look for clues.
  teach.turns: In the day, you take turns to talk. Then you vote, and one player is {executed}. If you are out, you can watch. But don't tell!
  teach.town_wins: Find all {the gang}, and {the place} wins.
  teach.half: But if half of those left are {gang}, then {the gang} {gang|wins|win}.
  teach.majority: But if most of those left are {gang}, then {the gang} {gang|wins|win}.
  lesson.rehearse: Shall we try a pretend night first, with no masks?
  lesson.commands: Two more things. While masks are on, nobody talks. In the day, wait for my bell. Then just one of you answers. [pause] If I get it wrong, say "narrator, undo". If you are stuck, say "narrator, help".
  lesson.commands_brief: Talk to me only in the day, after my bell. If I get it wrong, say "narrator, undo". If you are stuck, say "narrator, help".
  teach.out: If you are out, you can watch. But don't tell!
  rehearsal.begins: This is just pretend. Everyone can watch. We have no cards yet, so just act it out.
  rehearsal.gang: "{player}, pretend to be {a thief}. Choose someone to rob."
  deal.cards: Mix up the cards. Give one to each player. Look at yours, and don't let anyone see! Then put it face down in the middle.
  deal.look_cards: Now everyone takes two more cards, one red and one black. Black is for every {roles}. Red is for everyone else, even {the trickster}. Put yours face down in front of you. That is your look card. Hide the other one away.
  deal.drawn: Mix up the cards. Give one to each player. Look at yours, and keep it hidden!
  deal.screen_ready: I will show you your roles on the screen, one at a time. Say "ready" to begin.
  deal.screen: Put your masks on, everyone. Wait until I call you. [pause 2]
  deal.look:
    - "{player}, take off your mask. Look at the screen."
    - "{player}, lift your mask, and look."
    - "{player}, take off your mask, and have a look."
  deal.looked:
    - Put your mask on. [pause 1]
    - Put your mask back on. [pause 1]
    - Thank you. Put your mask on. [pause 1]
  roll.one: "{role}, take off your mask. Press your own number, and Enter."
  roll.several: "{role.plural}, take off your masks. One of you, press your own number, and Enter."
  roll.sleep:
    - Put your masks on. [pause 1]
    - Put your masks back on. [pause 1]
    - Thank you. Put your masks on. [pause 1]
  roll.again: Take off your masks, everyone. That got mixed up. Look at your card again, and think of your number. Say "ready" when you know both.

  # The night
  night.falls:
    - "{the place} falls asleep. Put your masks on, everyone. [pause 3]"
    - The stars are coming out. Put your masks on, everyone. [pause 3]
    - The owl says good night. Everyone, put your mask on. [pause 3]
    - It is bedtime in {the place}. Curl up, and put your masks on. [pause 3]
    - The moon peeps over the trees. Put your masks on, everyone. [pause 3]
    - What a big yawn! It is night. Everyone, put your mask on. [pause 3]
  night.drum: No talking, and no peeking. Tap your fingers on the table, like soft rain.
  night.drum_brief: No peeking! Tap like soft rain.
  night.again: Put your masks on again, everyone. We will start this night again. What you chose still counts. [pause 3]
  night.broken: Stop, everyone. Take off your masks.
  command.paused_night: Let's wait. Keep your masks on. Say "narrator, continue" to go on.
  command.window_again: Put your masks on, everyone. I will call that one again. [pause 3]
  meet.gang: "{gang}, take off your masks. Give each other a quiet wave. No robbing tonight."
  meet.alone: "{thief}, take off your mask. Have a quiet look around. No robbing tonight."
  wake.gang:
    - "{gang}, take off your masks. Quietly, choose someone to rob."
    - "{gang}, take off your masks. Quiet as mice. Choose someone to rob."
    - "{gang}, lift your masks. Not a sound! Choose someone to rob."
    - "{gang}, take off your masks. Get your sack, and choose someone to rob."
  sleep.gang:
    - "{gang}, put your masks on. [pause 2]"
    - Back to bed, {gang}. Put your masks on. [pause 2]
    - "{gang}, tiptoe home. Put your masks on. [pause 2]"
  wake.protect:
    - "{role}, take off your mask. Choose someone to guard."
    - "{role}, lift your mask. Choose someone to keep safe."
    - "{role}, take off your mask. Take your lantern, and guard one player."
  wake.check:
    - "{role}, take off your mask. Choose someone to check."
    - "{role}, lift your mask. Follow the paw prints. Check one player."
    - "{role}, take off your mask. Look for clues. Check one player."
  wake.shield:
    - "{role}, take off your mask. Choose someone to defend tomorrow."
    - "{role}, lift your mask. Choose who is safe from the next vote."
    - "{role}, take off your mask. Choose one friend to defend."
  wake.strike:
    - "{role}, take off your mask. Choose someone to rob."
    - "{role}, lift your mask. Quietly, choose someone to rob."
    - "{role}, take off your mask. Quiet as mice. Choose someone to rob."
  sleep.role:
    - "{role}, put your mask on. [pause 2]"
    - Thank you, {role}. Put your mask on. [pause 2]
    - Back to bed, {role}. Put your mask on. [pause 2]
  sleep.gang_brief: "{gang}, put your masks on. [pause 2]"
  sleep.role_brief: "{role}, put your mask on. [pause 2]"
  limit.marker: You can't rob the one with the marker. And you can't rob {a thief}.
  how.marker: Put your marker in front of the player you choose.
  how.look: Peek at their look card. Black means {thief}. Then put it back.
  how.host: Point at the player you choose. Host, say "done" when you have seen it.
  how.host_check: Point at the player you choose. Host, nod your head if it is {a thief}. Shake it if not. Then say "done", out loud.
  how.keys: Press the number you choose. Then press Enter.
  how.marker_and_keys: Give the marker to the player you choose. Then press their number, and Enter.
  check.yes: Yes! {player} is {a thief}.
  check.no: No. {player} looks honest.
  codes.gang:
    - "{gang}, take off your masks. Point, and agree who to rob."
    - "{gang}, lift your masks. Quietly, agree who to rob."
    - "{gang}, take off your masks. Not a sound! Agree who to rob."
  codes.look:
    - Take off your masks, everyone. Look only at your slip. Find your code in row {number}.
    - Everyone, take off your masks, and look at your slip. Tonight is row {number}.
    - Lift your masks, and look down at your slip. Choose from row {number}.
  slip.gang: rob someone with {the gang}
  slip.strike: pick someone to rob
  slip.check: "check someone: YES is {a thief}"

  # The morning
  day.breaks:
    - Good morning, {place}! Take off your masks, everyone.
    - The birds are singing. Wake up! Take off your masks, everyone.
    - Here comes the sun. Take off your masks, and have a big stretch.
    - Knock, knock, says the woodpecker. It is morning! Take off your masks, everyone.
    - The night is over. Take off your masks, sleepyheads.
    - It is a new day in {the place}. Take off your masks, everyone.
  dawn.first: Nothing has happened yet. All the {treasure} are safe. But somebody here has a secret plan.
  confirm.victims:
    - So {players} got {killed}. Is that right?
    - I think {players} got {killed}. Have I got that?
    - It sounds like {players} got {killed}. Is that so?
  dawn.protect:
    - "{the role} guarded {player}."
    - "{the role} kept {player} safe."
    - "{the role} watched over {player} all night."
  dawn.no_protect: Nobody was guarded.
  dawn.shield:
    - "{the role} defends {player} today."
    - Today, {player} is safe from the vote. Thank you, {role}.
    - "{the role} sticks up for {player} today."
  dawn.nobody:
    - Hooray! Nobody was {killed}.
    - Good news! All the {treasure} are still there.
    - Nobody was {killed} last night. What luck!
    - Count your {treasure}. They are all there! Nobody was {killed}.
  dawn.one:
    - Oh no! {player} was {killed}. Not even a crumb is left. {player} is out, and goes to stay with Grandma.
    - Look, paw prints! {player} was {killed}. {player} is out, and goes to find more {treasure}.
    - Oh dear. The cupboard is bare! {player} was {killed}, and is out of the game.
    - Somebody came with a big sack. {player} was {killed}, and is out of the game.
    - The {treasure} are all gone! {player} was {killed}, and is out of the game.
  dawn.several:
    - Oh no! {players} were {killed}. They are out of the game.
    - What a night! {players} were {killed}, and are out.
    - Oh dear. {players} were {killed}. They go to find more {treasure}.

  # The day
  talk.circle:
    - Who could be {a thief}? You each get {time} to talk.
    - Let's talk, one at a time. You each get {time}.
    - Time for a meeting, under the big tree. You each get {time}.
  talk.hello: Today we just say hello. Tell us which animal you would like to be, but keep your card secret! Then say "pass".
  spared.first_day: What a lovely {place}. There is no vote today, so everyone stays.
  talk.how_turns: Say who you think is {a thief}, and why. Say "pass" when you have finished.
  talk.turn:
    - "{player}, your turn."
    - "{player}, what do you think?"
    - Now {player}.
    - Your turn, {player}.
    - Let's hear from {player}.
  clock.up:
    - Thank you.
    - Time is up. Thank you.
    - Thank you very much.
  vote.point:
    - Time to vote! Who is {a thief}? Get your finger ready. Three. Two. One. Point! [pause 2]
    - Let's vote. Point at who should leave {the place}. Three. Two. One. Point! [pause 2]
    - Fingers ready! Who is after the {treasure}? Three. Two. One. Point! [pause 2]
  vote.point_brief: Fingers ready! Three. Two. One. Point! [pause 2]
  vote.how: You can only put your hand up once. One of you counts silently, and tells me.
  vote.hands:
    - Hands up if you think {player} is {a thief}. [pause 2] How many?
    - Should {player} leave {the place}? Hands up. [pause 2] How many?
    - Hands up to vote out {player}. [pause 2] How many?
  vote.too_many: Oops! That is too many hands. Only one vote each. Let's count again.
  vote.out:
    - "{player} is {executed} of {the place}. Wave goodbye!"
    - "{player} packs a little bag, and leaves {the place}."
    - Off you go, {player}. You are {executed} of {the place}.
  spared.no_votes:
    - No votes. Everyone stays in {the place} today.
    - Nobody got a vote. You can all stay.
    - No votes today. So nobody has to go.
  spared.tie:
    - It is a tie. Everyone stays in {the place} today.
    - You can't agree. So nobody has to go.
    - A tie! You can all stay today.
  day.last_chance: Careful! If nobody is out today or tonight, nobody wins.
  card.shown:
    - "{player} was {the role}. Thank you for your help!"
    - Oh dear. {player} was {the role}.
    - "{player} was {the role}. We will miss you!"
  card.shown.animal:
    - "{player} was {a role}. Well played, {player}."
    - Oh dear. {player} was {a role}.
    - "{player} was {a role}, and never took a thing."
    - "{player} was {a role}. We will miss you!"
  card.shown.thief:
    - "{player} was {a role}! So that is what the sack was for."
    - Well, well! {player} was {a role}!
    - "{player} was {a role}! What a sneaky one."
    - Look at that! {player} was {a role}!
  card.shown.trickster:
    - "{player} was {the role}, one of {the gang}! What a good disguise."
    - Well, well! {player} was {the role}. That is one of {the gang}!
    - No more tricks! {player} was {the role}, one of {the gang}.

  # The end
  end.win.forest: "[pause 1] Hooray! All {the gang} are gone. Everyone gets their {treasure} back. {the team} {team|wins|win}!"
  end.win.thieves: "[pause 1] Oh my! There are too few of you to stop them. {the team} {team|wins|win}! Perhaps they will share."
  end.draw: "[pause 1] Everyone has left {the place}. So it is a draw."
  end.stalemate: "[pause 1] Nothing has happened for days. Winter is here, and everyone shares. It is a draw."
  recap.opens: Now I can tell you what really happened.
  recap.quiet: Nobody was {killed}.
  recap.gang_struck:
    - "{the gang} robbed {player}, {a other}."
    - "{the gang} took the {treasure} from {player}, {a other}."
    - "{player}, {a other}, was {killed}."
  recap.gang_foiled: "{the gang} tried to rob {player}. But {the other} was there!"
  recap.voted:
    - On day {number}, you drove out {player}, {a role}.
    - Day {number}. {player}, {a role}, had to leave {the place}.
    - Day {number}. You said goodbye to {player}, {a role}.
  codes.best: Who had the best nose? {players}! You sniffed out {the gang} on {count} {count|night|nights}.
  codes.none_right: And nobody sniffed out {the gang} at night. They hid very well!
  end.farewell: And that is the end of our story. Well played, everyone!
