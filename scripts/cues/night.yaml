# The night and its dawn.
night.falls:
  when: Each night begins.
  repeats: yes
night.drum:
  when: The first two nights, after night falls.
night.again:
  when: A night that was broken off is called again.
night.broken:
  when: A player is removed at night.
meet.gang:
  when: "The first night: the gang meets."
  facts: {time: duration}
meet.leader:
  when: "The first night: the gang's leader shows who they are."
  facts: {role: role}
meet.alone:
  when: "The first night: a gang of one."
meet.role:
  when: "The first night: a role is called only to look."
  facts: {role: role}
wake.gang:
  when: The gang is called to choose.
  repeats: yes
wake.strike:
  when: A role that strikes alone is called.
  facts: {role: role}
  repeats: yes
wake.protect:
  when: A role that protects is called.
  facts: {role: role}
  repeats: yes
wake.check:
  when: A role that checks is called.
  facts: {role: role}
  repeats: yes
wake.shield:
  when: A role that shields from the vote is called.
  facts: {role: role}
  repeats: yes
sleep.gang:
  when: The gang's call ends.
  repeats: yes
sleep.role:
  when: A role's call ends.
  facts: {role: role}
  repeats: yes
limit.not_self:
  when: A protector may not choose themselves.
limit.no_repeat:
  when: A protector must change players.
  repeats: yes
limit.marker:
  when: The gang must avoid the marker.
limit.last_say:
  when: Who decides for the gang.
  facts: {role: role}
how.marker:
  when: "Cards: how a marker is used."
how.peek:
  when: "Cards: how a check is made."
how.look:
  when: "Cards: how a check is made with look cards."
how.host:
  when: "With a host: how a choice is made."
how.host_check:
  when: "With a host: how a check is made."
how.keys:
  when: "Keypad: how a choice is made."
how.marker_and_keys:
  when: "Keypad: how a marker is used."
shot.begins:
  when: The blind shot begins.
  repeats: yes
shot.leader:
  when: "The blind shot: the leader's call."
shot.first:
  when: "The blind shot: the first member clockwise from the leader."
shot.second:
  when: "The blind shot: the second member."
shot.next:
  when: "The blind shot: any further member."
shot.ends:
  when: "The blind shot: a shooter's call ends."
  repeats: yes
key.choose:
  when: "Keypad: asks for the choice."
  private: yes
key.last_say:
  when: "Keypad: who decides for the gang tonight."
  facts: {player: player}
  private: yes
key.taken:
  when: "Keypad: the choice was taken."
  facts: {player: player}
  private: yes
key.nobody:
  when: "Keypad: nobody was chosen."
  private: yes
key.forbidden:
  when: "Keypad: the choice is not allowed."
  facts: {choices: choices}
  private: yes
key.not_yet:
  when: "Keypad: a stand-in is called while their role is still in."
  facts: {role: role}
  private: yes
check.yes:
  when: "Keypad: a check finds what it looks for."
  facts: {player: player, role: role}
  private: yes
check.no:
  when: "Keypad: a check finds nothing."
  facts: {player: player, role: role}
  private: yes
day.breaks:
  when: Each night ends.
  repeats: yes
confirm.victims:
  when: Reads back who leaves after a night.
  facts: {players: players}
  repeats: yes
host.done:
  when: "With a host: a reminder to end a call."
host.cover:
  when: "With a host: asks whom a protecting or shielding role chose."
  facts: {role: role}
dawn.first:
  when: The morning after the introductions.
dawn.gang_struck:
  when: "Dawn's clues: the gang's victim."
  facts: {player: player}
  repeats: yes
dawn.struck:
  when: "Dawn's clues: a lone striker's victim."
  facts: {role: role, player: player}
  repeats: yes
dawn.gang_came:
  when: "Dawn's clues: the gang tried, and was stopped."
  repeats: yes
dawn.came:
  when: "Dawn's clues: a lone striker tried, and was stopped."
  facts: {role: role}
  repeats: yes
dawn.scared:
  when: "Dawn's clues: an attack was scared off."
  facts: {role: role}
  repeats: yes
dawn.saved:
  when: "Dawn's clues: the victim was protected."
  facts: {role: role}
  repeats: yes
dawn.protect:
  when: The morning says who was protected.
  facts: {role: role, player: player}
  repeats: yes
dawn.no_protect:
  when: The morning says that nobody was protected.
  facts: {role: role}
dawn.shield:
  when: The morning says who can't be voted on.
  facts: {role: role, player: player}
  repeats: yes
dawn.no_shield:
  when: The morning says that nobody is shielded.
  facts: {role: role}
dawn.nobody:
  when: Nobody left in the night.
  repeats: yes
dawn.one:
  when: One victim, where dawn gives no clues.
  facts: {player: player}
  repeats: yes
dawn.mourned:
  when: One victim, already named by dawn's clues.
  facts: {player: player}
  repeats: yes
dawn.several:
  when: Several victims.
  facts: {players: players, count: number}
  repeats: yes
dawn.marker:
  when: After the morning says who was guarded, where a marker was used.
  repeats: yes
host.gone:
  when: "With a host: asks who is gone. The count is of the attackers who were called."
  facts: {count: number}
  repeats: yes
host.stopped:
  when: "With a host: asks for the clue."
  facts: {role: role}
