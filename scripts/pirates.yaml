# The classic game at sea, with one more role: a parrot, who can save a player from the vote.
rulebook: classic
title: Pirates
pictures: {mafia: skull, maniac: claws, citizen: anchor}

voice:
  voice: john
  pace: 0.95
  night_sound: sea

words:
  place: ship
  executed: marooned
  killed: thrown overboard

roles:
  boss: {name: Black Meg, proper: yes, say: [Meg]}
  mafia: mutineer
  maniac: {name: kraken, say: [monster]}
  commissioner: captain
  doctor: {name: surgeon, say: [doctor]}
  citizen: sailor
  parrot:
    team: town
    does: shield
    card: the queen of hearts
    say: [queen of hearts]
    from_players: 9

# Werewolf's roles, for a table to add, and as a ship knows them.
offers: vigilante, jester, tracker, watcher, veteran, jailer, coachman, fox, bear_keeper, fool, lycan, scapegoat, raven, double, wolf_cub, alpha, framer, sorcerer, white_wolf, piper, arsonist, executioner, survivor
if_borrowed:
  lycan: {name: stowaway, say: [lycan, miller]}
  wolf_cub: {name: powder monkey, say: [wolf cub]}
  alpha: {name: ringleader, say: [alpha]}
  white_wolf: {name: turncoat, say: [white wolf]}
  sorcerer: {name: spy, say: [sorcerer]}
  fox: {name: rat catcher, say: [fox]}
  coachman: {name: ferryman, say: [coachman, bus driver]}

teams:
  town: crew

respell:
  kraken: krahken

music: shanty

cast:
  the cook: {thing: a ladle, home: the galley, gone: The food improves at once.}
  the lookout: {thing: a spyglass, home: the crow's nest, gone: Never saw it coming.}
  the navigator: {thing: an upside down map, home: the chart room, gone: You are no more lost than before.}
  the gunner: {thing: a cannonball, home: the gun deck, gone: Fired.}
  the carpenter: {thing: a spare leg, home: the workshop, gone: And that leak is getting louder.}
  the sail maker: {thing: a long needle, home: the sail locker, gone: All sewn up.}
  the deck swabber: {thing: a mop, home: the poop deck, gone: All washed up.}
  the fiddler: {thing: a damp fiddle, home: the fore deck, gone: No more shanties. There is some cheering.}
  the uninvited guest: {thing: a stolen biscuit, home: the apple barrel, gone: Never officially here.}
  the bosun: {thing: a whistle, home: the main mast, gone: Nobody will shout at you now.}
  the rum keeper: {thing: a small key, home: the rum store, gone: The key has gone too. There is real grief.}
  the trap setter: {thing: a piece of cheese, home: the bilge, gone: The rats are now a majority.}
  the tattooist: {thing: a pot of ink, home: the lower deck, gone: One mermaid will never have a tail.}
  the barber: {thing: a rusty razor, home: the wash tub, gone: "A close shave, and then a closer one."}
  the flag maker: {thing: a spare skull, home: the stern, gone: "The flag flies at half mast, unfinished."}
  the knot expert: {thing: a tangle, home: the rigging, gone: At a loose end.}
  the treasurer: {thing: a bag of doubloons, home: the strong room, gone: Everybody's share goes up.}
  the diver: {thing: a pearl, home: the anchor chain, gone: Down for longer than usual.}
  the passenger: {thing: a return ticket, home: the best cabin, gone: This was meant to be a cruise.}
  the plank polisher: {thing: a tin of wax, home: the plank, gone: It was beautifully smooth.}

plots:
  treasure:
    opening: You have a map, with a big red cross on it. The fewer who get there, the bigger the shares.
    turns:
      - Somebody has been doing long division on the mast.
      - The cross on the map comes off. It was jam. There is another one underneath.
      - Land is near. Somebody has packed only two shovels.
    endings:
      town: "[sound coins] You dig up the chest, and share it fairly. Nobody has ever heard of such a thing."
      gang: "{the gang} {gang|digs|dig} up the chest. Inside is another map."
      maniac: The treasure lies there still. {the maniac} has no pockets.
  becalmed:
    opening: The wind has dropped, and the sea is like soup. There are nine biscuits left, and everyone can count.
    turns:
      - You try blowing on the sails. It passes the time.
      - A biscuit is missing. The weevils are questioned.
      - Somebody has started calling the anchor, mother.
    endings:
      town: "[sound wind] A breeze at last! You sail home, and never speak of the biscuits."
      gang: "{the gang} {gang|gets|get} out the oars. There were oars all along."
      maniac: "{the place} moves at last. Downwards."
  navy:
    opening: "[sound shot] The navy is on your tail. Somebody aboard has been waving to them."
    turns:
      - You throw the piano overboard, to go faster. Nobody knew there was a piano.
      - The navy is so close, you can smell the soap.
      - You paint a new name on the stern. It says, Not Pirates.
    endings:
      town: The navy reads the new name, salutes, and sails on.
      gang: "{the gang} {gang|sells|sell} the rest of you to the navy, for a medal."
      maniac: The navy finds one hat, and a very large burp.

lines:
  game.welcome: Ahoy, and welcome aboard. We are forty days from land, and there is mutiny in the air.
  game.rematch: A new voyage, then. Stay where you are.
  lesson.idea: >
    Here is how it goes. Each of you gets a secret role. Most of you are loyal {citizen.plural}.
    But some want {the place} for themselves, and they will lie about it. [pause]
    At night, with eyes shut, they throw someone overboard.
    By day you all talk, and vote to leave a suspect on a desert island.
  teach.gang: "{count} of you are {mafia.plural}. They know each other, and each night they throw one of you overboard."
  teach.lone_gang: One of you is {the boss}, who plots a mutiny, and each night throws one of you overboard.
  teach.leader: Their leader is {the role}, and she has the last say.
  teach.strike.maniac: "{the role} rises each night, and drags one player under."
  teach.protect.doctor: "{the role} sits up with one player each night, and keeps them alive."
  teach.check.commissioner: "{the role} searches one player's sea chest each night, and learns whether they are loyal."
  teach.shield.parrot: "{the role} lands on one player's shoulder each night. It is bad luck to vote against that player, so next day nobody may."
  teach.town_wins: "{the town} {town|wins|win} when every enemy is off {the place}."

  night.falls:
    - The lanterns go out, one by one. Close your eyes. [pause 2]
    - Eight bells. Into your hammocks, and close your eyes. [pause 2]
    - Fog rolls over the deck. Eyes shut, all hands. [pause 2]
    - The sun sinks, and {the place} creaks in the dark. Close your eyes. [pause 2]
    - The stars come out, and the rats come up. Close your eyes. [pause 2]
    - "[sound wind] The rigging starts to moan. Close your eyes. [pause 2]"
    - "[if wrong_vote] Far astern, {voted_out} is still waving. Close your eyes. [pause 2]"
    - "[if few_left] There are hammocks to spare now. Close your eyes. [pause 2]"
  meet.gang: "{gang}, open your eyes, and see who is in the plot. Not a whisper."
  meet.alone: "{boss}, open your eyes. You plot alone. Look them over."
  wake.gang:
    - "{gang}, wake up. Choose who goes over the side."
    - "{gang}, open your eyes. Choose who swims tonight."
    - Barefoot now, {gang}. Wake up, and pick a hammock.
  sleep.gang:
    - "{gang}, close your eyes. [pause 1]"
    - Back to your hammocks, {gang}. Eyes shut. [pause 1]
    - "{gang}, close your eyes, and snore. [pause 1]"
  wake.strike.maniac:
    - Something stirs below. {role}, wake up, and choose your supper.
    - "{role}, open your eyes. Choose someone to drag under."
    - The water boils. {role}, wake up, and pick someone off the rail.
  wake.check.commissioner:
    - "{role}, wake up. Choose a sea chest to search."
    - "{role}, open your eyes. Check someone you doubt."
    - Time for your rounds, {role}. Wake up, and choose someone to check.
  wake.protect.doctor:
    - "{role}, wake up. Choose someone to sit up with."
    - "{role}, open your eyes. Throw one player a lifeline."
    - Bring your bag, {role}. Wake up, and choose someone to save.
  wake.shield.parrot:
    - "{role}, wake up. Choose a shoulder to land on."
    - Pieces of eight! {role}, wake up, and choose someone to save from the vote.
    - "{role}, open your eyes. Pick a shoulder for tomorrow."

  day.breaks:
    - All hands on deck! Open your eyes.
    - The sun is up, and so are the gulls. Open your eyes.
    - Show a leg! It is morning. Everyone, wake up.
    - The fog lifts. Open your eyes, and count heads.
  dawn.first: A calm night, and all hands are here. But somebody has been sharpening a knife.
  dawn.gang_struck:
    - At midnight there was a splash. {the gang} had come for {player}.
    - One hammock swings empty. {the gang} took {player}.
    - A hat is floating far astern. {the gang} threw {player} overboard.
    - "[sound splash] That was {player}. {the gang} {gang|says|say} it was a big fish."
    - "{the gang} took {player} for a short walk, on a narrow board."
    - You find only {player.thing} at {player.home}. {the gang} came for {player}.
    - "[if accused_before] {player} escaped the island, but not {the gang}."
  dawn.struck.maniac:
    - There is slime on the rail. {the role} has taken {player}.
    - A long arm came up from the sea. {the role} got {player}.
    - Only the boots are left. {the role} came for {player}.
  dawn.gang_came:
    - In the night, {the gang} dragged one of you to the rail.
    - "{the gang} crept up on a hammock last night."
    - At midnight, {the gang} came with a sack and a rope.
  dawn.came.maniac:
    - "{the role} wrapped an arm round one of you."
    - In the night, {the role} reached through a porthole.
    - "{the role} came up hungry."
  dawn.scared.commissioner:
    - But {the role} came by with a lantern, and that was the end of that.
    - But {the role} was there, with a pistol in each hand.
    - But one roar from {the role}, and the deck was empty.
  dawn.saved.doctor:
    - But {the role} threw a rope, just in time.
    - But {the role} fished the poor soul out.
    - But {the role} was near, with a needle and a bottle of rum.
  dawn.shield.parrot:
    - "{the role} landed on {player} last night."
    - "{the role} spent the night with {player}."
    - Feathers everywhere. {the role} chose {player}.
  dawn.no_shield.parrot:
    - "{the role} stays up the mast today."
    - Nobody has {the role} today.
  dawn.nobody:
    - All hands are still aboard.
    - Every hammock is full this morning.
    - The sea goes hungry. You are all still here.
  dawn.mourned:
    - Hats off for {player}, who is out of the game.
    - You sail on without {player}.
    - "{player} is out, and belongs to the sea."
    - "{player}, {player.part}, is out. {player.gone}"
    - You sail on without {player.part}, {player}. {player.gone}
  dawn.several:
    - A black night. You sail on without {players}.
    - Hats off for {players}, who are out of the game.

  day.recall:
    - "[if wrong_vote] A bottle floats by, from {voted_out}. The note is one word long."
    - "[if wrong_vote] You marooned {voted_out}, a loyal hand. Who rowed the boat so cheerfully?"
    - "[if right_vote] {voted_out} is plotting with the crabs now. Who shared that watch?"
    - "[if no_vote] {let_off} is still aboard. Who spoke up for that?"
    - Why did {taken} have to swim? Think on it.
  talk.discussion:
    - Gather at the mast. You have {time} to find a traitor.
    - Who has wet boots this morning? You have {time} to talk.
    - There is an island ahead, with room for one. You have {time} to talk it over.
  vote.nominate:
    - Who belongs on that island? Name one player, or say "nobody".
    - Who gets the black spot? Give me one player, or say "nobody".
    - Time to accuse. Name one shipmate, or say "nobody".
  vote.hands:
    - Hands up to maroon {player}. [pause 1.5] How many?
    - Who would put {player} ashore? [pause 1.5] How many hands?
    - All those against {player}, hands up. [pause 1.5] How many?
  talk.defence_brief:
    - "{player}, talk your way off that island."
    - Speak up, {player}. The boat is ready.
    - "{player}, spin us your yarn."
  spared.innocent:
    - The boat stays on its ropes. Nobody leaves today.
    - Pardoned. All hands sail on.
    - The island slips astern, and everyone stays aboard.
  card.shown.citizen:
    - "{player} was {a role}, loyal to the last biscuit."
    - "{player} was {a role}, and the only one who could cook."
    - "{player} was just {a role}, who never learned to swim."
    - "[if by_vote] [sound trombone] {player} was {a role}. It is too late to turn round."
    - "{player} was {a role}, who only came for the fresh air."
  card.shown.mafia:
    - "{player} was {a role}, with a new flag folded in one boot."
    - "{player} was {a role}. Good riddance."
    - "{player} was {a role}, and had already spent the treasure."
  vote.out:
    - "{player} is {executed}, with one biscuit and a nice view."
    - Lower the boat. {player} is {executed}.
    - "{player} is {executed}. Wave goodbye, everyone."
    - "{player}, {player.part}, is {executed}. {player.gone}"
    - "{player} is {executed}, with {player.thing} for company."
  spared.tie:
    - It is a tie, and the island slips by. Nobody leaves today.
    - You can't agree, so everyone stays aboard.
  spared.no_nominee:
    - Nobody is accused. You all sail on.
    - No black spot today, so there is no vote.

  end.win.town: "[pause 1] Land ho! The last enemy is gone, and the treasure is yours. {the team} {team|wins|win}!"
  end.win.mafia: "[pause 1] A new flag goes up the mast. {the place} is taken, and {the team} {team|wins|win}!"
  end.win.maniac: "[pause 1] One last arm curls round the mast, and down goes {the place}. {the team} {team|wins|win}!"
  end.draw: "[pause 1] {the place} drifts on, with nobody at the wheel. The game is a draw."
  end.stalemate: "[pause 1] No wind, and nobody has left for days. The game is a draw."
  recap.opens: Here is the true log of the voyage.
  end.farewell: And there the log ends. Fair winds, everyone.
  surprise.short:
    - "[sound thunder] Surprise! A squall is coming, so today is short. Talk fast."
    - "[sound splash] Surprise! We have sprung a leak, so today is short."
  surprise.silent:
    - "[sound bell] Surprise! An enemy is passing in the fog. Until the vote, only point and mime."
    - "[sound splash] Surprise! The kraken is asleep below us. Until the vote, only point and mime."
  surprise.no_vote: "[sound wind] Surprise! There is no island in sight. You may talk, but there is no vote today."
  surprise.two_votes: "[sound drumroll] Surprise! Two islands ahead. Today there are two votes, one after the other."
