# Mafia as most people play it, told like an old crime film.
# Themes extend this story by changing its words and names alone. So no line spells one of them out,
# and the lines use only what any place has: doors, lights, shadows and footsteps. The cast and the plots
# may belong to a city, since a theme with another place leaves them behind.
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

music: noir

cast:
  the barber: {thing: a warm towel, home: the barber shop, gone: One customer is left half shaved.}
  the taxi driver: {thing: a road map, home: the taxi stand, gone: The meter is still running.}
  the pianist: {thing: a tip jar, home: the piano bar, gone: No more requests.}
  the florist: {thing: a dozen lilies, home: the flower shop, gone: "The flowers, at least, are taken care of."}
  the bookie: {thing: a betting slip, home: the racetrack, gone: The odds were never good.}
  the tailor: {thing: a tape measure, home: the fitting room, gone: Several trousers will never be finished.}
  the bartender: {thing: a polished glass, home: the corner bar, gone: All tabs are forgiven.}
  the reporter: {thing: a chewed pencil, home: the newsroom, gone: "Front page, at last."}
  the boxer: {thing: a gum shield, home: the gym, gone: Out for the count.}
  the landlord: {thing: a ring of keys, home: the top floor, gone: The tenants are being very brave.}
  the singer: {thing: a feather boa, home: the nightclub, gone: There will be no encore.}
  the banker: {thing: a gold pen, home: the vault, gone: Account closed.}
  the undertaker: {thing: a black hat, home: the funeral parlor, gone: "Staff discount, at least."}
  the chef: {thing: a pepper mill, home: the kitchen, gone: The soup is off.}
  the watchmaker: {thing: a pocket watch, home: the clock shop, gone: "Right on time, as always."}
  the librarian: {thing: a rubber stamp, home: the library, gone: "Very quietly, of course."}
  the dentist: {thing: a tiny mirror, home: the waiting room, gone: All appointments are cancelled. People try to look sad.}
  the lawyer: {thing: a briefcase, home: the courthouse, gone: You will still get the bill.}
  the magician: {thing: a top hat, home: the theater, gone: Somebody should let the rabbit out.}
  the fortune teller: {thing: a crystal ball, home: the fairground, gone: Refunds are being discussed.}
  the plumber: {thing: a wrench, home: the boiler room, gone: And the tap still drips.}
  the mail carrier: {thing: a sack of letters, home: the post office, gone: No forwarding address.}
  the photographer: {thing: a roll of film, home: the darkroom, gone: Nothing more will develop.}
  the accountant: {thing: two sets of books, home: the back office, gone: Written off.}
  the grocer: {thing: a crate of oranges, home: the market, gone: "No refunds, no returns."}
  the actor: {thing: a signed photograph, home: the stage door, gone: The reviews are mixed.}
  the night porter: {thing: a brass bell, home: the Grand Hotel, gone: Checked out early.}

plots:
  wedding:
    opening: The biggest wedding of the year is on Saturday. Both families are lovely. One of them is {the gang}.
    turns:
      - The seating plan is redone. Somebody had already crossed out the right names.
      - The cake arrives, with something ticking in it. It is only a watch. Whose?
      - "[sound bell] The order for flowers has been changed, from roses to wreaths."
    endings:
      town: The wedding goes ahead. One side of the church is wonderfully empty.
      gang: It is a beautiful wedding. You are all family now, and nobody leaves the family.
      maniac: One guest turns up, eats the whole cake, and catches the bouquet.
  suitcase:
    opening: "[sound coins] A suitcase with a million dollars has gone missing. This morning, one of you has new shoes."
    turns:
      - The suitcase turns up at the station. It is full of sandwiches.
      - Somebody pays for a coffee with a thousand dollar bill, and runs.
      - A second suitcase is found. More sandwiches. Somebody is enjoying this.
    endings:
      town: You find the million, and hand in every cent of the nine hundred dollars.
      gang: "{the gang} had the money all along. You never even got a sandwich."
      maniac: The last one standing burns the money, and keeps the sandwiches.
  election:
    opening: The election is on Sunday. The results came in this morning, which seems early.
    turns:
      - A new poll puts the favorite at a hundred and twelve percent.
      - The cemetery has registered to vote. All of it.
      - The ballot boxes are delivered. To save you trouble, they are already full.
    endings:
      town: The election is held again, honestly. The winner is useless, and you are all very proud.
      gang: "{the gang} {gang|takes|take} every seat. Turnout is highest at the cemetery."
      maniac: One vote is cast. It is a landslide.
  blackout:
    opening: "[sound thunder] A storm has cut the power, and closed the bridges. Nobody gets in. More to the point, nobody gets out."
    turns:
      - The phones go down. The last caller said only, it's one of you.
      - You are down to nine candles. Somebody keeps blowing them out.
      - "[sound thunder] Lightning fills the room. For one second, somebody is smiling."
    endings:
      town: The lights come back on. You all look terrible, and nobody minds.
      gang: The lights come back on. {the gang} now {gang|owns|own} the power company.
      maniac: The lights come back on. One person sighs, and switches them off.
  witness:
    opening: A witness will name {the gang} in court on Friday. The witness is a parrot.
    turns:
      - The parrot is moved to a safe house. It tells everyone the address.
      - Somebody sends the parrot a cracker, with a note. The note says, think of your eggs.
      - The parrot has a lawyer now, and wants a deal.
    endings:
      town: The parrot sings for three hours, and does all the voices. Guilty on every count.
      gang: In court, the parrot says it can't recall. It now has a very large cage, by the sea.
      maniac: The parrot has stopped talking. It only whistles, always the same tune.
  funeral:
    opening: "[sound bell] Old Sal, who ran everything, has died in bed. Everyone is shocked. Nobody thought it would be in bed."
    turns:
      - The will is read. Everything goes to whoever is left.
      - A wreath arrives for Sal. So do several spares.
      - Somebody has ordered Sal's favorite lunch, at Sal's table, and sent it back.
    endings:
      town: Sal walks in, alive and tanned, and asks where everybody went.
      gang: "{the gang} {gang|inherits|inherit} it all. From a beach far away, Sal sends a postcard."
      maniac: The whole estate goes to the last one standing. It is mostly debts.
  movie:
    opening: A film crew has come to shoot a gangster picture. Some of the extras brought their own guns.
    turns:
      - The director loves the realism, and asks who is doing the special effects.
      - The script is rewritten for a smaller cast. Again.
      - Tomorrow they shoot the last scene. Nobody likes the word shoot.
    endings:
      town: The picture is a hit. The critics say the villains were not believable.
      gang: The picture wins every award. The judges were glad to help.
      maniac: It is released as a one person show.
  diamond:
    opening: The Midnight Diamond goes on show this week. It is perfectly safe. The guards have been paid twice.
    turns:
      - The museum reports mice. The mice appear to have a drill.
      - The diamond is looking dull. Also, it has started to melt.
      - A tunnel is found under the museum. It comes up beneath this table.
    endings:
      town: The real diamond turns up in an ice bucket. You nearly drank it.
      gang: The diamond is never found. On an unrelated note, {the gang} {gang|has|have} a new doorstop.
      maniac: The diamond is left lying on the floor. It was never about the diamond.

# Werewolf's roles, for a table to add, and as the city knows them.
offers: vigilante, jester, tracker, watcher, veteran, jailer, coachman, fox, bear_keeper, fool, lycan, scapegoat, raven, double, wolf_cub, alpha, framer, sorcerer, white_wolf, piper, arsonist, executioner, survivor
if_borrowed:
  lycan: {name: miller, say: [lycan]}
  wolf_cub: {name: godson, say: [wolf cub]}
  alpha: {name: recruiter, say: [alpha]}
  white_wolf: {name: turncoat, say: [white wolf]}
  sorcerer: {name: spy, say: [sorcerer]}
  fox: {name: bloodhound, say: [fox]}
  raven: {name: informer, say: [raven]}
  coachman: {name: bus driver, say: [coachman]}
  piper: {name: hypnotist, say: [piper]}

lines:
  # The lesson
  game.welcome: Welcome to {the place}, where everyone has something to hide.
  game.rematch:
    - Same faces, new secrets. Keep your seats.
    - A new story, and nobody has learned a thing. Keep your seats.
    - "[if gang_won_last] {the gang} got away with it once. Let's see about twice. Keep your seats."
    - "[if town_won_last] You cleaned up {the place}. It lasted about a week. Keep your seats."
  lesson.idea: You each get a secret role. {the gang} will lie to your face. [pause] At night, eyes are shut, and somebody gets {killed}. By day, you vote on who did it.
  teach.gang: "{count} of you are {criminal.plural}: {the gang}. They choose one {victim} each night."
  teach.lone_gang: "One of you is {a criminal}: {the boss}, who wakes when {the gang} {gang|is|are} called, and chooses one {victim} each night."
  teach.strike: "{the role} chooses {a victim} each night, too."
  teach.loner.maniac: That is {a criminal} who works alone, and wins by outlasting you all.
  teach.check.commissioner: "{the role} checks one player each night, and learns whether they are {a criminal}."
  teach.protect: "{the role} chooses one player each night, and saves them from any attack."
  teach.plain: Everyone else is {a role}. You sleep all night, but you have your wits, and a vote.
  teach.discussion: By day you all talk, and anyone may lie. Then you vote, and one player is {executed}. Whoever is out stays silent.
  teach.town_wins: The others win together, once every {criminal} is out.
  teach.majority: "{the gang} {gang|wins|win} by outnumbering the rest, or one against one."

  # The night
  night.falls:
    - "{the place} falls asleep. Close your eyes. [pause 2]"
    - The lights go out, one by one. Close your eyes. [pause 2]
    - Night falls, and the whispering stops. Close your eyes. [pause 2]
    - Doors are locked, for what it's worth. Close your eyes. [pause 2]
    - Shadows swallow {the place}. Close your eyes. [pause 2]
    - Honest people are in bed. Close your eyes. [pause 2]
    - Somewhere, a floorboard creaks. Close your eyes. [pause 2]
    - It is later than you think. Close your eyes. [pause 2]
    - Every curtain twitches, then hangs still. Close your eyes. [pause 2]
    - The night shift is starting. Close your eyes. [pause 2]
    - Sleep, if your conscience lets you. Close your eyes. [pause 2]
    - Check under the bed. Too late. Close your eyes. [pause 2]
    - "[if wrong_vote] Try not to dream of {voted_out}. Close your eyes. [pause 2]"
    - "[if wrong_again] Sleep on that, if you can. Close your eyes. [pause 2]"
    - "[if right_vote] Somebody will want revenge for {voted_out}. Close your eyes. [pause 2]"
    - "[if no_vote] You showed mercy. The night won't. Close your eyes. [pause 2]"
    - "[if few_left] Only {still_in} lights to put out. Close your eyes. [pause 2]"
  meet.gang: "{gang}, open your eyes, and see who is with you."
  meet.alone: "{the gang} {gang|wakes|wake} up. {boss}, open your eyes. You work alone, and tonight you only look."
  wake.gang:
    - "{gang}, wake up. Choose {a victim}."
    - "{gang}, wake up. Somebody knows too much. Choose {a victim}."
    - "{gang}, wake up. Time for business. Choose {a victim}."
    - "{gang}, wake up. Settle a score. Choose {a victim}."
    - "{gang}, wake up. Nothing personal. Choose {a victim}."
    - "{gang}, wake up. Gloves on. Choose {a victim}."
    - "{gang}, wake up. Somebody talks too much. Choose {a victim}."
    - "{gang}, wake up. Make it tidy. Choose {a victim}."
    - "{gang}, wake up. Pay somebody a visit. Choose {a victim}."
    - "[if wrong_vote] {gang}, wake up. Stop grinning. Choose {a victim}."
    - "[if right_vote] {gang}, wake up. That one hurt. Choose {a victim}."
    - "[if few_left] {gang}, wake up. Nearly there. Choose {a victim}."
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
    - "{role}, wake up. Check one player."
    - "{role}, wake up. Follow your hunch. Check one player."
    - "{role}, wake up. Somebody's story is thin. Check one player."
    - "{role}, wake up. Trust nobody. Check one player."
    - "{role}, wake up. Something smells wrong. Check one player."
    - "{role}, wake up. Just one more thing. Check one player."
    - "{role}, wake up. Somebody blinked. Check one player."
    - "{role}, wake up. You're on overtime. Check one player."
    - "[if wrong_vote] {role}, wake up. They need help. Check one player."
  wake.protect:
    - "{role}, wake up. Save one player."
    - "{role}, wake up. Grab your bag. Save one player."
    - "{role}, wake up. Somebody needs you. Save one player."
    - "{role}, wake up. One house call. Save one player."
    - "{role}, wake up. Guess well. Save one player."
    - "{role}, wake up. Steady hands, now. Save one player."
    - "{role}, wake up. Pick a favorite. Save one player."
    - "{role}, wake up. No rest for you. Save one player."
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
    - A cold light creeps in. Eyes open, everyone.
    - The long night is over. Eyes open, everyone.
    - Morning, like it or not. Eyes open, everyone.
    - The shadows slip away. Eyes open, everyone.
    - New day, new rumors. Eyes open, everyone.
    - The coffee is bitter. Eyes open, everyone.
    - Dawn arrives, looking guilty. Eyes open, everyone.
    - Somebody slept very well. Eyes open, everyone.
    - Time to count heads. Eyes open, everyone.
    - It is day {day}. Eyes open, everyone.
    - "[if few_left] Morning, what's left of you. Eyes open, everyone."
    - "[if wrong_vote] Breakfast tastes of guilt. Eyes open, everyone."
  dawn.first:
    - A quiet night.
    - So far, so good.
    - No trouble yet.
  dawn.gang_struck:
    - "[sound knock] {player} opened the door at midnight. It was {the gang}."
    - "[sound footsteps] {player} heard footsteps, and walked faster. {the gang} walked faster still."
    - "{player} got a note: come alone. {the gang} didn't."
    - One light burned late. It led {the gang} straight to {player}.
    - "{player} checked the lock twice. {the gang} {gang|was|were} already inside."
    - "{the gang} made {player} an offer. It was refused."
    - "{player} said, I know who you are. {the gang} agreed."
    - "{the gang} asked {player} for the time. It was up."
    - "{player} won a surprise trip, courtesy of {the gang}."
    - "{player} tried to fight off {the gang} with {player.thing}."
    - "[sound door] {player} stayed late at {player.home}. So did {the gang}."
    - "{the gang} called on {player}, and left only {player.thing}."
    - "{player} hid at {player.home}. It was the first place {the gang} looked."
    - "[if first_blood] Somebody had to be first. {the gang} chose {player}."
    - "[if accused_before] {player} talked you all round. {the gang} didn't stay to listen."
    - "[if out_first_again] {the gang} came for {player} first. Again. It is becoming a tradition."
    - "[if few_left] {the gang} {gang|is|are} running out of doors. This one belonged to {player}."
  dawn.struck:
    - A shadow followed {player} all the way home. It belonged to {the role}.
    - "{player} heard someone whistling in the dark. It was {the role}."
    - "{the role} went for a walk, and ran into {player}."
    - "{the role} left a calling card, and it was found on {player}."
    - "[sound whistle] {player} knew that tune from somewhere. So did {the role}."
    - "{the role} admired {player.thing}, and then the owner, {player}."
    - "{player} held the door for a stranger. {the role} said thank you."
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
    - Nobody is missing. Somebody is furious.
    - All present. Try to look pleased, all of you.
    - The wreath goes back to the shop. You are all here.
  dawn.mourned:
    - "{player} has been {killed}, and is out of the game."
    - By morning it was all over. {player} is out.
    - Nobody saw a thing. Nobody ever does. {player} is out.
    - "{player}, {player.part}, is out of the game. {player.gone}"
  dawn.mourned_brief:
    - "{player} is out."
    - So long, {player}.
    - "{player}, {player.part}, is out. {player.gone}"
    - So long, {player}, {player.part}. {player.gone}
    - You have lost {player.part}, {player}. {player.gone}
    - Goodbye to {player.part}, {player}. {player.gone}
  dawn.several:
    - A busy night. {players} have been {killed}, and are out.
    - That makes {count} empty chairs. {players} are out.
    - "{the place} goes on without {players}."

  # The day
  day.recall:
    - "[if wrong_vote] {voted_out} was honest. Somebody here voted with a smile."
    - "[if wrong_vote] About {voted_out}. Whose idea was that?"
    - "[if wrong_vote] {the gang} would like to thank you for {voted_out}."
    - "[if wrong_again] First one mistake, and now {voted_out}. {the gang} could retire."
    - "[if right_vote] {voted_out} had friends. One may be sitting next to you."
    - "[if right_vote] You got {voted_out}. Who went pale when you did?"
    - "[if no_vote] {let_off} walked free. Was that justice, or talent?"
    - "[if last_chance] After {last_out}, there may be no room for another mistake."
    - "[if gang_untouched] From {first_out} to {last_out}, and not one of {the gang}."
    - Who gains, with {taken} gone quiet?
    - "{taken} was getting close to something. Or to someone."
  talk.discussion:
    - Somebody here is lying. You have {time}.
    - Everyone has a story. You have {time}.
    - Look each other in the eye. You have {time}.
    - "{the place} wants answers. You have {time}."
    - Where were you all? You have {time}.
    - Who is too quiet? You have {time}.
    - Who is being too helpful? You have {time}.
    - Start talking. You have {time}.
    - Somebody is sweating. You have {time}.
    - Ask the awkward question. You have {time}.
    - Watch their hands. You have {time}.
    - "[if last_chance] Get this one right. You have {time}."
    - "[if last_of_gang] Only one to go. You have {time}."
  talk.defence_brief:
    - "{player}, your defence."
    - Explain yourself, {player}.
    - "{player}, make it good."
    - It looks bad, {player}. Talk.
    - "{player}, convince us."
    - "{player}, {player.part}, what have you to say?"
    - "{player}, put down {player.thing}, and defend yourself."
    - "{player}, you are a long way from {player.home}. Defend yourself."
    - "[if accused_before] You again, {player}. Try a new story."
    - "[if out_first_again] Not first again, {player}. Defend yourself."
  clock.up:
    - Time is up.
    - Enough talk.
    - That's all the time you get.
  vote.out:
    - "{the place} has spoken. {player} is {executed}."
    - "[sound gavel] No appeal. {player} is {executed}."
    - Right or wrong, {player} is {executed}.
    - "[sound gavel] Sorry, {player}. You are {executed}."
    - Nobody meets anybody's eye. {player} is {executed}.
    - "{player} is {executed}. You had better be right."
    - "{player}, {player.part}, is {executed}. {player.gone}"
    - It is over for {player.part}. {player} is {executed}. {player.gone}
    - "[sound gavel] {player}, {player.part}, is {executed}. {player.gone}"
    - "[if accused_before] Nobody is lucky twice. {player} is {executed}."
    - "[if out_first_again] {player} is {executed}. First out, two games running."
  spared.no_nominee:
    - Nobody is accused, so nobody is {executed}. Somebody is smiling.
    - No names, no vote. You all stay.
    - "{the place} keeps its mouth shut. There is no vote today."
  spared.innocent:
    - Not proven. Nobody leaves today.
    - The benefit of the doubt. Nobody leaves today.
    - Free to go, but not far. Nobody leaves today.
    - What a performance. Nobody leaves today.
    - Somebody breathes again. Nobody leaves today.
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
    - "{player} was {a role}, who never even jumped a queue."
    - "{player} was {a role}. Dull, but true."
    - "{player} was {a role}, who returned things."
    - "{player} was {a role}. No secrets at all."
    - "[if by_vote] {player} was {a role}. Well, this is awkward."
    - "[if by_vote] [sound trombone] {player} was {a role}, and did mention it."
    - "[if by_vote] {player} was {a role}. That was just their face."
    - "[if by_vote] {player} was {a role}. Somebody send flowers."
    - "[if by_night] {player} was {a role}, who only wanted some sleep."
    - "[if by_night] {player} was {a role}. That clears one name."
    - "[if accused_before] {player} was {a role}, both times you asked."
  card.shown.mafia:
    - "{player} was one of {the gang}. And such an honest face."
    - "{player} was {a role}. It doesn't always pay."
    - "{player} was {a role} all along."
    - "{player} was one of {the gang}. So much for that story."
    - "{player} was {a role}. That explains the nice coat."
    - "[if by_vote] {player} was {a role}. You all knew it, of course."
    - "[if accused_before] {player} was {a role}. And you let them go once."
  card.shown.boss:
    - "{player} was {the role}. The bigger they are, the harder they fall."
    - "{player} was {the role}, at the very top of {the gang}."
    - "{player} was {the role}. Nobody is untouchable."
    - "{player} was {the role}. There is a vacancy."
    - "{player} was {the role}, and not just {player.part}."
    - "[if first_blood] {player} was {the role}. That was a short reign."
  card.shown.maniac:
    - "{player} was {the role}. The nights will be a little quieter."
    - "{player} was {the role}. And always so polite."
    - "{player} was {the role}, right under your noses."
  card.shown.commissioner:
    - "{player} was {the role}. It is up to you now."
    - "{player} was {the role}. There will be no more questions at night."
    - "{player} was {the role}. That is bad news for honest people."
    - "{player} was {the role}, two days from retirement."
    - "[if by_vote] [sound trombone] {player} was {the role}. You have really done it now."
  card.shown.doctor:
    - "{player} was {the role}. From now on, try not to get hurt."
    - "{player} was {the role}. Nobody will come running now."
    - "{player} was {the role}. You will miss those steady hands."
    - "{player} was {the role}. Eat an apple."
    - "[if by_vote] {player} was {the role}. No second opinion, then."

  # The end
  end.win.town:
    - "[pause 1] That was the last {criminal}. Tonight, {the place} can sleep in peace. {the team} {team|wins|win}!"
    - "[pause 1] {the gang} {gang|is|are} finished. You can all stop checking the locks. {the team} {team|wins|win}!"
    - "[pause 1] It took {day} {day|day|days}, and some regrettable moments. But {the team} {team|wins|win}!"
  end.win.mafia:
    - "[pause 1] There is nobody left to say no. {the place} belongs to {the team}. {the team} {team|wins|win}!"
    - "[pause 1] Some chairs are pushed back. Some masks come off. {the team} {team|wins|win}!"
    - "[pause 1] It took just {day} {day|day|days}, and you were such a help. {the team} {team|wins|win}!"
  end.win.maniac: "[pause 1] {the place} is very quiet now, and somebody is whistling. {the team} {team|wins|win}!"
  end.draw: "[pause 1] {the place} is empty. Nobody is left to win, so it is a draw."
  end.stalemate: "[pause 1] Days go by, and nobody makes a move. The trail goes cold. It is a draw."
  recap.opens: Now, here is what really happened.
  recap.quiet: Nobody was {killed}. It was only a bad dream.
  end.farewell:
    - And that is the whole story. Sleep well, if you can.
    - That is the story. If anyone asks, you were never here.
    - And that is how it happened. You didn't hear it from me.
  surprise.short:
    - "[sound clock] Surprise. There is a curfew, so today is short. Talk fast."
    - "[sound whistle] Surprise. The police are on their way, so today is short."
  surprise.silent:
    - "[sound gong] Surprise. The room is bugged. Until the vote, not one word. Point, and mime."
    - "[sound door] Surprise. Your lawyer advises silence. Until the vote, only point and mime."
  surprise.no_vote: "[sound bell] Surprise. The judge has gone fishing. Talk all you like, but there is no vote today."
  surprise.two_votes: "[sound drumroll] Surprise. People are out of patience. Today there are two votes, one after the other."
