# The folk game, told as a winter's tale in a village at the edge of a forest.
title: Werewolf
rulebook: werewolf
voice: fireside
colours: {night: 1d3f5c, day: c98f4a}

words:
  place: village
  victim: victim
  executed: banished
  killed: eaten

roles:
  werewolf: {name: werewolf, plural: werewolves}
  wild_child: {name: wild child, plural: wild children}

teams:
  village: {name: villagers, many: yes}
  wolves: {name: werewolves, many: yes, say: [wolves, pack]}

music: folk

cast:
  the smith: {thing: a horseshoe, home: the forge, gone: One horse is left with three shoes.}
  the shepherd: {thing: a crook, home: the sheepfold, gone: The sheep are in charge now.}
  the innkeeper: {thing: a tankard, home: the inn, gone: Drinks are on the house.}
  the beekeeper: {thing: a pot of honey, home: the hives, gone: Somebody must tell the bees.}
  the cobbler: {thing: one left boot, home: the workshop, gone: You will all have wet feet by spring.}
  the ferry keeper: {thing: an oar, home: the landing, gone: "The boat is on the wrong side, too."}
  the weaver: {thing: a ball of red wool, home: the loom, gone: So many loose ends.}
  the candle maker: {thing: a stub of wax, home: the candle shop, gone: Snuffed out.}
  the woodcutter: {thing: an axe, home: the woodpile, gone: The trees look relieved.}
  the goose keeper: {thing: a white feather, home: the pond, gone: The geese are loose. Be afraid.}
  the bell ringer: {thing: two earplugs, home: the belfry, gone: You can all sleep late.}
  the fiddler: {thing: a fiddle, home: the barn, gone: It is quieter. Some say better.}
  the brewer: {thing: a small barrel, home: the brewery, gone: Now it is serious.}
  the potter: {thing: a cracked jug, home: the kiln, gone: You are all in pieces.}
  the thatcher: {thing: a ladder, home: the hayloft, gone: And half a roof still to do.}
  the cheese maker: {thing: a very old cheese, home: the dairy, gone: The smell will live on.}
  the teacher: {thing: a piece of chalk, home: the schoolhouse, gone: The children hide their grief well.}
  the peddler: {thing: a tray of ribbons, home: the crossroads, gone: Everything must go.}
  the rat catcher: {thing: an empty trap, home: the granary, gone: The rats declare a holiday.}
  the grave digger: {thing: a spade, home: the churchyard, gone: "Well, who digs this one?"}
  the midwife: {thing: a kettle, home: the end cottage, gone: All babies are asked to wait.}
  the swineherd: {thing: a bucket, home: the pigsty, gone: The pigs ask only about lunch.}
  the tax collector: {thing: a long list, home: the toll house, gone: There is a very short silence.}
  the carpenter: {thing: a bag of nails, home: the sawpit, gone: And that door still sticks.}
  the storyteller: {thing: an old pipe, home: the chimney corner, gone: You will never hear how it ends.}
  the turnip farmer: {thing: a prize turnip, home: the far field, gone: The turnips carry on.}
  the chimney sweep: {thing: a black brush, home: the rooftops, gone: So much for good luck.}
  the cart driver: {thing: a wheel, home: the stables, gone: The donkey has not noticed.}
  the pie seller: {thing: half a pie, home: the market, gone: You never did ask what was in them.}
  the well digger: {thing: a muddy lantern, home: the old well, gone: All is not well.}

plots:
  pass:
    opening: "[sound wind] Snow has closed the pass until spring. There is food enough for everyone. That depends on what everyone eats."
    turns:
      - The stores are counted. Nobody has touched the turnips. Somebody is eating elsewhere.
      - A rider gets through the pass, sees the paw prints, and goes back.
      - The icicles have begun to drip. You only have to last a little longer.
    endings:
      town: The pass opens. The first traveller asks if you had a quiet winter.
      gang: The pass opens. A new sign hangs at the inn. It says, visitors very welcome.
      other: The pass opens. The first traveller takes one look, and tries the next valley.
  fair:
    opening: The prize for best kept {place} is judged this week. It would help if nobody got eaten.
    turns:
      - You plant pansies over the paw prints.
      - The judges write to ask about the howling. You say it is the choir.
      - The judges come tomorrow. You prop up scarecrows in the windows, and make them wave.
    endings:
      town: You come second. The judges felt that it lacked people.
      gang: You win first prize. The judges stay for dinner. So to speak.
      other: The judges give you a special mention, as a warning to others.
  grandmother:
    opening: "[sound knock] A child in a red hood has come, asking for Grandmother. Nobody has seen Grandmother since Tuesday."
    turns:
      - Grandmother's nightcap is found in the lane. The ear holes are new.
      - The child goes from door to door, saying, what big teeth you have.
      - The child has put down the basket, and is sharpening something.
    endings:
      town: Grandmother comes home. It was only a week at the seaside. The child has a new fur coat.
      gang: The child is met at the door by several grandmothers, all smiling.
      other: The child eats the cakes, and decides to write a book about it.
  silver:
    opening: All the silver has vanished overnight, down to the last spoon. Whoever took it wore thick gloves.
    turns:
      - One spoon is found in the snow, beside a small patch of scorched fur.
      - You try making bullets out of cheese. Hopes are not high.
      - Something glitters at the bottom of the well. The rope has been chewed through.
    endings:
      town: You fish the silver out of the well, and have soup. With spoons.
      gang: The silver is sold in town. It pays for some very large dog baskets.
      other: The silver is never found. A magpie nearby has retired.
  red_moon:
    opening: "[sound howl] The almanac promises a red moon this week. Under that, it says, move house."
    turns:
      - The moon has a pink edge tonight. The dogs have packed, and left.
      - The moon is the color of rust. Everybody's shadow has ears.
      - "[sound howl] Here it comes, red as a wound. The almanac has no more pages."
    endings:
      town: The moon rises white again. You use the almanac to light the fire.
      gang: The red moon stays. You must admit, the singing is magnificent.
      other: It turns out to be last year's almanac.
  expert:
    opening: A famous wolf catcher has arrived, and promises to have this solved by Friday. Payment is in advance.
    turns:
      - The wolf catcher sets forty traps, and catches the wolf catcher.
      - The wolf catcher has arrested a goat. The goat is saying nothing.
      - The wolf catcher has gone to fetch help, at a run, with all the luggage.
    endings:
      town: The wolf catcher returns, and takes the credit. The goat is released without charge.
      gang: The wolf catcher's hat is found on the road. The goat knew all along.
      other: The wolf catcher sends a bill. It is the goat who pays.
  midwinter:
    opening: The midwinter play is three days off. The wolf costume is splendid. Nobody remembers making it.
    turns:
      - At rehearsal, the wolf costume is on its peg. So who was that on stage?
      - The crowd scene is now a conversation.
      - The play is tomorrow. You each have eleven parts.
    endings:
      town: The play goes on, with a sheep as the wolf. There is not a dry eye.
      gang: The play has a new ending this year. The audience is served in the interval.
      other: The curtain rises on an empty stage. The critics call it brave.

lines:
  # The lesson
  game.welcome: Come in from the snow, and bar the door. There are wolves about.
  game.rematch:
    - Another winter, and another full moon. Keep your seats.
    - "[if gang_won_last] New folk have moved in. The houses were so cheap. Keep your seats."
    - "[if town_won_last] A year of peace. Then somebody starts scratching. Keep your seats."
  lesson.idea: Each of you gets a secret role. Most of you are simple folk. But when the moon is up, not all of you stay human. [pause] At night, while your eyes are shut, somebody is {killed}. By day, you work out who is hiding fangs, and vote.
  teach.gang: "{count} of you are {gang}. They know each other, and each night they choose one {victim}."
  teach.lone_gang: One of you is {a werewolf}, who wakes when {the gang} {gang|is|are} called, and hunts alone, for one {victim} a night.
  teach.check.seer: "{the role} looks into one player each night, and learns whether they are {a werewolf}."
  teach.protect.guard: "{the role} stands at one door each night, and nothing that strikes gets past."
  teach.heal.witch: "{the role} has two potions. One heals whoever {the gang} attacked."
  teach.poison.witch: The other is poison, for any one player, and nothing can save them.
  teach.revenge.hunter: "{the role} has one bullet left. When put out, by day or by night, {the role} may take one player along."
  teach.link.cupid: On the first night, {the role} shoots two arrows, and two players fall in love.
  teach.block.sandman: "{the role} sends one player into a deep sleep, and their power does nothing that night."
  teach.survives_gang.elder: "{the role} is too tough for one bite, and survives the first. But nothing else."
  teach.plain: Everyone else is {a role}. You sleep all night, but you have your wits, and a vote.
  teach.discussion: By day you all talk, and anyone may lie. Then you vote, and one player is {executed}. Whoever is out stays silent.
  teach.town_wins: "{the town} win together, once every {werewolf} is out."

  # The night
  night.falls:
    - The moon comes up. Close your eyes. [pause 2]
    - "[sound howl] Something calls from the hills. Close your eyes. [pause 2]"
    - Snow covers every track. Close your eyes. [pause 2]
    - The dogs crawl under the beds. Close your eyes. [pause 2]
    - The last shutter is barred. Close your eyes. [pause 2]
    - The forest creeps a little closer. Close your eyes. [pause 2]
    - "[sound wind] The wind tries every latch. Close your eyes. [pause 2]"
    - The fires burn low. Close your eyes. [pause 2]
    - "[sound owl] The owl has seen this before. Close your eyes. [pause 2]"
    - The sheep stand in a very tight circle. Close your eyes. [pause 2]
    - Somebody's collar feels tight. Close your eyes. [pause 2]
    - "[if wrong_vote] Far off, {voted_out} is still knocking. Close your eyes. [pause 2]"
    - "[if right_vote] [sound howl] Something howls for {voted_out}. Close your eyes. [pause 2]"
    - "[if no_vote] The gate stayed shut, with everyone inside. Close your eyes. [pause 2]"
    - "[if few_left] Only {still_in} candles to blow out. Close your eyes. [pause 2]"
  together.falls: The moon comes up. Not a word, and everyone look down at your own phone.
  meet.gang: "{gang}, open your eyes, and know your pack. No hunting tonight."
  meet.alone: "{werewolf}, open your eyes. You hunt alone, and tonight you only sniff the air."
  wake.gang:
    - "{gang}, wake up. Choose {a victim}."
    - "{gang}, wake up. You are hungry. Choose {a victim}."
    - The clouds part. {gang}, wake up. Choose {a victim}.
    - "{gang}, wake up. Try the doors. Choose {a victim}."
    - "{gang}, wake up. Stretch those claws. Choose {a victim}."
    - "{gang}, wake up. Something smells good. Choose {a victim}."
    - "{gang}, wake up. Supper time. Choose {a victim}."
    - "{gang}, wake up. No squabbling. Choose {a victim}."
    - "{gang}, wake up. Huff, and puff. Choose {a victim}."
    - "[if wrong_vote] {gang}, wake up. Tails down, please. Choose {a victim}."
    - "[if right_vote] {gang}, wake up. More for you, now. Choose {a victim}."
    - "[if few_left] {gang}, wake up. The larder is low. Choose {a victim}."
  sleep.gang:
    - "{gang}, lick your paws, and close your eyes. [pause 1]"
    - "{gang}, back into your beds. Close your eyes. [pause 1]"
    - The moon goes in. {gang}, close your eyes. [pause 1]
  sleep.gang_brief: "{gang}, close your eyes. [pause 1]"
  wake.check:
    - "{role}, wake up. Look into the water. Check one player."
    - "{role}, wake up. The smoke shows a face. Check one player."
    - "{role}, wake up. Cast the bones. Check one player."
    - "{role}, wake up. Dream true. Check one player."
    - "{role}, wake up. Read the tea leaves. Check one player."
    - "{role}, wake up. Your thumbs are pricking. Check one player."
    - "{role}, wake up. The stars are gossiping. Check one player."
    - "{role}, wake up. You knew I'd say that. Check one player."
  wake.identify:
    - "{role}, open your eyes. The stars will name one player's role."
    - "{role}, wake up. Choose one player, and learn just what they are."
    - "{role}, open your eyes. Read one player's role in the embers."
  wake.protect:
    - "{role}, wake up. Take your lantern. Protect one player."
    - "{role}, wake up. Pick a doorstep. Protect one player."
    - "{role}, wake up. It is a cold night. Protect one player."
    - "{role}, wake up. Boots on. Protect one player."
    - "{role}, wake up. Bring the big stick. Protect one player."
    - "{role}, wake up. Something is in the lane. Protect one player."
    - "{role}, wake up. Nobody will thank you. Protect one player."
  wake.cover:
    - "{role}, open your eyes, and choose who to stand in front of."
    - "{role}, wake up. Choose who is worth your own skin."
    - "{role}, open your eyes. Sleep across one player's doorstep."
  wake.strike:
    - "{role}, open your eyes. If you have a silver bullet, choose a player, or nobody."
    - "{role}, wake up. Take aim, or hold your fire."
    - "{role}, open your eyes. Shoot if you are sure, and if you still can."
  wake.block:
    - "{role}, open your eyes. Choose who sleeps through their own power."
    - "{role}, wake up. Throw your sand at one player."
    - "{role}, open your eyes. Choose whose power fails tonight."
  wake.link: "{role}, open your eyes. Draw your bow, and choose two lovers. You may be one of them."
  wake.follow: "{role}, open your eyes, and choose the one player who keeps you human."
  wake.heal:
    - "{role}, wake up. You may heal whoever was bitten."
    - The cauldron bubbles. {role}, wake up. You may heal whoever was bitten.
    - "{role}, wake up. Mind the cat. You may heal whoever was bitten."
    - "{role}, wake up. One drop would do. You may heal whoever was bitten."
    - "{role}, wake up. Look who it is. You may heal whoever was bitten."
  then.poison:
    - Now the black bottle. You may poison one player.
    - You may poison one player.
    - Think of your grudges. You may poison one player.
    - It tastes of plums. You may poison one player.
    - Don't mix the bottles up. You may poison one player.
  wake.change:
    - "{role}, open your eyes, and see whether you are still yourself."
    - "{role}, wake up, and see what the night has made of you."
    - "{role}, open your eyes, and see which side you are on."
  sleep.role:
    - "{role}, close your eyes. [pause 1]"
    - "{role}, blow out your candle, and close your eyes. [pause 1]"
    - Back under the furs, {role}. Close your eyes. [pause 1]
    - "{role}, go back to sleep. [pause 1]"
  sleep.role_brief: "{role}, close your eyes. [pause 1]"
  how.host_check: Point at your choice. Host, nod your head if it is {a werewolf}, or shake it if not. Then say "done", out loud.
  check.yes: Yes. {player} is {a werewolf}.
  check.no: No. {player} is not {a werewolf}.
  tap.gang: Choose who the pack bites.

  # The dawn
  day.breaks:
    - "{the place} wakes up. Eyes open, everyone."
    - "[sound rooster] The howling stops. Eyes open, everyone."
    - Grey light seeps through the shutters. Eyes open, everyone.
    - Smoke rises from the chimneys. Eyes open, everyone.
    - The moon sinks behind the pines. Eyes open, everyone.
    - There is ice in the wash bowl. Eyes open, everyone.
    - "[sound crow] The crows are up early. Eyes open, everyone."
    - Somebody is picking their teeth. Eyes open, everyone.
    - The sheep count you, for a change. Eyes open, everyone.
    - Fresh snow, and fresh tracks. Eyes open, everyone.
    - It is day {day} of the snow. Eyes open, everyone.
    - "[if few_left] [sound rooster] The rooster hardly bothers. Eyes open, everyone."
  dawn.first:
    - There are paw prints round the well.
    - Something has been sniffing at the doors.
    - All the cats are on the roof.
  dawn.nobody:
    - There are claw marks on a door. But you are all still here.
    - Smoke from every chimney. Nobody is missing.
    - The dogs barked all night, and that was all. Everyone is here.
    - You count heads twice, and it comes out right.
    - Nobody is missing. Somebody's stomach is rumbling.
    - A tuft of fur on a latch, and no more. You are all here.
  dawn.one:
    - One chimney has no smoke this morning. {player} is out.
    - "[sound door] A door hangs open in the snow. {player} is out."
    - One bed is cold. {player} is out.
    - "[sound bell] The bell tolls for {player}, who is out."
    - "{player} went to see what the noise was, and is out."
    - "{player} said, good dog. {player} is out."
    - The tracks lead to {player.home}. {player}, {player.part}, is out. {player.gone}
    - In the snow you find {player.thing}. {player}, {player.part}, is out. {player.gone}
    - It is very quiet at {player.home}. {player}, {player.part}, is out. {player.gone}
    - "{player}, {player.part}, did not come to breakfast, and is out. {player.gone}"
    - You find {player.thing}, but not {player}, {player.part}, who is out. {player.gone}
    - "[if first_blood] So it begins, at {player.home}. {player}, {player.part}, is out. {player.gone}"
    - "[if accused_before] You spared {player}. The night did not. {player} is out."
    - "[if out_first_again] {player} is out first, again. It must be the flavor."
  dawn.several:
    - "{count} chimneys have no smoke this morning. {players} are out."
    - It was a long, loud night. {players} are out.
    - The bell tolls, and then tolls again. {players} are out.
  grief.dies: "{player} loved {other}, and dies of a broken heart."
  revenge.begins.hunter: But {the role} still has one bullet.
  revenge.shot: A shot rings out. {player} is out too.
  revenge.nobody: The shot goes into the sky.

  # The day
  day.recall:
    - Day {day}, and {still_in} of you come to the well.
    - "[if wrong_vote] The footprints of {voted_out} lead away. They stay human all the way."
    - "[if wrong_vote] You sent {voted_out} into the snow. Who held the gate?"
    - "[if wrong_vote] Somebody has left {voted_out.thing} at the gate, for {voted_out}. A bit late."
    - "[if wrong_vote] Poor {voted_out}. Somebody here wagged, when the gate shut."
    - "[if wrong_vote] {voted_out} begged you to listen. Who talked the loudest?"
    - "[if wrong_again] Another honest neighbor, {voted_out}. You are quicker than the wolves."
    - "[if right_vote] The footprints of {voted_out} turn to paws at the bridge. Who stood up for them?"
    - "[if right_vote] You were right about {voted_out}. Who pointed last?"
    - "[if right_vote] At {voted_out.home} you find a chewed slipper. Who used to visit {voted_out}?"
    - "[if right_vote] [if last_of_gang] Since {voted_out} left, the howling is a solo."
    - "[if no_vote] You let {let_off} stay. Did you sleep any better for it?"
    - "[if no_vote] {let_off} is still here. Who argued hardest for that?"
    - "[if quiet_night] Somebody went to bed hungry. Who is snappish today?"
    - "[if last_chance] First {first_out}, and now {last_out}. One more mistake may be the end."
    - "[if gang_untouched] All this time since {first_out}, and not one wolf caught."
    - Why {taken}? Wolves have reasons.
    - Who did {taken} suspect? It is worth remembering.
    - The dog that belonged to {taken} saw everything, and can only bark.
    - The snow is deeper, and you are no wiser.
  talk.discussion:
    - Somebody has no appetite for breakfast. You have {time}.
    - Who has mud on their feet? You have {time}.
    - "{the place} gathers at the well. You have {time}."
    - Winter days are short. You have {time}.
    - Look closely at each other's eyebrows. You have {time}.
    - Who smells of wet dog? You have {time}.
    - Who is yawning? You have {time}.
    - Throw a stick, and see who twitches. You have {time}.
    - Somebody needs a shave. You have {time}.
    - Talk, while it's light. You have {time}.
    - Who is being a little too sheepish? You have {time}.
    - "[if last_chance] Choose well, today. You have {time}."
  talk.defence_brief:
    - "{player}, your defence."
    - "{player}, show us your teeth, and talk."
    - Speak, {player}. Don't bark.
    - "{player}, why should the gate stay shut?"
    - "{player}, where were you at moonrise?"
    - "{player}, you are a long way from {player.home}. Explain yourself."
    - "{player}, swear on {player.thing}, and speak."
    - Speak up, {player}, {player.part}. We all trusted you.
    - "[if accused_before] Back again, {player}. Explain yourself."
  clock.up:
    - The light is going. Time is up.
    - The sun touches the pines. Time is up.
    - Enough talk. It will soon be dark.
  vote.out:
    - "[sound door] The gate opens, and shuts. {player} is {executed}."
    - "{the place} has spoken. {player} is {executed}."
    - "{player} is {executed}, with one loaf and no lantern."
    - "[sound wind] Out into the snow. {player} is {executed}."
    - "{player} is {executed}. Somebody asks for their scarf back."
    - "{player} is {executed}. Nobody waves."
    - "{player}, {player.part}, is {executed}. {player.gone}"
    - "{player} is {executed}, clutching {player.thing}."
    - The gate shuts. {player}, {player.part}, is {executed}. {player.gone}
    - "[if accused_before] This time the gate opens. {player} is {executed}."
    - "[if out_first_again] {player} is {executed} first, again, and knows the way."
  spared.innocent:
    - The gate stays shut. Nobody leaves today.
    - It was probably just a cough. Nobody leaves today.
    - The pitchforks are lowered. Nobody leaves today.
    - Those big, sad eyes have done it. Nobody leaves today.
  spared.tie:
    - "{the place} can't agree, and the gate stays shut. You all stay."
    - A tie. Nobody is {executed} today.
    - The vote is split, and the light is gone. Everyone stays.
  card.shown.villager:
    - "{player} was {a role}, and only ever howled at weddings."
    - "{player} was {a role}. The beard was just a beard."
    - "{player} was {a role}, who never hurt so much as a hen."
    - "{player} was just {a role}, and owed nobody a thing."
    - "{player} was {a role}, and afraid of puppies."
    - "{player} was {a role}, who lived on porridge."
    - "{player} was {a role}, through and through."
    - "{player} was {a role}, who slept through everything."
    - "[if by_vote] {player} was {a role}. It was only fleas."
    - "[if by_vote] [sound trombone] {player} was {a role}. Some people just have big ears."
    - "[if by_vote] {player} was {a role}. It is too late to call them back."
    - "[if by_vote] {player} was {a role}. You all study your boots."
    - "[if by_night] {player} was {a role}, and a tender one."
    - "[if by_night] {player} was {a role}, who meant to fix that latch."
    - "[if accused_before] {player} was {a role}, and had told you so before."
  card.shown.werewolf:
    - "{player} was {a role}. What big teeth."
    - "{player} was {a role}. That explains the missing sheep."
    - "{player} was {a role}, and always so fond of the neighbours."
    - "{player} was {a role}. The dogs did try to tell you."
    - "{player} was {a role}. So that is who buried the spoons."
    - "{player} was {a role}, and never did like baths."
    - "[if by_vote] [sound howl] {player} was {a role}, and leaves on all fours."
    - "[if accused_before] {player} was {a role}. You had it right the first time."
  card.shown.seer:
    - "{player} was {the role}, and did not see that coming."
    - "{player} was {the role}. The water has gone cloudy."
    - "{player} was {the role}. Try to remember what you were told."
    - "[if by_vote] {player} was {the role}. You have thrown out your own eyes."
    - "{player} was {the role}, and had cancelled the milk."
  card.shown.witch:
    - "{player} was {the role}. The cauldron goes cold."
    - "{player} was {the role}. Somebody should take in the cat."
    - "{player} was {the role}. Don't drink anything in that house."
  card.shown.guard:
    - "{player} was {the role}. Mind your own doors now."
    - "{player} was {the role}. The lantern lies in the snow."
    - "{player} was {the role}. Nobody walks the lanes tonight."

  # The end
  end.win.village:
    - "[pause 1] The moon rises, and nothing howls. {the team} win!"
    - "[pause 1] After {day} {day|night|nights}, the dogs come out from under the beds. {the team} win!"
    - "[pause 1] The sheep lie down at last. {the team} win!"
  end.win.wolves:
    - "[pause 1] Nobody bars the doors any more. There is no need. {the team} win!"
    - "[pause 1] [sound howl] Your neighbors smile, and the smiles keep going. {the team} win!"
    - "[pause 1] By day {day}, there is no more need to shave. {the team} win!"
  end.win.lovers: "[pause 1] Two sets of tracks lead away through the snow, side by side. {the team} win!"
  end.win.jester: "[pause 1] Outside the gate, somebody is laughing. You have all been fooled. {the team} wins!"
  end.draw: "[pause 1] Snow fills the empty lanes. Nobody is left to win, so it is a draw."
  end.stalemate: "[pause 1] Nothing stirs for weeks, and then the thaw comes. It is a draw."
  recap.opens: Put another log on the fire. Here is what the moon saw.
  recap.quiet: The wind howled, and nothing else did.
  recap.gang_struck:
    - "{the gang} came for {player}, {a other}."
    - "{the gang} broke in on {player}, {a other}."
    - "{player}, {a other}, was supper for {the gang}."
  recap.voted:
    - On day {number}, you {executed} {player}, {a role}.
    - Day {number}. The gate shut behind {player}, {a role}.
    - Day {number}. {the place} turned on {player}, {a role}.
  end.farewell:
    - And so the tale is told. Walk home in pairs.
    - The fire is out, and so is my tale. Keep to the path.
    - That is the tale. If something follows you home, don't pat it.
  surprise.short:
    - "[sound wind] Surprise. A blizzard is coming, so today is short. Talk fast."
    - "[sound howl] Surprise. It is the shortest day of the year. Talk fast."
  surprise.silent:
    - "[sound wind] Surprise. The snow hangs over the roofs, and one word could bring it down. Until the vote, only point and mime."
    - "[sound crow] Surprise. Something is listening at the door. Until the vote, only point and mime."
  surprise.no_vote: "[sound bell] Surprise. The gate has frozen shut. You may talk, but there is no vote today."
  surprise.two_votes: "[sound drumroll] Surprise. The bread is running out. Today there are two votes, one after the other."
