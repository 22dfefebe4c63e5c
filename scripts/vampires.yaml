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

lines:
  # The lesson
  game.welcome: Good evening, and welcome to Transylvania. I am your narrator. Do come in. We so rarely have anyone for dinner.
  game.rematch: Rise, all of you. Around here, nobody stays buried. Keep your seats.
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
    - The sun sinks behind the castle. Everyone, close your eyes. [pause 2]
    - The last candle gutters, and goes out. Everyone, close your eyes. [pause 2]
    - The bats pour out of the bell tower. Close your eyes, all of you. [pause 2]
    - Mist creeps up from the graveyard. Tuck in your necks, and close your eyes. [pause 2]
    - Far off, something howls. It is probably a dog. Everyone, close your eyes. [pause 2]
    - "{the place} bolts its doors, and forgets the windows. Everyone, close your eyes. [pause 2]"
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
  sleep.role.commissioner:
    - "{role}, put out your lantern, and close your eyes. [pause 1]"
    - "{role}, close your eyes. Both of them. [pause 1]"
    - Garlic under the pillow, {role}, and close your eyes. [pause 1]
  wake.protect:
    - A storm is rising. {role}, open your eyes, and choose someone to save.
    - "{role}, wake up. Thread your needle, and choose someone to save."
    - "{role}, open your eyes. There is lightning enough for one. Choose who to save."
    - "{role}, wake up. Science calls. Choose someone to save."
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
    - The rooster crows, a little nervously. Everyone, wake up.
    - The sun rises. Dreadful thing. Eyes open, everyone.
    - The church bell rings for morning. Everyone, wake up, and feel your necks.
    - The mist slides back to the graveyard. Eyes open, everyone.
    - The bats go home to bed. Eyes open, everyone.
    - It is morning in {the place}, I am sorry to say. Everyone, wake up.
  dawn.first: Nobody was {killed}. But a coffin has been delivered to the castle, and it is empty.
  dawn.gang_struck:
    - "{player} left the window open, for a little fresh air. {the gang} were most grateful."
    - Something tapped on the glass, and {player} said, come in. Never say that to {gang}.
    - "{player} was invited to dinner by {the gang}, and did not ask what was being served."
    - "{player} is very pale this morning, with two small marks on the neck. {the gang} have called."
    - "{player} hung garlic on every door. {the gang} used the chimney."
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
  dawn.several:
    - "{players} are out. The gravedigger is asking for a raise."
    - "{count} coffins this morning. {players} are out of the game."
    - The bell tolls until its rope wears thin. {players} are out.

  # The day
  talk.discussion:
    - Somebody here is smiling with their mouth shut. You have {time} to talk.
    - Who looks pale? Who looks well fed? You have {time} to talk.
    - Talk, while the daylight lasts. You have {time}.
    - Light the torches, and discuss it like neighbours. You have {time}.
    - One of you is older than they look. You have {time} to find out who.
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
  card.shown.mafia:
    - "{player} was {a role}. Somebody fetch a dustpan."
    - "{player} was {a role}. That explains the parasol."
    - "{player} was {a role}, and did not look a day over three hundred."
    - "{player} was {a role}. On reflection, you should have known."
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
  end.win.town: "[pause 1] The last {criminal} is gone. Tonight, you may sleep with the windows open. {the team} win!"
  end.win.mafia: "[pause 1] The sun sets on {the place}, and will not be asked back. {the team} win!"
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
  end.farewell: And that is the whole sad story. Do get home before dark.
  lobby.bye: Good night. Leave a window open for me.
