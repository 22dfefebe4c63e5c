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

teams:
  town: crew

respell:
  kraken: krahken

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
  dawn.several:
    - A black night. You sail on without {players}.
    - Hats off for {players}, who are out of the game.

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
  card.shown.mafia:
    - "{player} was {a role}, with a new flag folded in one boot."
    - "{player} was {a role}. Good riddance."
    - "{player} was {a role}, and had already spent the treasure."
  vote.out:
    - "{player} is {executed}, with one biscuit and a nice view."
    - Lower the boat. {player} is {executed}.
    - "{player} is {executed}. Wave goodbye, everyone."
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
