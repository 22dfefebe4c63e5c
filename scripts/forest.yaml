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

music: playful
choose_parts: yes

cast:
  Fox: {part: the fox, thing: a fluffy scarf, home: the den}
  Rabbit: {part: the rabbit, say: "bunny, bunny rabbit, hare", thing: a big carrot, home: the burrow}
  Bear: {part: the bear, say: "teddy bear, teddy", thing: a pot of honey, home: the cave}
  Owl: {part: the owl, thing: a bedtime book, home: the hollow tree}
  Squirrel: {part: the squirrel, thing: a pine cone, home: the tall oak}
  Hedgehog: {part: the hedgehog, say: porcupine, thing: a hairbrush, home: the leaf pile}
  Badger: {part: the badger, thing: stripy socks, home: the big hole}
  Mouse: {part: the mouse, thing: a bit of cheese, home: the old boot}
  Frog: {part: the frog, say: toad, thing: rubber boots, home: the lily pad}
  Wolf: {part: the wolf, thing: a song book, home: the hilltop}
  Deer: {part: the deer, say: "reindeer, fawn", thing: a daisy chain, home: the meadow}
  Otter: {part: the otter, thing: a shiny pebble, home: the river bank}
  Beaver: {part: the beaver, thing: a toothbrush, home: the dam}
  Duck: {part: the duck, say: duckling, thing: an umbrella, home: the pond}
  Turtle: {part: the turtle, say: tortoise, thing: roller skates, home: the warm rock}
  Raccoon: {part: the raccoon, thing: a bar of soap, home: the tree stump}
  Robin: {part: the robin, say: "bird, birdie", thing: a worm sandwich, home: the nest}
  Snake: {part: the snake, thing: one long sock, home: the tall grass}
  Butterfly: {part: the butterfly, thing: a paint box, home: the flower patch}
  Cat: {part: the cat, say: "kitten, kitty", thing: a ball of wool, home: the sunny spot}
  Dog: {part: the dog, say: "puppy, doggy", thing: a squeaky ball, home: the kennel}
  Lion: {part: the lion, thing: a comb, home: the big rock}
  Tiger: {part: the tiger, thing: stripy pajamas, home: the bamboo}
  Monkey: {part: the monkey, thing: a banana, home: the treetop}
  Elephant: {part: the elephant, thing: a very big hanky, home: the mud bath}
  Panda: {part: the panda, thing: a picnic box, home: the hammock}
  Horse: {part: the horse, say: pony, thing: a red apple, home: the field}
  Penguin: {part: the penguin, thing: an ice lolly, home: the cold stream}
  Unicorn: {part: the unicorn, thing: a bag of glitter, home: the rainbow}
  Dragon: {part: the dragon, thing: a toasted marshmallow, home: the warm cave}
  Dinosaur: {part: the dinosaur, say: "T rex, dino", thing: a tiny hat, home: the swamp}

plots:
  birthday:
    opening: It is nearly Grandma's birthday! You want to bake a giant cake. For that, you need lots of {treasure}.
    turns:
      - The cake will have to be a bit smaller. Maybe just as big as a cow.
      - Now there is only enough for a bun. But it will be a very nice bun.
      - Grandma is on the way! Quick, somebody find a candle.
    endings:
      town: You bake the biggest cake ever. Grandma blows out the candles, and blows everyone's hats off!
      gang: Surprise! {the gang} baked the cake in secret. They say sorry, and everyone gets a slice.
      other: Grandma brings a cake, just in case. Grandmas know these things.
  snow:
    opening: "[sound wind] How chilly! The first snow is coming. Everyone needs a full cupboard, and warm socks."
    turns:
      - One snowflake falls. It lands right on your nose. Can you feel it? Achoo!
      - The pond has turned to ice. A goose goes sliding past, backwards.
      - Here come the big snow clouds. Everybody shiver!
    endings:
      town: Down comes the snow. You are all warm and full. Tomorrow, you go sledding!
      gang: "{the gang} took so much that they can't shut their door. So you all come round, and help eat it."
      other: Down comes the snow, and you all build a snowman. It has a carrot for each ear.
  hiccups:
    opening: "[sound boing] The old moose has the hiccups. Only a soup of {treasure} can cure them. Hic!"
    turns:
      - The moose tries standing upside down. Now the hiccups are upside down too.
      - You all shout, boo! The moose says, thank you. Hic!
      - "[sound boing] That hiccup was so big, the leaves fell off a tree."
    endings:
      town: The moose drinks the soup. Everyone waits. No more hiccups! Then the moose burps.
      gang: "{the gang} {gang|jumps|jump} out with all the {treasure}. What a fright! And the hiccups are gone."
      other: The hiccups stop all by themselves. Now I have got them. Hic!
  egg:
    opening: Look! There is a big, spotty egg under the tree. When it hatches, it will want its breakfast.
    turns:
      - The egg wobbles. You tuck a blanket round it.
      - "[sound knock] Listen. The egg is knocking. Who can it be?"
      - There is a crack in the egg! And a tiny puff of smoke.
    endings:
      town: Pop! It is a baby dragon. It toasts your {treasure} for you. Yum!
      gang: Pop! It is a baby dragon. It sniffs out {the gang}, and sits on them until they share.
      other: Pop! It is a baby dragon. It thinks that all of you are its mummy.
  race:
    opening: "[sound fanfare] Today is the start of the Great Snail Race! The prize is a big pile of {treasure}."
    turns:
      - News from the race. The snails have nearly left the starting line.
      - News from the race. One snail has stopped for a nap. It is hard to tell which.
      - News from the race. They can see the finish! Everybody cheer, very slowly.
    endings:
      town: The prize is safe, and the smallest snail wins. It says, whee!
      gang: The prize has gone. But the snails don't mind. They only like lettuce.
      other: The snails are still racing. Come back next year.
  star:
    opening: "[sound magic] A little star has fallen into {the place}. It wants to go home. You could pile up {treasure}, as high as the sky!"
    turns:
      - The pile is as high as a rabbit. The star twinkles hopefully.
      - The pile got smaller again. The star has a cup of cocoa, and waits.
      - The moon is calling, time to come home! You had better hurry.
    endings:
      town: The star climbs up, and hops into the sky. Look for it tonight. It is the one that winks.
      gang: "{the gang} hid so many {treasure} that they made a mountain. The star climbs up it, and goes home!"
      other: A kind owl gives the star a lift home. Why did nobody think of that?
  concert:
    opening: There is going to be a concert! You will all shake {treasure} in jars, to make music.
    turns:
      - You have a practice. It goes, rattle, rattle, clonk.
      - The jars are getting empty. Now it just goes, clonk.
      - The crickets have taken their seats. The concert is tomorrow!
    endings:
      town: Rattle, rattle, rattle! It is the best concert ever. Everybody claps.
      gang: "{the gang} {gang|creeps|creep} past with their sacks. Rattle, rattle! Everyone claps. Now they are in the band."
      other: You hum instead. The crickets say it was lovely.

lines:
  # The lesson
  game.welcome: Hello, and welcome to {the place}! I am your narrator. At night, we all wear masks over our eyes. If you have no mask, just shut your eyes tight.
  game.rematch:
    - Let's play again! Everyone is back in {the place}. Stay in your seats.
    - "[if gang_won_last] {the gang} gave everything back. But now somebody else is hungry! Stay in your seats."
    - "[if town_won_last] Well done, last time! But I can hear tiptoes again. Stay in your seats."
  cast.choose:
    - "{player}, which animal are you? Or will you be {part}?"
    - "{player}, pick an animal. How about {part}?"
    - "{player}, tell me your animal. Would you like {part}?"
  cast.chosen:
    - Hello, {name}!
    - Welcome, {name}!
    - Good morning, {name}!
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
  teach.out: If you are out, you join Grandma's band. At night, you make the sound of the wind. In the day, you help to count. But don't tell any secrets!
  rehearsal.begins: This is just pretend. Everyone can watch. We have no cards yet, so just act it out.
  rehearsal.gang: "{player}, pretend to be {a thief}. Choose someone to rob."
  deal.cards: Mix up the cards. Give one to each player. Look at yours, and don't let anyone see! Then put it face down in the middle.
  deal.cards_brief: Mix them up, and deal. Peek, and put your card face down in the middle.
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
    - "{the place} falls asleep. Put your masks on. [pause 3]"
    - The stars are coming out. Put your masks on. [pause 3]
    - "[sound owl] The owl says good night. Put your masks on. [pause 3]"
    - It is bedtime. Curl up small. Put your masks on. [pause 3]
    - The moon peeps over the trees. Put your masks on. [pause 3]
    - What a big yawn! Put your masks on. [pause 3]
    - Tuck in your tails. Put your masks on. [pause 3]
    - The fireflies switch on their lights. Put your masks on. [pause 3]
    - Even the worms are in their pajamas. Put your masks on. [pause 3]
    - Put your masks on. {last_out}, you are the wind tonight. Whoosh, softly. [pause 3]
    - Put your masks on. {last_out}, please hoot like a sleepy owl. [pause 3]
    - Put your masks on. {last_out}, give us some gentle snoring. [pause 3]
    - Put your masks on. {last_out}, hum us a little lullaby. [pause 3]
    - Put your masks on. {first_out} and {last_out}, you are the crickets tonight. [pause 3]
    - Put your masks on. {last_out}, you are the rain. Pitter, patter. [pause 3]
    - Put your masks on. {first_out}, lead Grandma's band. Rustle like leaves. [pause 3]
  night.drum: No talking, and no peeking. Tap your fingers on the table, like soft rain.
  night.drum_brief: No peeking! Tap like soft rain.
  night.again: Put your masks on again, everyone. We will start this night again. What you chose still counts. [pause 3]
  night.broken: Stop, everyone. Take off your masks.
  command.paused_night: Let's wait. Keep your masks on. Say "narrator, continue" to go on.
  command.window_again: Put your masks on, everyone. I will call that one again. [pause 3]
  meet.gang: "{gang}, take off your masks. Give each other a quiet wave. No robbing tonight."
  meet.alone: "{thief}, take off your mask. Have a quiet look around. No robbing tonight."
  wake.gang:
    - "{gang}, take off your masks. Choose someone to rob."
    - "{gang}, take off your masks. Quiet as mice. Rob one player."
    - "{gang}, take off your masks. Get your sack. Rob one player."
    - "{gang}, take off your masks. On tiptoe! Rob one player."
    - "{gang}, take off your masks. No giggling! Rob one player."
    - "{gang}, take off your masks. Tummies rumbling. Rob one player."
    - "{gang}, take off your masks. Mind that twig! Rob one player."
    - "{gang}, take off your masks. Slippers on. Rob one player."
  sleep.gang:
    - "{gang}, put your masks on. [pause 2]"
    - Back to bed, {gang}. Put your masks on. [pause 2]
    - "{gang}, tiptoe home. Put your masks on. [pause 2]"
  wake.protect:
    - "{role}, take off your mask. Guard one player."
    - "{role}, take off your mask. Take your lantern. Guard one player."
    - "{role}, take off your mask. Be brave! Guard one player."
    - "{role}, take off your mask. Ears up! Guard one player."
    - "{role}, take off your mask. Wrap up warm. Guard one player."
    - "{role}, take off your mask. Left, right! Guard one player."
  wake.check:
    - "{role}, take off your mask. Check one player."
    - "{role}, take off your mask. Follow the crumbs. Check one player."
    - "{role}, take off your mask. Sniff, sniff. Check one player."
    - "{role}, take off your mask. Look for clues. Check one player."
    - "{role}, take off your mask. Badge on! Check one player."
    - "{role}, take off your mask. Whiskers twitching. Check one player."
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
  limit.marker_brief: Not the one with the marker.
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
    - Good morning, {place}! Take off your masks.
    - "[sound birds] The birds are singing. Take off your masks."
    - Here comes the sun. Take off your masks, and have a big stretch.
    - "[sound knock] That is the woodpecker. It is morning! Take off your masks."
    - Take off your masks, sleepyheads.
    - "[sound rooster] Who let that rooster in? Take off your masks."
    - I can smell pancakes! Take off your masks.
    - Wiggle your ears. Wiggle your nose. Take off your masks.
    - The sun tickles your toes. Take off your masks.
    - The bees are buzzing off to work. Take off your masks.
    - It is day {day} in {the place}. Take off your masks.
    - Thank you, Grandma's band. That was lovely, {last_out}. Take off your masks.
    - A raindrop lands on your head. Plop! Take off your masks.
    - The daisies are opening. Take off your masks.
    - Somebody's tummy is rumbling for breakfast. Take off your masks.
  dawn.first:
    - The {treasure} are safe, so far.
    - Nothing is missing yet. But somebody has a plan.
    - Was that a rustle? No, nothing is missing.
    - All is well. Or is it?
  confirm.victims:
    - So {players} got {killed}. Is that right?
    - I think {players} got {killed}. Have I got that?
    - It sounds like {players} got {killed}. Is that so?
  dawn.protect:
    - "{the role} guarded {player}."
    - "{the role} kept {player} safe."
    - "{the role} watched over {player} all night."
    - "{player} slept safely, thanks to {the role}."
    - "{the role} stood guard for {player}."
    - "{the role} tucked {player} in."
    - "{the role} marched round and round {player}."
    - Lucky {player} had {the role} outside.
    - "{the role} looked after {player}."
    - "{the role} held a lantern for {player}."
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
    - Nobody was {killed}! Do a little happy dance.
    - Every cupboard is full. Nobody was {killed}. Hooray!
  dawn.one:
    - Oh no! {player} was {killed}, and is out. Off to Grandma's for pancakes!
    - Look, paw prints! {player} was {killed}, and is out. Grandma has cocoa waiting.
    - The cupboard is bare! {player} was {killed}, and is out. Off to Grandma's band!
    - "[sound footsteps] {player} was {killed}, and is out. Grandma needs a drummer!"
    - Somebody was snoring too loudly! {player} was {killed}, and is out.
    - "{player} was {killed}, and is out. Take {player.thing} to Grandma's!"
    - Somebody tiptoed to {player.home}. {player} was {killed}, and goes to Grandma's.
    - Nothing is left but {player.thing}. {player} was {killed}, and goes to Grandma's.
    - What a mess at {player.home}! {player} was {killed}, and goes to Grandma's.
    - "[if out_first_again] {player} is out first again! So you get to lead Grandma's band."
    - "[if first_blood] {player} was {killed}, and is out. You get the comfiest chair at Grandma's!"
    - Poor {player} {player.part} was {killed}, and goes to Grandma's.
    - Whoosh! {player} was {killed}, quick as a sneeze, and goes to Grandma's.
    - "{player} was dreaming of jam, and got {killed}. Off you go to Grandma's."
    - Even the lid is gone! {player} was {killed}, and goes to Grandma's.
    - They left a thank you note! {player} was {killed}, and goes to Grandma's.
  dawn.several:
    - Oh no! {players} were {killed}. They are out of the game.
    - What a night! {players} were {killed}, and are out.
    - Oh dear. {players} were {killed}. They go to find more {treasure}.

  # The day
  day.recall:
    - It is day {day}. There are {still_in} of you under the big tree.
    - "[if wrong_vote] {voted_out} was honest after all. Everyone say, sorry, {voted_out}! [pause 2]"
    - "[if wrong_vote] A postcard from {voted_out}! It says, I told you it wasn't me. The pancakes are great."
    - "[if wrong_vote] We made a mistake about {voted_out}. That's all right. Let's think harder."
    - "[if wrong_vote] {voted_out} is not cross with you. But somebody here is giggling inside."
    - "[if wrong_again] Oops, it wasn't {voted_out} either! These {gang} are very sneaky."
    - "[if right_vote] You caught {voted_out}! Give yourselves a pat on the back."
    - "[if right_vote] {voted_out} is washing Grandma's dishes, to say sorry. But who was helping?"
    - "[if right_vote] {voted_out} had hidden a big heap of {treasure}, at {voted_out.home}!"
    - "[if last_of_gang] Just one of {the gang} is left. {last_out}, no telling!"
    - "[if no_vote] Nobody had to go yesterday. Has anyone changed their mind?"
    - "[if last_chance] We miss {last_out}. Think very hard today. It may be your last chance!"
    - "[if gang_untouched] {first_out} is watching from Grandma's window, and hopes you catch one today."
    - "{taken}, show us your most surprised face! Now, who could have done it?"
    - Who was {taken} worried about? Can you remember?
    - Everyone wave to {taken}, over at Grandma's. [pause 1]
    - "{taken} found a muddy paw print. Everyone, show your paws! [pause 1]"
    - "{taken} is being very brave about it. Shall we find out who did it?"
    - "{taken} tried to stay awake, and see who came. It nearly worked!"
    - Grandma says that {first_out} has eaten {day} pancakes, and is doing fine.
    - "[if right_vote] {voted_out} has written a sorry card. It has glitter on it."
    - "[if wrong_vote] {voted_out} let us look under the bed. There was only fluff."
    - Here we all are again, under the big tree.
  talk.circle:
    - Who could be {a thief}? You each get {time}.
    - Let's talk, one at a time. You each get {time}.
    - Time for a meeting, under the big tree. You each get {time}.
    - Put on your thinking caps. You each get {time}.
    - Who has very full cheeks today? You each get {time}.
    - Did anyone hear a rustle? You each get {time}.
    - Pass the talking stick. You each get {time}.
    - Who looks a tiny bit sneaky? You each get {time}.
    - Be good detectives. You each get {time}.
    - Let's solve this puzzle. You each get {time}.
    - Who has sticky paws? You each get {time}.
    - Who is trying not to smile? You each get {time}.
  talk.hello:
    - Today we just say hello. Make your animal's noise, and keep your card secret! Then say "pass".
    - Today we just say hello. Tell us what your animal has for breakfast. Then say "pass".
    - Today we just say hello. Show us how your animal dances. Then say "pass".
    - Today we just say hello. Tell us where you hide your {treasure}. Then say "pass".
  spared.first_day:
    - What a lovely {place}. There is no vote today, so everyone stays.
    - How nice to meet you all. There is no vote today.
    - What a noisy lot you are! There is no vote today.
  talk.how_turns: Say who you think is {a thief}, and why. Say "pass" when you have finished.
  talk.turn:
    - "{player}, your turn."
    - Now {player}.
    - Your turn, {player}.
    - Off you go, {player}.
    - Next is {player}.
    - Over to {player}.
    - "{player}, go on."
    - Tell us, {player}.
    - And you, {player}?
    - We are listening, {player}.
    - Yes, {player}?
    - Hop in, {player}.
    - "[if first_day] Hello, {player} {player.part}!"
    - "[if first_day] Here comes {player} {player.part}!"
    - "[if first_day] Good morning, {player} {player.part}!"
    - "[if first_day] Look, it's {player} {player.part}!"
    - "[if first_day] Make way for {player} {player.part}!"
    - "[if first_day] Say hello, {player} {player.part}!"
    - "[if first_day] And here is {player} {player.part}!"
    - "[if first_day] Three cheers for {player} {player.part}!"
    - "{player} {player.part}, your turn."
    - Now {player} {player.part}.
    - Next is {player} {player.part}.
    - Over to {player} {player.part}.
    - Tell us, {player} {player.part}.
    - And you, {player} {player.part}?
  clock.up:
    - Thank you.
    - Time is up. Thank you.
    - Thank you very much.
  vote.point:
    - Time to vote! Who is {a thief}? Get your finger ready. Three. Two. One. Point! [pause 2]
    - Let's vote. Point at who should leave {the place}. Three. Two. One. Point! [pause 2]
    - Fingers ready! Who is after the {treasure}? Three. Two. One. Point! [pause 2]
  vote.point_brief:
    - Fingers ready! Three. Two. One. Point! [pause 2]
    - Paws up! Three. Two. One. Point! [pause 2]
    - "{last_out}, help us count. Three. Two. One. Point! [pause 2]"
    - "{first_out}, you count the fingers. Three. Two. One. Point! [pause 2]"
  vote.how: You can only put your hand up once. One of you counts silently, and tells me.
  vote.hands:
    - Hands up if you think {player} is {a thief}. [pause 2] How many?
    - Should {player} leave {the place}? Hands up. [pause 2] How many?
    - Hands up to vote out {player}. [pause 2] How many?
  vote.too_many: Oops! That is too many hands. Only one vote each. Let's count again.
  vote.out:
    - "{player} is {executed} of {the place}. Wave goodbye!"
    - "{player} packs a little bag, and is off to Grandma's."
    - Off you go, {player}. Grandma's band needs you.
    - "{player} {player.part} is out, and sets off for Grandma's."
    - "{player} is out, and takes {player.thing} to Grandma's."
    - "{player} locks up {player.home}, and goes to Grandma's."
    - "[sound boing] {player} is out, and bounces off to Grandma's."
    - "{player} is out, and rides to Grandma's in a wheelbarrow."
    - "{player} is out. Grandma is putting the kettle on."
    - "[if out_first_again] {player} is out first again. That means two helpings at Grandma's!"
    - "{player} is out, and skips down the lane to Grandma's."
    - "{player} is out, and sails to Grandma's on a leaf."
    - "{player} is out. A balloon is waiting, to fly you to Grandma's."
    - "{player} is out, and takes the big slide down to Grandma's."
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
    - "{player} was {the role}, and worked so hard."
    - "{player} was {the role}. Now who will do that job?"
    - "{player} was {the role}! What a well kept secret."
    - "{player} was {the role}, and has earned a nap."
  card.shown.animal:
    - "{player} was {a role}. Well played, {player}."
    - Oh dear. {player} was {a role}.
    - "{player} was {a role}, and never took a thing."
    - "{player} was {a role}. We will miss you!"
    - "{player} was {a role}, as good as gold."
    - "{player} was {a role}, who always shares."
    - "{player} was {a role}, with very clean paws."
    - "{player} was {a role}, who always says please."
    - "[if by_vote] Oops! {player} was {a role}. Never mind."
    - "[if by_vote] {player} was {a role}, and was telling the truth!"
    - "[if by_night] {player} was {a role}, and was being so careful."
    - "[if by_night] {player} was {a role}. Blow them a kiss."
    - "{player} was {a role}, right down to the toes."
    - "{player} was {a role}, who would not take a crumb."
    - "{player} was {a role}, and a good friend."
  card.shown.thief:
    - "{player} was {a role}! So that is what the sack was for."
    - Well, well! {player} was {a role}!
    - "{player} was {a role}! What a sneaky one."
    - Look at that! {player} was {a role}!
    - "{player} was {a role}! No wonder those pockets rattled."
    - "[sound coins] {player} was {a role}! Look at all those {treasure} falling out."
    - "{player} was {a role}, and a very good pretender!"
  card.shown.trickster:
    - "{player} was {the role}, one of {the gang}! What a good disguise."
    - Well, well! {player} was {the role}. That is one of {the gang}!
    - No more tricks! {player} was {the role}, one of {the gang}.

  # The end
  end.win.forest:
    - "[pause 1] Hooray! All {the gang} are gone. Everyone gets their {treasure} back. {the team} {team|wins|win}!"
    - "[pause 1] You did it! The {treasure} are safe. {the team} {team|wins|win}!"
    - "[pause 1] No more tiptoes in the night. {the team} {team|wins|win}! Hooray!"
  end.win.thieves:
    - "[pause 1] Oh my! There are too few of you to stop them. {the team} {team|wins|win}! Perhaps they will share."
    - "[pause 1] What clever tiptoes! Nobody could stop them. {the team} {team|wins|win}!"
    - "[pause 1] The sacks are full to the top. {the team} {team|wins|win}! Well sneaked."
  end.draw: "[pause 1] Everyone has left {the place}. So it is a draw."
  end.stalemate: "[pause 1] Nothing has happened for days. Winter is here, and everyone shares. It is a draw."
  recap.opens:
    - Now I can tell you what really happened.
    - Come close. The moon saw everything, and told me.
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
  end.farewell:
    - And that is the end of our story. Well played, everyone!
    - The end. Now you are all friends again. Shake paws!
    - And everyone went to Grandma's for tea. The end.
  award.escape: A gold star for {player}, for the best explaining!
  award.liar:
    - A gold star for {player}, for the best pretending!
    - The quietest tiptoes belong to {player}. Everybody clap!
  award.caught: A gold star for {player}, for being too honest to fool anyone!
  award.wronged:
    - A gold star for {player}, who told the truth all along!
    - The good sport prize goes to {player}. Everybody clap!
  award.last_stand: A gold star for {player}, the bravest in {the place}!
  award.long_run:
    - A gold star for {player}, for hiding the longest!
    - The hide and seek prize goes to {player}. Everybody clap!
  award.feared:
    - A gold star for {player}, for waiting so nicely at Grandma's!
    - The music prize goes to {player}, of Grandma's band!
  award.survivor:
    - A gold star for {player}, for the best cupboard guarding!
    - The sharp eyes prize goes to {player}. Everybody clap!
  surprise.short:
    - "[sound thunder] Surprise! It is going to rain. Today, everyone has to be quick."
    - "[sound bell] Surprise! Lunch is nearly ready. Today, everyone has to be quick."
  surprise.silent:
    - "[sound magic] Surprise! A fairy has borrowed your words. Until the vote, you only have animal noises, and paws."
    - "[sound owl] Surprise! The baby birds are asleep. Until the vote, no words. Just point, and make faces."
  surprise.no_vote: "[sound fanfare] Surprise! It is picnic day. You can talk, but there is no vote."
  surprise.two_votes: "[sound drumroll] Surprise! Today we vote two times, one after the other."
