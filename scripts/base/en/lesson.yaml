# Before the first night: the lesson, the props and the deal.
words:
  place: town
  victim: target
  executed: voted out
  killed: taken

lines:
  game.welcome: Welcome. I am your narrator, so everybody gets to play.
  game.rematch: A new game, then. Keep your seats.
  lesson.first_time: Is this anyone's first time?
  lesson.idea: Here is the idea. Each of you gets a secret role. Most of you are honest, but somebody is not, and will lie about it. [pause] At night, all eyes are shut, and the liars pick someone to put out of the game. By day you all talk, and vote out whoever you suspect.
  props.marker: Put a marker in the middle. A spoon will do.
  props.ready: Say "ready" when that is set up. There is no hurry.
  props.host: One extra person is the host, and takes no card. Host, your eyes stay open at night. Say "done" when each role has pointed, and remember what you saw.
  props.keypad: Put the screen and the keys in the middle, where everyone can reach them.
  props.pad: Put the number pad in the middle, where everyone can reach it and see the light.
  seats.brief: Number yourselves from 1 to {count}, clockwise.
  seats.hand: "{player}. [pause 1]"
  seats.by_name: Please sit in this order, clockwise.
  seats.name: "{player} is number {player.seat}. [pause 0.5]"
  seats.remember: Remember your number. It is how we name a player.
  teach.gang: "{count} of you are {the gang}. They know each other, and each night they put one player out."
  teach.lone_gang: One of you plays {the gang}, all alone, and each night puts one player out.
  teach.leader: One of them is {the role}, who has the last say.
  teach.blind: They meet only on the first night. After that, each shoots alone. They hit only if they all choose the same player.
  teach.strike: "{the role} puts one player out each night, too."
  teach.protect: "{the role} keeps one player safe each night."
  teach.no_repeat: It can't be the same player two nights running.
  teach.check: "{the role} checks one player each night, and learns the truth about them."
  teach.scare: That visit also scares off anyone who attacks that player.
  teach.shield: "{the role} picks one player each night. The next day, nobody may vote against that player."
  teach.heir: "{the role} takes over once {the other} has left."
  teach.disguise: To anyone who checks, {the role} looks like {a other}.
  teach.loner: "{the role} is on nobody's side, and wins by outlasting you all."
  teach.plain: Everyone else is {a role}, and sleeps through the night.
  teach.discussion: By day you all talk, and then vote one player out. Whoever is out stays silent.
  teach.turns: By day you speak in turn, and then vote one player out. Whoever is out stays silent.
  teach.speeches: By day you speak in turn, and may nominate one player each. Then you vote. Whoever is out stays silent.
  teach.town_wins: The honest side wins when every enemy is out.
  teach.majority: "{the gang} {gang|wins|win} by outnumbering everyone else."
  teach.half: "{the gang} {gang|wins|win} by making up half of the players left."
  lesson.rehearse: Shall we try a practice night, with eyes open?
  lesson.commands: Two more things. While eyes are shut, never answer me aloud. By day, wait for my chime, and let one of you answer, in a word or two. [pause] If I get it wrong, say "narrator, undo". If you are lost, say "narrator, help".
  rehearsal.begins: This is only pretend, so everyone may watch. Nobody has a role yet. Just act it out.
  rehearsal.gang: "{player}, pretend to be one of {the gang}, and choose a player."
  rehearsal.role: "{player}, pretend to be {the role}, and choose a player."
  rehearsal.host: Host, this is when you would say "done". Try it now.
  rehearsal.keys: "{player}, pretend that I have woken you, and choose a player."
  rehearsal.keyed: You chose {player}. In a real night, I say nothing.
  rehearsal.not_keyed: You chose nobody, which is always allowed.
  rehearsal.screen: If I have an answer for you, it shows on the screen, and is wiped before anyone else wakes.
  light.yes: Watch the light. After a check, one long glow means yes, you have found one.
  light.no: Two blinks mean no.
  light.taken: One blink means that I have your choice.
  light.forbidden: A flicker means that you can't choose that.
  light.shown: Watch the light.
  deck.take: Now take {count} playing cards from the pack.
  deck.one: For {the role}, {role.card}. [pause 1]
  deck.several: For each of the {count} {role.plural}, {role.card}. [pause 1]
  deck.ready: Say "repeat" to hear that again, or "ready" when you have the cards.
  deck.same: Gather the same cards.
  deal.cards: Shuffle them, and deal one each. Look in secret, and lay yours face down in the middle.
  deal.look_cards: Now everyone takes two spare cards, one red and one black. Black is for every {roles}. Red is for everyone else. Lay yours face down in front of you. That is your look card. Discard the other, face down.
  deal.host_looks: Host, take a secret look at every card.
  deal.drawn: Shuffle them, and deal one each. Look at yours in secret, and keep it hidden.
  deal.ready: Say "ready" when everyone knows their role.
  deal.screen_ready: I will show each of you your role on the screen, while all other eyes are shut. Say "ready" to begin.
  deal.screen: Everyone, close your eyes. [pause 2]
  deal.look:
    - "{player}, open your eyes."
    - "{player}, open your eyes, and look."
    - Now {player}. Open your eyes.
  deal.role: You are {a role}. This is for {player} only.
  deal.looked:
    - Close your eyes. [pause 1]
    - Now close your eyes. [pause 1]
    - Close your eyes again. [pause 1]
  roll.begins: First I must learn who is who. When I call your role, key in your own seat number, and press Enter.
  roll.one: "{role}, open your eyes, and key in your own seat."
  roll.several: "{role.plural}, open your eyes. One of you, key in your own seat."
  roll.next: Now the next of you.
  roll.sleep:
    - Close your eyes. [pause 1]
    - Now close your eyes. [pause 1]
    - Close your eyes again. [pause 1]
  roll.again: Open your eyes, everyone. That did not add up, so we will do it again. Check your card and your seat number. Say "ready" when you are sure of both.
  deck.cast: "These roles are in the game: {roles}."
