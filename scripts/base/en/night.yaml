# The night and its dawn.
lines:
  night.falls:
    - "{the place} falls asleep. Close your eyes. [pause 2]"
    - Night comes to {the place}. Eyes shut, everyone. [pause 2]
    - It is night again in {the place}. Close your eyes. [pause 2]
  night.drum: Drum softly on the table, so that nobody hears who moves.
  night.again: Close your eyes again. I will call the night from the start. Choices already made still stand. [pause 2]
  night.broken: Everyone, stop, and open your eyes.
  meet.gang: "{gang}, open your eyes, and see who is with you. Not a sound."
  meet.leader: "{role}, raise your hand."
  meet.alone: "{gang}, open your eyes. You work alone. Look around, and make your plans."
  meet.role: "{role}, wake up, and look at the table."
  wake.gang:
    - "{gang}, wake up, and choose a victim."
    - "{gang}, open your eyes. Who will it be?"
    - "{gang}, wake up. Pick tonight's victim."
  wake.strike:
    - "{role}, wake up, and choose a victim."
    - "{role}, open your eyes. Who will it be?"
    - "{role}, wake up. Pick tonight's victim."
  wake.protect:
    - "{role}, wake up, and choose someone to keep safe."
    - "{role}, open your eyes. Who needs you tonight?"
    - "{role}, wake up. Who will you protect?"
  wake.check:
    - "{role}, wake up, and choose someone to check."
    - "{role}, open your eyes. Who do you suspect?"
    - "{role}, wake up. Who will you check tonight?"
  wake.shield:
    - "{role}, wake up. Who will be safe from tomorrow's vote?"
    - "{role}, open your eyes, and choose someone to defend."
  sleep.gang:
    - "{gang}, close your eyes. [pause 1]"
    - "{gang}, go back to sleep. [pause 1]"
    - Eyes shut, {gang}. [pause 1]
  sleep.role:
    - "{role}, close your eyes. [pause 1]"
    - "{role}, go back to sleep. [pause 1]"
    - Eyes shut, {role}. [pause 1]
  limit.not_self: You may not choose yourself.
  limit.no_repeat:
    - Not the same as last night.
    - Someone new, please.
  limit.marker: Not the player with the marker.
  limit.last_say: Agree by pointing. The last say goes to {the role}, or else to the next of you clockwise.
  how.cup: Put that player's number under your cup.
  how.marker: Put the marker in front of that player.
  how.peek: Peek at that player's card, and put it back.
  how.peek_and_cup: Peek at that player's card, and put their number under your cup.
  how.look: Peek at that player's look card. Black means guilty.
  how.look_and_cup: Peek at that player's look card, and put their number under your cup. Black means guilty.
  how.host: Point, so that the host can see. Host, then say "done".
  how.host_check: Point at that player. Host, nod for guilty, or shake your head. Then say "done".
  how.keys: Key in the seat number, and press Enter. Zero means nobody.
  how.marker_and_keys: Put the marker in front of them, and key in their number.
  shot.begins:
    - "{gang} will now shoot, one at a time."
    - It is time for the shot.
  shot.leader: The leader wakes, and shoots.
  shot.first: The first clockwise from the leader wakes, and shoots.
  shot.second: The second wakes, and shoots.
  shot.next: The next wakes, and shoots.
  shot.ends:
    - Eyes shut. [pause 1]
    - Sleep. [pause 1]
  key.choose: Seat number, then Enter. 0 is nobody.
  key.last_say: "{player} has the last say."
  key.taken: You chose {player}.
  key.nobody: You chose nobody.
  key.forbidden: That is not allowed. Choose {choices}.
  key.not_yet: "{the role} is still in the game. There is nothing for you to do yet."
  check.yes: Yes. {player} is one you are looking for.
  check.no: No. {player} is not one you are looking for.
  day.breaks:
    - "{the place} wakes up. Open your eyes."
    - Morning comes. Open your eyes, everyone.
    - The night is over. Everyone, wake up.
  cups.gang:
    - Lift the cup of {the gang}. What number is there, or is it empty?
    - What number is under the cup of {the gang}?
  cups.role:
    - And under the cup of {the role}?
    - Now the cup of {the role}. What number?
  cups.marker:
    - Who has the marker?
    - Where is the marker?
  cups.again: Sorry. Once more, then.
  cups.tidy: Every morning, tip the slips back into their piles, without reading the rest.
  confirm.victims:
    - That puts {players} out. Is that right?
    - So we lose {players}. Yes or no?
  host.offer: "{player}, would you like to watch the nights as my host? Then nobody needs the cups."
  host.takes_over: Then take a secret look at every card. At night, keep your eyes open, and remember who points where. Say "ready" when you have looked.
  host.done: Host, say "done" when the choice is made.
  host.cover: Host, who did {the role} choose?
  host.gang:
    - Host, who fell to {the gang}?
    - Host, who did {the gang} get?
  host.strike:
    - And who fell to {the role}?
    - Who did {the role} get?
  host.if_saved: If {the role} protected the victim, give me no name. Just say "saved".
  host.if_scared: If {the role} visited the victim, just say "scared".
  dawn.first: Nothing has happened yet. But some of you are not what you seem.
  dawn.gang_struck:
    - In the night, {the gang} came for {player}.
    - "{the gang} found {player} alone last night."
  dawn.struck:
    - "{the role} was out too, and found {player}."
    - In the dark, {the role} came for {player}.
  dawn.gang_came:
    - In the night, {the gang} came for one of you.
    - "{the gang} picked a victim last night."
  dawn.came:
    - "{the role} went after one of you."
    - In the dark, {the role} picked a victim.
  dawn.scared:
    - But {the role} was there, and the attack was called off.
    - But {the role} came by, and scared the danger away.
  dawn.saved:
    - But {the role} came in time.
    - But {the role} got there first.
  dawn.protect:
    - "{the role} guarded {player}."
    - Last night, {the role} watched over {player}.
  dawn.no_protect: Nobody was guarded.
  dawn.shield:
    - "{the role} defends {player} today."
    - Today, {player} is defended by {the role}.
  dawn.no_shield: Nobody is defended today.
  dawn.nobody:
    - Everyone is still here.
    - Nobody was lost last night.
    - It is a good morning. You are all still in.
  dawn.one:
    - "{player} was {killed} in the night, and is out."
    - Last night, {player} was {killed}.
  dawn.mourned:
    - "{player} is out of the game."
    - You go on without {player}.
  dawn.several:
    - "{players} are out of the game."
    - You go on without {players}.
