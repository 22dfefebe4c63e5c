# Questions, commands and faults.
lines:
  time.seconds: "{count} {count|second|seconds}"
  time.minutes: "{count} {count|minute|minutes}"
  phase.setup: Getting ready
  phase.deal: The deal
  phase.night: Night {number}
  phase.day: Day {number}
  phase.over: Game over
  echo: "{words}."
  confirm.heard: Was that {words}?
  ask.once_more: Was that a yes or a no? Once more, please.
  ask.again:
    - Sorry. Please tell me once more.
    - My mistake. Once more, please.
    - Then I misheard. What was it?
  ask.remind: Say {choices}, please.
  ask.remind_code: Say the two digits.
  ask.range: "{first} to {last}"
  ask.impossible: That one isn't possible now. Say {choices}, please.
  ask.who_speaks: "I can't tell who is speaking: say your name or number."
  ask.which_card: That could be {choices}. Which card is it?
  ask.out: "{player} is already out."
  ask.unknown: I don't know that one. Type {choices}.
  ask.fallback: I'm not catching it, so let's do it by yes and no.
  ask.is_it: Is it {words}?
  ask.at_most: Is it a number, {number} or lower?
  command.paused: Paused. Say "narrator, continue" when you are ready.
  command.paused_night: Paused. Everyone keep your eyes shut, until someone says "narrator, continue".
  command.continued: On we go.
  command.window_again: Everyone, close your eyes. I will make that call again. [pause 2]
  command.undone: I have taken that back.
  command.no_undo: I can't go back any further.
  command.typed_only: At this table, that command must be typed.
  command.no_skip: I need an answer to this one.
  command.take_time: Take your time.
  command.alive: "{count} {count|is|are} still in: {players}."
  command.volume: Is this better?
  command.help: Say "narrator", and then {choices}.
  command.help_remove: If someone has to go home, say "narrator, remove", and their number.
  command.not_now: That can't be done just now.
  command.conduct: These are fouls. Saying "honestly", or "I swear". Speaking out of turn, or past your time. Noise or movement at night. A late mask. Distracting gestures, or other unfair play. The third foul costs a speech, and the fourth removes you. [pause] These remove you at once. Oaths, bets, or appeals to religion. Insults or obscenity. Peeking. Signalling to a checking role at night. Lifting a voting hand early. Protesting before the end.
  command.play_on: Then we play on.
  confirm.remove: Remove {player} from the game. Is that right?
  confirm.foul: A fourth foul would remove {player}. Is that right?
  confirm.redeal: Give up this game, and deal a new one?
  confirm.stop: Shall I save the game, and stop?
  game.saved: The game is saved. We can go on whenever you like.
  game.resumed: Welcome back. We go on from where we stopped.
  game.damaged: Part of the saved game was damaged, so I may ask some things again.
  game.not_saving: I can't save the game, because the disk is full or locked. We can play on, but a power cut would lose it.
  notice.microphone_lost: I have lost my microphone. I will wait while you plug it back in.
  notice.microphone_back: I can hear you again.
  notice.microphone_muted: My microphone seems to be muted. Please check its button.
  notice.microphone_late: I'm hearing you a few seconds late, because this computer is busy. Please answer once and wait for me.
  notice.speaker_back: I lost my speaker for a moment. I am back.
  notice.no_ears: I can't hear you, so please type your answers. To mend that, plug in a microphone, and run "narrator setup" once, with a network.
  notice.fallback_voice: This is my spare voice. For my usual one, run "narrator setup" once, with a network.
  notice.no_voice: I have no voice that works. Run "narrator doctor" to see why.
  notice.disk_full: My disk is full or locked, so I may be slower to speak.
  notice.keys_lost: I have lost the number pad. Keep your eyes shut while one of you plugs it back in.
  confirm.undo: The last answer was a while ago, and we would play everything since then again. Shall I go back?
  game.never_resume: If that happens, start a new game. Going on from the save would use a row of your slips twice.
  label.say: Say
  label.heard: Heard
  label.microphone: Mic
  label.paused: paused
  game.saving_again: The disk has room again, and the whole game is saved.
  clock.left: You have {time} left.
  clock.left_both: You have {time} and {rest} left.
  clock.none: No clock is running just now.
  talk.go_on: "{player}, go on."
  ask.late: If that was for me, say "narrator" first.
  ask.insist: "To go ahead, say: {words}."
  ask.in_full: A few more words would help. Say "yes, that's right", or "no, that's wrong".
  ask.another: Is there anyone else?
