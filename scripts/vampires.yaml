# The classic game in Transylvania, told by a host who is enjoying it rather too much.
extends: classic
title: Vampires
voice: count
pictures: {mafia: bat, maniac: wolf, commissioner: dagger, doctor: bolt}

words:
  place: village
  victim: victim
  executed: staked
  killed: bitten
  criminal: monster

roles:
  boss: {name: Count Dracula, proper: yes, say: [Dracula, the count]}
  mafia: {name: vampire}
  maniac: {name: werewolf, say: [wolf]}
  commissioner: {name: Van Helsing, proper: yes, say: [Helsing]}
  doctor: {name: Doctor Frankenstein, proper: yes, say: [Frankenstein, doctor]}
  citizen: {name: villager}

teams:
  town: {name: villagers, many: yes}
  mafia: {name: vampires, many: yes}

music: gothic

cast:
  the innkeeper: {thing: a guest book, home: the inn, gone: So many vacancies.}
  the grave digger: {thing: a spade, home: the graveyard, gone: "A short trip to work, at least."}
  the coach driver: {thing: a whip, home: the coach house, gone: The horses had been saying so for weeks.}
  the garlic seller: {thing: a string of garlic, home: the garlic stall, gone: Terrible for business.}
  the organist: {thing: a sheet of music, home: the organ loft, gone: Now decomposing.}
  the butler: {thing: a silver tray, home: the pantry, gone: "For once, the butler didn't do anything."}
  the dentist: {thing: a large pair of pliers, home: the surgery, gone: It leaves a cavity.}
  the coffin maker: {thing: a tape measure, home: the workshop, gone: "A satisfied customer, at last."}
  the candle maker: {thing: a dribbly candle, home: the wax works, gone: Snuffed.}
  the English tourist: {thing: a phrase book, home: the guest room, gone: There will be a stiff letter.}
  the estate agent: {thing: a bunch of keys, home: the ruined abbey, gone: "Moving to something smaller, with no windows."}
  the mirror seller: {thing: a hand mirror, home: the glass shop, gone: A moment for reflection.}
  the poet: {thing: a tragic ode, home: the attic, gone: It is what every poet wants.}
  the bell ringer: {thing: a pair of ear muffs, home: the bell tower, gone: The face will always ring a bell.}
  the wine merchant: {thing: a dusty bottle, home: the cellar, gone: "A good year, until today."}
  the torch seller: {thing: a box of matches, home: the mob supply shop, gone: The mob will have to go home early.}
  the tailor: {thing: a high collar, home: the cape shop, gone: Cut short.}
  the librarian: {thing: a forbidden book, home: the library, gone: "Overdue, some would say."}
  the bat keeper: {thing: a tiny hammock, home: the belfry, gone: The bats hang at half mast.}
  the tax collector: {thing: a red ledger, home: the counting house, gone: There was room for only one bloodsucker.}
  the cook: {thing: a black pudding, home: the kitchen, gone: The dumplings go unavenged.}
  the fortune teller: {thing: a pack of cards, home: the caravan, gone: So much for the long journey.}
  the chimney sweep: {thing: a long brush, home: the rooftops, gone: Ashes to ashes.}
  the governess: {thing: a ruler, home: the nursery, gone: The twins say they know nothing.}

plots:
  ball:
    opening: You are all invited to the castle ball. The card says, wear something with a low collar.
    turns:
      - The menu for the ball has come. It is the same as the guest list.
      - The orchestra has arrived, in long boxes.
      - "[sound bell] The ball is tomorrow. Somebody has been round to measure you, and not for clothes."
    endings:
      town: You hold the ball at noon, out of doors, with garlic bread. I was not invited.
      gang: What a ball! Everyone who was anyone was drunk. By the hosts.
      maniac: The ball is ruined. Somebody let a large dog in, and it ate the band.
  tourists:
    opening: "{the place} wants more tourists. The new slogan is, come for a night, stay for ever."
    turns:
      - The first review is in. One star. Lovely views, woke up dead.
      - A coach party arrives. The coach goes back much lighter.
      - The gift shop has sold out of scarves.
    endings:
      town: The tourists come at last, and complain that there is nothing to see.
      gang: Business is booming. We call it bed and breakfast. The guests provide both.
      maniac: The guide book now says only, pets welcome.
  eclipse:
    opening: An eclipse is coming on Friday. Some of your neighbours have already booked a table for lunch.
    turns:
      - Somebody has been buying deck chairs. Black ones.
      - The astronomer says it will last four minutes. Somebody asks how many courses that is.
      - The birds have gone quiet. Something is nibbling at the edge of the sun.
    endings:
      town: The eclipse comes and goes. You watch it through smoked glass, with all your blood.
      gang: The sun goes in, takes one look at who is waiting, and stays there.
      maniac: Sun and moon at once. Somebody is very confused, and sheds all over the square.
  garlic:
    opening: The garlic harvest has failed. It was pulled up in the night, by somebody with tongs.
    turns:
      - You try onions. There is a great deal of weeping, and no other effect.
      - You try leeks. I believe I heard laughter from the crypt.
      - One clove is left. You take turns to wear it.
    endings:
      town: A new crop comes up. You will all grow old, and never be kissed.
      gang: The fields are replanted with parsley. It makes such a nice garnish.
      maniac: It was never garlic that you needed. It was a leash.
  coffins:
    opening: "[sound door] Fifty boxes of earth have been delivered. The label says, for gardening. One of them is snoring."
    turns:
      - There are now forty nine boxes. One has gone for a walk.
      - A box is found in somebody's bedroom, with slippers beside it.
      - More boxes arrive. These ones have your names on.
    endings:
      town: You plant potatoes in the boxes. They come up pale, and have far too many eyes.
      gang: The boxes are shipped on to England. I hear the people there are very rich.
      maniac: Something has dug up all fifty boxes, and buried one bone.
  bride:
    opening: "[sound thunder] The master of the castle is looking for love again. Four hundred years old, own teeth, likes long nights in."
    turns:
      - Roses are left on every pillow. Also, a small napkin.
      - A love poem is nailed to the church. It is mostly about veins.
      - A wedding is announced. The name of the lucky party has been left blank.
    endings:
      town: The wedding is off. There was too much at stake.
      gang: It was love at first bite. I cried, and I have no fluids.
      maniac: The groom is left at the altar. The best man has been chasing carriages.

lines:
  # The lesson
  game.welcome: Good evening, and welcome to Transylvania. I am your narrator. Do come in. We so rarely have anyone for dinner.
  game.rematch:
    - Rise, all of you. Around here, nobody stays buried. Keep your seats.
    - "[if gang_won_last] Fresh villagers have been delivered. The last ones were delicious. Keep your seats."
    - "[if town_won_last] You did check that the stake went all the way in? No? Keep your seats."
  lesson.first_time: Tell me, is this anyone's first time?
  lesson.idea: Fresh blood. How nice. Each of you gets a secret role. Most of you are human. But somebody here only pretends to be. [pause] At night, while your eyes are shut, one of you is {killed}, and is out. By day you talk, and vote on who gets the stake.
  teach.later: You will meet the other guests when they wake.
  teach.out: The departed may watch, but may not haunt us with hints.
  seats.remember: Remember your number. It saves carving a name on the stone.
  teach.gang: "{count} of you are {gang}. They know each other, and each night they choose one {victim}."
  teach.lone_gang: One of you is {the boss}, who wakes when {the gang} {gang|is|are} called, and dines alone, on one {victim} a night.
  teach.leader: One of them is {the role}, who has the last say on the menu.
  teach.strike: "{the role} takes {a victim} each night, too, with worse table manners."
  teach.loner.maniac: That {criminal} has no friends, and wins by outlasting you all.
  teach.check.commissioner: "{the role} checks one player each night, and learns whether they are human, or {a criminal}."
  teach.scare: The smell of garlic also keeps every attacker from that player.
  teach.protect: "{the role} chooses one player each night. If they are attacked, they are repaired by morning."
  teach.no_repeat: Never the same player two nights running. The stitches won't hold.
  teach.plain: Everyone else is {a role}. You sleep all night, and are delicious.
  teach.discussion: By day you all talk, and anyone may lie. Then you vote, and one player is {executed}. Whoever is out stays as silent as the grave.
  teach.town_wins: The humans win together, once every {criminal} is out.
  teach.majority: "{the gang} win by outnumbering the rest, or by getting the last human alone."
  lesson.rehearse: Shall we try a practice night, with eyes open?
  rehearsal.begins: This is only pretend, so everyone may watch. Nobody has a role yet. Just act it out, and don't bite.

  # The night
  night.falls:
    - The sun sinks behind the castle. Close your eyes. [pause 2]
    - The last candle gutters. Close your eyes. [pause 2]
    - Bats pour from the bell tower. Close your eyes. [pause 2]
    - Tuck in your necks. Close your eyes. [pause 2]
    - "[sound howl] It is probably a dog. Close your eyes. [pause 2]"
    - You bolt the doors, and forget the windows. Close your eyes. [pause 2]
    - "[sound thunder] Ah, lovely weather. Close your eyes. [pause 2]"
    - "[sound door] That was only a lid. Close your eyes. [pause 2]"
    - At last, a civilized hour. Close your eyes. [pause 2]
    - The portraits turn to watch. Close your eyes. [pause 2]
    - "[sound heartbeat] I can hear you all from here. Close your eyes. [pause 2]"
    - "[if wrong_vote] Rest in peace, like poor {voted_out}. Close your eyes. [pause 2]"
    - "[if right_vote] The family has heard about {voted_out}. Close your eyes. [pause 2]"
    - "[if few_left] Only {still_in} left on the menu. Close your eyes. [pause 2]"
  night.drum: Not a word until sunrise. Drum softly on the table, like rain on a coffin, so that nobody hears who moves.
  night.drum_brief: Drum softly, like rain on a coffin.
  meet.gang: "{gang}, open your eyes, and meet the family. No biting tonight. Only look."
  meet.leader: "{role}, raise one pale hand."
  meet.alone: "{boss}, open your eyes. No biting tonight. Only read the menu."
  wake.gang:
    - "{gang}, open your eyes. Dinner is served. Choose {a victim}."
    - The coffin lids creak. {gang}, open your eyes, and choose {a victim}.
    - "{gang}, wake up. So many necks, and so little night. Choose one."
    - "{gang}, open your eyes. You must be thirsty. Choose {a victim}."
    - "{gang}, wake up. Napkins on. Choose {a victim}."
    - "{gang}, wake up. Something light, perhaps. Choose {a victim}."
    - "{gang}, wake up. Mind the carpet. Choose {a victim}."
    - "{gang}, wake up. Let it breathe first. Choose {a victim}."
    - "[if wrong_vote] {gang}, wake up. They are wasting food. Choose {a victim}."
    - "[if right_vote] {gang}, wake up. One less for dinner. Choose {a victim}."
  sleep.gang:
    - "{gang}, close your eyes. Mind the lid. [pause 1]"
    - Back to the crypt, {gang}. Close your eyes. [pause 1]
    - "{gang}, put those teeth away, and close your eyes. [pause 1]"
    - "{gang}, fold your wings, and close your eyes. [pause 1]"
  wake.strike:
    - The moon comes out. {role}, open your eyes, and choose {a victim}.
    - "{role}, wake up. There goes another shirt. Choose {a victim}."
    - "{role}, open your eyes. It is time for your walk. Choose {a victim}."
  sleep.role.maniac:
    - The moon goes in. {role}, close your eyes. [pause 1]
    - Down, {role}. Close your eyes. [pause 1]
    - "Back in your basket, {role}. Close your eyes. [pause 1]"
  wake.check:
    - "{role}, open your eyes. Take your mirror, and check one player."
    - "{role}, wake up. Somebody refused the garlic bread. Check one player."
    - "{role}, open your eyes. Lift your lantern, and check one player."
    - "{role}, wake up. Check one player, and look closely at the teeth."
    - "{role}, wake up. Count the shadows. Check one player."
    - "{role}, wake up. Feel for a pulse. Check one player."
    - "{role}, wake up, you tiresome person. Check one player."
  sleep.role.commissioner:
    - "{role}, put out your lantern, and close your eyes. [pause 1]"
    - "{role}, close your eyes. Both of them. [pause 1]"
    - Garlic under the pillow, {role}, and close your eyes. [pause 1]
  wake.protect:
    - A storm is rising. {role}, open your eyes, and choose someone to save.
    - "{role}, wake up. Thread your needle, and choose someone to save."
    - "{role}, open your eyes. There is lightning enough for one. Choose who to save."
    - "{role}, wake up. Science calls. Choose someone to save."
    - "{role}, wake up. They called you mad. Save one player."
    - "{role}, wake up. Warm the electrodes. Save one player."
    - "{role}, wake up. Igor has the kite ready. Save one player."
  sleep.role.doctor:
    - "{role}, wash your hands, and close your eyes. [pause 1]"
    - The storm passes. {role}, close your eyes. [pause 1]
    - Enough science, {role}. Close your eyes. [pause 1]
  sleep.role:
    - "{role}, close your eyes. [pause 1]"
    - "{role}, close your eyes, and rest in peace. [pause 1]"
    - Pleasant dreams, {role}. Close your eyes. [pause 1]
  check.yes.commissioner: Yes. {player} is {a criminal}.
  check.no.commissioner: No. {player} is human.
  codes.gang:
    - "{gang}, open your eyes. Point, and agree on dinner."
    - The coffin lids creak. {gang}, open your eyes, and agree on {a victim}.
    - "{gang}, wake up. Agree on one neck, and not a sound."

  # The dawn
  day.breaks:
    - "[sound rooster] Even the rooster sounds nervous. Eyes open, everyone."
    - The sun rises. Dreadful thing. Eyes open, everyone.
    - "[sound bell] Wake up, everyone, and feel your necks."
    - The mist slides home to the graveyard. Eyes open, everyone.
    - The bats go to bed. Eyes open, everyone.
    - It is morning, I am sorry to say. Eyes open, everyone.
    - Somebody draw those curtains. Eyes open, everyone.
    - "[sound crow] The dawn chorus. Eyes open, everyone."
    - Wake up, everyone who can.
    - Day {day}. How they drag. Eyes open, everyone.
    - "[if few_left] Rise and shine, leftovers. Eyes open, everyone."
  dawn.first:
    - Nobody was {killed}. Yet.
    - You all look so well. So rosy.
    - A quiet night. We were only browsing.
  dawn.gang_struck:
    - "{player} left the window open, for a little fresh air. {the gang} were most grateful."
    - Something tapped on the glass, and {player} said, come in. Never say that to {gang}.
    - "{player} was invited to dinner by {the gang}, and did not ask what was being served."
    - "{player} is very pale this morning, with two small marks on the neck. {the gang} have called."
    - "{player} hung garlic on every door. {the gang} used the chimney."
    - "{player} counted sheep. {the gang} counted {player}."
    - "{player} went down to the cellar, alone, in a nightshirt. {the gang} could hardly believe it."
    - "{player} waved {player.thing} at {the gang}. Garlic would have been better."
    - "{the gang} popped into {player.home} for a quick drink. It was {player}."
    - "[sound knock] {the gang} asked to borrow a cup of something. {player} was most generous."
    - "{player} cut a finger at {player.home}. {the gang} came to help."
    - "[if accused_before] {player} escaped the stake. {the gang} do hate to see food wasted."
    - "[if out_first_again] {the gang} began with {player} again. One has one's favorite starter."
    - "[if first_blood] {the gang} opened the season with {player}. Fruity, with a short finish."
  dawn.struck:
    - "{player} stopped to pat a large dog. It was {the role}."
    - Enormous paw prints lead to one door. {the role} has been to see {player}.
    - "{player} threw a stick. {the role} was not interested in the stick."
    - "{player} took the short cut through the woods. So did {the role}."
  dawn.gang_came:
    - At midnight, {the gang} bent over somebody's pillow.
    - Last night, {the gang} drifted in through one of your keyholes.
    - One of you woke in the dark, and saw {the gang} tying on a napkin.
    - "{the gang} found a most promising neck last night."
  dawn.came:
    - "{the role} came through somebody's door, without opening it."
    - One of you felt hot breath in the dark. It was {the role}.
    - "{the role} chased one of you across the graveyard."
  dawn.scared:
    - But there sat {the role}, peeling garlic. Dinner was cancelled.
    - But {the role} stepped from the wardrobe, and the guest fled, hungry.
    - Then {the role} raised a lantern, and there was nothing there but a draught.
  dawn.saved:
    - It was all over. Then {the role} pulled a lever, and it was not.
    - But {the role} came with needle and thread. You can hardly see the join.
    - But {the role} had spare parts. Most of them fit.
  dawn.nobody:
    - Everyone has a pulse this morning. Or claims to.
    - The gravedigger has the day off. You are all still here.
    - No funeral today. And I had dressed for one.
    - You have all survived the night. How disappointing.
  dawn.mourned:
    - "{player} is out of the game, and will not be needing breakfast."
    - The bell tolls for {player}, who is out of the game.
    - "{player} is out. No flowers, please. Only garlic."
    - "{player} is out, and has a lovely plot, with a view of the castle."
    - "{player}, {player.part}, is out of the game. {player.gone}"
  dawn.mourned_brief:
    - "{player} is out, and quite drained."
    - "{player} is out. No flowers."
    - "{player}, {player.part}, is out. {player.gone}"
    - Farewell to {player.part}, {player}. {player.gone}
    - We have lost {player.part}, {player}. {player.gone}
  dawn.several:
    - "{players} are out. The gravedigger is asking for a raise."
    - "{count} coffins this morning. {players} are out of the game."
    - The bell tolls until its rope wears thin. {players} are out.

  # The day
  day.recall:
    - Day {day}, and {still_in} of you still claim a pulse.
    - "[if wrong_vote] You {executed} {voted_out}, who did not crumble. Most embarrassing."
    - "[if wrong_vote] The ghost of {voted_out} is here, and would like a word."
    - "[if wrong_vote] Such a waste, {voted_out}. Who was it that fetched the mallet?"
    - "[if wrong_vote] {voted_out} left you {voted_out.thing}, and a rather sharp note."
    - "[if wrong_again] And now {voted_out}. Really, you hardly need monsters."
    - "[if right_vote] You have swept up {voted_out}. Who asked to keep the dustpan?"
    - "[if right_vote] I shall miss {voted_out}. So will somebody else at this table."
    - "[if right_vote] [if last_of_gang] With {voted_out} gone, somebody is dining alone."
    - "[if no_vote] You spared {let_off}. Wise, or fatal? I never tell."
    - "[if no_vote] {let_off} is still with us. The mallet is so disappointed."
    - "[if quiet_night] Somebody missed supper, and is looking at your neck."
    - "[if last_chance] After {last_out}, one more blunder may do it. I can hardly wait."
    - "[if gang_untouched] Not one vampire, since we buried {first_out}. Do keep it up."
    - Why {taken}, I wonder. Was it the flavor, or something they said?
    - Who walked {taken} home last night? So thoughtful.
    - Another day. I counted you while you slept.
  talk.discussion:
    - Somebody here is smiling with their mouth shut. You have {time} to talk.
    - Who looks pale? Who looks well fed? You have {time} to talk.
    - Talk, while the daylight lasts. You have {time}.
    - Light the torches, and discuss it like neighbours. You have {time}.
    - One of you is older than they look. You have {time} to find out who.
    - Who never seems to eat? You have {time}.
    - Who remembers the Crusades a little too well? You have {time}.
    - Who always sits in the shade? You have {time}.
    - Accuse your loved ones. You have {time}.
    - Do squabble. I adore it. You have {time}.
  clock.up:
    - The shadows grow long. Time is up.
    - Time is up. It comes to us all.
    - Enough talk. The sun is sinking.
  vote.nominate:
    - Name a suspect, or say "nobody". Who should face the stake?
    - You may accuse one neighbour at a time, or nobody. Who is first?
    - The mob is ready. Say "nobody", or tell me, who do you accuse?
  vote.hands:
    - Hands up to stake {player}. [pause 1.5] How many?
    - Who votes against {player}? Hands up. [pause 1.5] How many?
    - The stake for {player}? Raise a hand, or a claw. [pause 1.5] How many?
  vote.point_brief: Pitchforks ready. Three. Two. One. Point! [pause 1.5]
  talk.defence_brief:
    - "{player}, plead for your neck."
    - "{player}, do convince us that you have a pulse."
    - The mob is listening, {player}. Briefly.
    - "{player}, you are a long way from {player.home}. Plead."
    - "{player}, put down {player.thing}, and plead."
    - "{player}, {player.part}, the mob has never liked you. Well?"
    - "[if accused_before] Again, {player}? People will talk. So should you."
  trial.verdict: Everyone but {player}, thumbs down for guilty, or up for innocent. [pause 2] The stake takes {count} {count|thumb|thumbs} down. What does the mob say?
  trial.verdict_brief: Thumbs on {player}. [pause 2] Guilty needs {count}. What says the mob?
  talk.last_word_brief:
    - "{player}, dictate your epitaph."
    - Last words, {player}. Make them chilling.
    - "{player}, any last words?"
  spared.innocent:
    - Acquitted. The gravedigger sighs, and you all stay.
    - Mercy. How unfashionable. Nobody leaves today.
    - The stake goes back in the fence. Nobody leaves today.
  vote.out:
    - "{player} is {executed}. It is nothing personal."
    - Somebody fetches the mallet. {player} is {executed}.
    - "{the place} has made its point. {player} is {executed}."
    - "{player} is {executed}. Now let us see if that was wise."
    - "{player}, {player.part}, is {executed}. {player.gone}"
    - "[sound gavel] {player} is {executed}. Hold still, please."
    - So much for {player.part}. {player} is {executed}. {player.gone}
    - "[if accused_before] They kept your stake, {player}. You are {executed}."
    - "[if out_first_again] {player} is {executed} first again. We kept the grave open."
  spared.no_nominee:
    - Nobody is accused. What lovely manners. They will be the death of you.
    - No suspect, and no vote. The pitchforks go back in the shed.
    - Nobody is accused, so you all stay. For dinner.
  spared.no_votes:
    - Not one hand. Everyone stays, and the stake goes back in the fence.
    - No votes, so nobody leaves. Such tender hearts.
    - Nobody votes, so nobody is {executed}. I had so looked forward to it.
  spared.tie:
    - A tie. You have only one stake, so everyone stays.
    - The mob can't agree, and goes home. Nobody leaves today.
    - A dead heat, and nobody dead. You all stay.
  day.last_chance: I grow bored, and I have waited centuries. If nobody leaves today or tonight, it is a draw.
  card.shown.citizen:
    - "{player} was {a role}. Pale, yes, but only from worry."
    - "{player} was {a role}, whose one vice was turnips."
    - "{player} was {a role}, and perfectly human. Until just now."
    - "{player} was only {a role}. Still, it is good for the roses."
    - "{player} was {a role}. The teeth were merely unfortunate."
    - "{player} was {a role}. Ordinary, with a hint of cabbage."
    - "{player} was {a role}, and mortal. Very mortal."
    - "{player} was {a role}, who simply disliked mornings."
    - "[if by_vote] [sound trombone] {player} was {a role}. A stake works on those, too."
    - "[if by_vote] {player} was {a role}. It was only jam."
    - "[if by_vote] {player} was {a role}. Oh, well done, everyone."
    - "[if by_night] {player} was {a role}, and full of goodness."
    - "[if by_night] {player} was {a role}. Free range."
  card.shown.mafia:
    - "{player} was {a role}. Somebody fetch a dustpan."
    - "{player} was {a role}. That explains the parasol."
    - "{player} was {a role}, and did not look a day over three hundred."
    - "{player} was {a role}. On reflection, you should have known."
    - "{player} was {a role}, and owed me money since the plague."
    - "[if accused_before] {player} was {a role}. And you had apologized so nicely."
  card.shown.boss:
    - "{player} was {the role}. Five hundred years, and it ends like this."
    - "{player} was {the role}. The castle is now for rent."
    - "{player} was {the role}. You might have guessed, from the cape."
  card.shown.maniac:
    - "{player} was {the role}. The sheep send their thanks."
    - "{player} was {the role}. That explains the hair on the sofa."
    - "{player} was {the role}, and never once a good dog."
  card.shown.commissioner:
    - "{player} was {the role}. Does anyone else know how garlic works?"
    - "{player} was {the role}. The garlic farmers are in mourning."
    - "{player} was {the role}. The lantern has gone out for good."
  card.shown.doctor:
    - "{player} was {the role}. From now on, death is permanent."
    - "{player} was {the role}. Somebody should feed the thing in the cellar."
    - "{player} was {the role}, who leaves behind several hearts, in jars."

  # The end
  end.win.town:
    - "[pause 1] The last {criminal} is gone. Tonight, you may sleep with the windows open. {the team} win!"
    - "[pause 1] The dust settles, and it is nobody you will miss. How tedious. {the team} win!"
  end.win.mafia:
    - "[pause 1] The sun sets on {the place}, and will not be asked back. {the team} win!"
    - "[pause 1] Last orders, please. {the team} win!"
  end.win.maniac: "[pause 1] One long howl, and no reply. {the team} wins!"
  end.draw: "[pause 1] Nobody is left, living or otherwise. It is a draw. The bats inherit everything."
  end.stalemate: "[pause 1] No bites, and no stakes. You all die of old age, eventually. It is a draw."
  end.show_cards: Everyone, turn your cards over, and show your teeth. [pause 3]
  recap.opens: Come closer. I saw everything, and here is how it went.
  recap.quiet: Not a neck was touched.
  recap.gang_struck:
    - "{the gang} dined on {player}, {a other}."
    - "{player}, {a other}, was supper for {the gang}."
    - "{the gang} had a drink with {player}, {a other}."
  recap.struck: "{the role} made a meal of {player}, {a other}."
  recap.gang_foiled: "{the gang} fancied {player}, but {the other} spoiled the meal."
  recap.foiled: "{the role} sprang at {player}, but {the other} spoiled the meal."
  recap.gang_stopped: Thanks to {the other}, {the gang} went to bed hungry.
  recap.stopped: Thanks to {the other}, {the role} went to bed hungry.
  recap.check:
    - "{the role} held a mirror to {player}, {a other}."
    - "{the role} inspected the teeth of {player}, {a other}."
    - "{the role} offered garlic to {player}, {a other}."
  recap.protect:
    - "{the role} sat up with {player}."
    - "{the role} kept a needle ready for {player}."
    - "{the role} wired {player} to the lightning rod, just in case."
  recap.voted:
    - On day {number}, you {executed} {player}, {a role}.
    - Day {number}. The mob came for {player}, {a role}.
    - Day {number}. The stake went to {player}, {a role}.
  recap.spared: On day {number}, the stake went unused.
  end.farewell:
    - And that is the whole sad story. Do get home before dark.
    - That is all. Do come again. Bring a friend, and I shall bring a straw.
    - And so to bed. Mine has a lid.
  lobby.bye: Good night. Leave a window open for me.
  surprise.short:
    - "[sound thunder] Surprise! Night is coming early, at my request. Today is short."
    - "[sound clock] Surprise! I have put the clocks forward. Today is short."
  surprise.silent:
    - "[sound gong] Surprise! The master is sleeping, and must not be woken. Until the vote, only point and mime."
    - "[sound magic] Surprise! I have a headache. Until the vote, only point and mime."
  surprise.no_vote: "[sound trombone] Surprise! Somebody has lost the mallet. You may talk, but there is no vote today."
  surprise.two_votes: "[sound drumroll] Surprise! Stakes are two for the price of one. Today there are two votes."
