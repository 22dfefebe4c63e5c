# The night and its dawn.

# Left alone, the voices say "close" and "use" with an s, and the first a of "mafia" as in "cat".
respell:
  close your: cloze your
  use the: yooz the
  use seat: yooz seat
  mafia: mahfia

lines:
  night.falls:
    - "{the place} falls asleep. Everyone, close your eyes. [pause 2]"
    - Night comes to {the place}. Everyone, close your eyes. [pause 2]
    - It is dark, and {the place} is still. Everyone, close your eyes. [pause 2]
    - The day is done. Close your eyes, all of you. [pause 2]
  night.drum: Not a word until morning. Drum on the table, to hide any sound.
  night.again: Everyone, close your eyes again. I will call the night from the start. Choices already made still stand. [pause 2]
  night.broken: Everyone, stop, and open your eyes.
  meet.gang: "{gang}, open your eyes, and see who is with you. Tonight you only look."
  meet.leader: "{role}, raise your hand."
  meet.alone: "{gang}, open your eyes. You work alone, and tonight you only look."
  meet.role: "{role}, open your eyes, and look around the table."
  wake.gang:
    - "{gang}, open your eyes, and choose {a victim}."
    - "{gang}, wake up. Choose who goes tonight."
    - "{gang}, open your eyes. Pick one player, in silence."
  wake.strike:
    - "{role}, open your eyes, and choose {a victim}."
    - "{role}, wake up. Choose who goes tonight."
    - "{role}, open your eyes. Pick one player, in silence."
  wake.protect:
    - "{role}, open your eyes, and choose someone to keep safe."
    - "{role}, wake up. Choose who needs you tonight."
    - "{role}, open your eyes. Pick one player to protect."
  wake.check:
    - "{role}, open your eyes, and choose someone to check."
    - "{role}, wake up. Check one player."
    - "{role}, open your eyes. Pick a suspect, and check."
  wake.shield:
    - "{role}, open your eyes, and choose someone to defend."
    - "{role}, wake up. Choose who is safe from the next vote."
    - "{role}, open your eyes. Pick one player to defend."
  sleep.gang:
    - "{gang}, close your eyes. [pause 1]"
    - "{gang}, go back to sleep. [pause 1]"
    - Close your eyes, {gang}. [pause 1]
  sleep.role:
    - "{role}, close your eyes. [pause 1]"
    - "{role}, go back to sleep. [pause 1]"
    - Close your eyes, {role}. [pause 1]
  limit.not_self: You may not choose yourself.
  limit.no_repeat:
    - Not the same as last night.
    - Not last night's choice.
    - Never the same twice running.
  limit.marker: You can't choose whoever has the marker.
  limit.last_say: Agree by pointing. The last say goes to {the role}, or if that player is out, to the next of you clockwise.
  how.marker: Put your marker in front of your choice.
  how.peek: Peek at their card, and put it back straight.
  how.look: Peek at their look card, and put it back. Black means guilty.
  how.host: Point at your choice. Host, say "done" when you have seen it.
  how.host_check: Point at your choice. Host, nod your head if they are guilty, or shake it if not. Then say "done", out loud.
  how.keys: Key in a seat number, and press Enter. Zero means nobody.
  how.marker_and_keys: Put the marker in front of your choice, and key in their number.
  shot.begins:
    - "{the gang} will now shoot, one at a time."
    - It is time for the shot.
    - Now the shot. Each of you wakes alone.
  shot.leader: Leader, open your eyes, and shoot.
  shot.first: First clockwise from the leader, open your eyes, and shoot.
  shot.second: Second, open your eyes, and shoot.
  shot.next: Next, open your eyes, and shoot.
  shot.ends:
    - Close your eyes. [pause 1]
    - Now close your eyes. [pause 1]
    - Go back to sleep. [pause 1]
  key.choose: Choose. Seat number, then Enter. 0 is nobody.
  key.last_say: "{player} has the last say."
  key.taken: You chose {player}.
  key.nobody: You chose nobody.
  key.forbidden: Not allowed. Choose {choices}.
  key.not_yet: Not yet. {the role} is still in the game, so you have nothing to do.
  check.yes: Yes. {player} is one you are looking for.
  check.no: No. {player} is not one you are looking for.
  day.breaks:
    - "{the place} wakes up. Eyes open, everyone."
    - Morning comes. Everyone, wake up.
    - The night is over. Eyes open, everyone.
    - It is a new day. Wake up, all of you.
  confirm.victims:
    - That puts {players} out. Is that right?
    - So we lose {players}. Have I got that?
    - Then {players} {players|is|are} out. Is that so?
  host.done: Host, say "done" when the choice is made.
  host.cover: Host, who did {the role} choose?
  dawn.first: Nothing has happened yet. But somebody here is not what they seem.
  dawn.gang_struck:
    - In the night, {the gang} came for {player}.
    - "{the gang} found {player} alone last night."
    - Last night, {the gang} caught up with {player}.
  dawn.struck:
    - "{the role} was out last night, and found {player}."
    - In the dark, {the role} came for {player}.
    - "{the role} caught up with {player}."
  dawn.gang_came:
    - In the night, {the gang} came for one of you.
    - "{the gang} went after one of you last night."
    - Last night, {the gang} closed in on somebody.
  dawn.came:
    - "{the role} went after one of you."
    - In the dark, {the role} came for somebody.
    - "{the role} closed in on one of you."
  dawn.scared:
    - But {the role} was there, and the attack was called off.
    - But {the role} came by, and scared the danger away.
    - But one look at {the role} put an end to that.
  dawn.saved:
    - But {the role} came in time.
    - But {the role} got there first.
    - But {the role} kept them safe.
  dawn.protect:
    - "{the role} guarded {player}."
    - Last night, {the role} watched over {player}.
    - "{player} was guarded by {the role}."
  dawn.no_protect: Nobody was guarded.
  dawn.shield:
    - "{the role} defends {player} today."
    - Today, {player} is defended by {the role}.
    - "{the role} stands up for {player} today."
  dawn.no_shield: Nobody is defended today.
  dawn.nobody:
    - Everyone is still here.
    - Nobody was lost last night.
    - It is a good morning. You are all still in.
  dawn.one:
    - "{player} was {killed} in the night, and is out."
    - Last night, {player} was {killed}, and is out of the game.
    - "{player} has been {killed}, and leaves the game."
  dawn.mourned:
    - "{player} is out of the game."
    - You go on without {player}.
    - That is the end of the game for {player}.
  dawn.several:
    - "{players} are out of the game."
    - You go on without {players}.
    - That is the end of the game for {players}.
  dawn.marker:
    - Put any markers back in the middle.
    - Markers go back in the middle.
    - Now clear the markers away.
  host.gone:
    - Host, who is gone? Give me only the {count|name|names}.
    - Host, who did not last the night?
    - Host, who have we lost, if anyone?
  host.stopped: Host, did {the role} stop an attack?
