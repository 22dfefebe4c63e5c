# Before the first night: the lesson, the props and the deal.
words:
  place: town
  executed: voted out
  killed: taken

lines:
  game.welcome: Welcome. I am your narrator, so everybody gets to play.
  game.rematch: A new game, then. Keep your seats.
  lesson.first_time: Is this anyone's first time?
  lesson.idea: Here is the idea. Each of you gets a secret role. Most of you are honest, but some are not, and they will lie about it. [pause] At night, with eyes shut, they pick someone to put out of the game. By day you all talk, and vote out whoever you suspect.
  props.cups: "You need {count} {count|cup|cups} that you can't see through, labelled: {roles}. Beside each cup, put slips of paper numbered 1 to {seats}, face up and jumbled."
  props.cups_why: Nobody can speak at night, so a role hides its choice under its cup.
  props.marker: Put a marker in the middle. A spoon will do.
  props.ready: Take your time, and say "ready" when that is done.
  props.host: One of you is the host, and takes no card. Host, your eyes stay open at night. Say "done" when each role has pointed, and remember what you saw.
  props.keypad: Put the screen and the keys in the middle, where everyone can reach them.
  props.pad: Put the number pad in the middle, where everyone can reach it and see the light.
  seats.brief: Number yourselves from 1 to {count}, clockwise.
  seats.by_hand: Now, everyone needs a number. Choose someone to be number 1, and go clockwise from there. Wave when I call you.
  seats.hand: "{player}. [pause 1]"
  seats.by_name: Please sit in this order, clockwise.
  seats.name: "{player} is number {player.seat}. [pause 0.5]"
  seats.remember: Remember your number, and your neighbours'.
  teach.gang: "{count} of you are {the gang}. They know each other, and each night they choose one victim."
  teach.lone_gang: One of you works for {the gang}, and each night chooses one victim.
  teach.leader: One of them is {the role}, who has the last say.
  teach.blind: They meet only on the first night. After that each shoots alone, and they hit only if they all choose the same player.
  teach.strike: "{the role} picks a victim each night, too."
  teach.protect: "{the role} keeps one player safe each night."
  teach.no_repeat: It can't be the same player two nights running.
  teach.check: "{the role} learns the truth about one player each night."
  teach.scare: That visit also scares off any attacker.
  teach.shield: "{the role} picks one player each night, who can't be voted on the next day."
  teach.heir: "{the role} takes over once {the other} has left."
  teach.disguise: To anyone who checks, {the role} looks like {a other}.
  teach.loner: "{the role} is on nobody's side, and wins by outlasting you all."
  teach.plain: Everyone else is {a role}, and sleeps through the night.
  teach.discussion: By day you all talk, and then you vote. Whoever is out stays silent.
  teach.turns: By day you speak in turn, and then you vote. Whoever is out stays silent.
  teach.speeches: By day you speak in turn, and may nominate one player each. Then you vote. Whoever is out stays silent.
  teach.town_wins: The honest side wins when every enemy is out.
  teach.majority: If more than half of those left belong to {the gang}, the honest side has lost.
  teach.half: If half of those left belong to {the gang}, the honest side has lost.
  lesson.rehearse: Shall we practise one night, with eyes open?
  lesson.commands: When you hear my chime, one of you answers, in a word or two. If I get it wrong, say "narrator, undo". For anything else, say "narrator, help".
  rehearsal.begins: This is only pretend, so everyone may watch.
  rehearsal.gang: "{player}, pretend to be one of {the gang}, and pick a victim."
  rehearsal.role: "{player}, pretend to be {the role}, and pick a player."
  rehearsal.dawn: Now it is morning, and anyone may lift a cup.
  rehearsal.tidy: That is all there is to it. Put the slips back beside their cups.
  rehearsal.host: Host, this is when you would say "done". Try it now.
  rehearsal.keys: "{player}, pretend that I have woken you, and pick a player."
  rehearsal.keyed: You chose {player}. In a real night, I say nothing.
  rehearsal.not_keyed: You chose nobody, which is always allowed.
  rehearsal.screen: If I have an answer for you, it shows on the screen, and is wiped before anyone else wakes.
  light.yes: Watch the light. One long glow means that a check has found who it was looking for.
  light.no: Two blinks mean that it has not.
  light.taken: One blink means that I have your choice.
  light.forbidden: A flicker means that you can't choose that.
  light.shown: Watch the light.
  deck.take: Take {count} playing cards from the pack.
  deck.one: For {the role}, {role.card}. [pause 1]
  deck.several: For each of the {count} {role.plural}, {role.card}. [pause 1]
  deck.ready: Say "ready" when you have them, or "repeat" to hear that again.
  deck.same: Gather the same cards.
  deal.cards: Shuffle, and deal one each. Look at yours in secret. Then lay it face down in the middle, in seat order.
  deal.look_cards: "Everyone also takes one red card and one black. These roles choose the black one: {roles}. Everyone else chooses red. Lay it face down in front of you as your look card, and discard the other face down."
  deal.host_looks: Host, take a secret look at every card.
  deal.drawn: Shuffle, and deal one each. Look at yours in secret, and keep it hidden.
  deal.ready: Say "ready" when everyone knows their role.
  deal.screen_ready: I will show each of you your role on the screen, while the others' eyes are shut. Say "ready" to begin.
  deal.screen: Everyone, close your eyes. [pause 2]
  deal.look:
    - "{player}, look."
    - "{player}, open your eyes."
    - Your turn, {player}.
  deal.role: "{player}, your role is: {role}."
  deal.looked:
    - Eyes shut. [pause 1]
    - Close your eyes. [pause 1]
  roll.begins: First I must learn who is who. When I call your role, key in your own seat number, and press Enter.
  roll.one: "{role}, wake up, and key in your seat."
  roll.several: "{role.plural}, wake up. One of you, key in your seat."
  roll.next: Now the next of you.
  roll.sleep:
    - Close your eyes. [pause 1]
    - Back to sleep. [pause 1]
  roll.again: Open your eyes, everyone. That did not add up, so we will do it again. Check your card and your seat number, and say "ready".
