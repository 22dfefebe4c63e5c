# Questions, commands and faults.
time.seconds:
  when: A length of time under a minute.
  facts: {count: number}
time.minutes:
  when: A length of time in minutes.
  facts: {count: number}
phase.setup:
  when: The display's heading before the deal.
  facts: {number: number}
  shown: yes
phase.deal:
  when: The display's heading during the deal.
  facts: {number: number}
  shown: yes
phase.night:
  when: The display's heading at night.
  facts: {number: number}
  shown: yes
phase.day:
  when: The display's heading by day.
  facts: {number: number}
  shown: yes
phase.over:
  when: The display's heading after the game.
  facts: {number: number}
  shown: yes
echo:
  when: An answer is repeated in passing.
  facts: {words: text}
confirm.heard:
  when: A near miss is read back.
  facts: {words: text}
ask.once_more:
  when: A near miss at a yes-or-no question.
ask.again:
  when: After a near miss that was wrong.
  repeats: yes
ask.remind:
  when: A reminder of the answers.
  facts: {choices: choices}
ask.remind_code:
  when: A reminder that a code is wanted.
ask.range:
  when: A run of numbers, in a reminder.
  facts: {first: number, last: number}
ask.impossible:
  when: An answer that can't be taken now.
  facts: {choices: choices}
ask.who_speaks:
  when: Somebody answers "me" or "mine".
ask.which_card:
  when: What was said of a playing card fits several roles.
  facts: {choices: choices}
ask.out:
  when: An answer names a player who has left.
  facts: {player: player}
ask.unknown:
  when: A typed line is no answer.
  facts: {choices: choices}
ask.fallback:
  when: "After two failures: yes-or-no questions begin."
ask.is_it:
  when: A yes-or-no question about one answer.
  facts: {words: text}
ask.at_most:
  when: A yes-or-no question that halves the numbers.
  facts: {number: number}
command.paused:
  when: The game is paused.
command.paused_night:
  when: The game is paused at night.
command.continued:
  when: The game goes on.
command.window_again:
  when: A night's call starts over.
command.undone:
  when: The last answer is taken back.
command.no_undo:
  when: There is nothing that can be taken back.
command.typed_only:
  when: Undo or remove was spoken, and the settings forbid that.
command.no_skip:
  when: Skip was said at a question that needs an answer.
command.take_time:
  when: More time was asked for at a question.
command.alive:
  when: Who is still in.
  facts: {players: players, count: number}
command.volume:
  when: The volume has changed.
command.help:
  when: The commands.
  facts: {choices: choices}
command.help_remove:
  when: How to remove a player.
command.not_now:
  when: A command that can't be used just now.
command.conduct:
  when: The lists of fouls and of grounds for removal.
command.play_on:
  when: A command was not confirmed.
confirm.remove:
  when: Reads back a removal.
  facts: {player: player}
confirm.foul:
  when: Reads back a fourth foul.
  facts: {player: player}
confirm.redeal:
  when: Reads back a redeal.
confirm.stop:
  when: Reads back a spoken stop.
game.saved:
  when: The game is stopped before its end.
game.resumed:
  when: A saved game goes on.
game.damaged:
  when: Part of a saved game could not be read.
game.not_saving:
  when: The game can't be written to disk.
notice.microphone_lost:
  when: The microphone has vanished.
notice.microphone_back:
  when: The microphone is back.
notice.microphone_muted:
  when: The microphone gives only silence.
notice.microphone_late:
  when: The microphone's sound keeps arriving seconds late.
notice.speaker_back:
  when: The speaker is back.
notice.no_ears:
  when: There is no microphone or no model to hear with.
notice.fallback_voice:
  when: The usual voice is missing.
notice.no_voice:
  when: No voice works at all.
  shown: yes
notice.disk_full:
  when: Speech can't be kept on disk.
notice.keys_lost:
  when: The number pad has vanished during a night.
confirm.undo:
  when: Reads back a spoken undo that would repeat a night or some timed talk.
game.never_resume:
  when: Follows game.not_saving in a game on code slips.
label.say:
  when: The display's label for what can be said.
  shown: yes
label.heard:
  when: The display's label for what was heard.
  shown: yes
label.microphone:
  when: The display's label for the microphone's meter.
  shown: yes
label.paused:
  when: On the display during a pause.
  shown: yes
game.saving_again:
  when: The disk has room again.
clock.left:
  when: The table asks how much time is left.
  facts: {time: duration}
clock.left_both:
  when: The same, with minutes and seconds to tell.
  facts: {time: duration, rest: duration}
clock.none:
  when: The table asks how much time is left, and no clock is running.
talk.go_on:
  when: A player's own turn goes on after a command.
  facts: {player: player}
ask.late:
  when: An answer comes late, while the table is talking.
ask.insist:
  when: A step that can't be undone is to be confirmed while the table is talking.
  facts: {words: text}
ask.in_full:
  when: A second near miss at a yes-or-no question.
ask.another:
  when: A yes-or-no question about whether a list of players goes on.
