# The talk, the vote and the cards turned over.
talk.discussion:
  when: The discussion begins.
  facts: {time: duration}
  repeats: yes
talk.how:
  when: "The first discussion: how to end it early."
talk.circle:
  when: A circle of turns or speeches begins.
  facts: {time: duration}
  repeats: yes
talk.how_turns:
  when: "The first circle of turns: what to say."
talk.how_speeches:
  when: "The first circle of speeches: what can be said."
talk.turn:
  when: A player's turn to speak.
  facts: {player: player, time: duration}
  repeats: yes
talk.speech:
  when: A player's speech, in which they may nominate.
  facts: {player: player, time: duration}
  repeats: yes
talk.silenced:
  when: A player with three fouls loses a speech.
  facts: {player: player, time: duration}
talk.tie_speech:
  when: A tied player's speech.
  facts: {player: player, time: duration}
talk.last_word:
  when: A leaving player's last word.
  facts: {player: player, time: duration}
speech.nominated:
  when: A nomination in a speech.
  facts: {player: player}
  repeats: yes
speech.withdrawn:
  when: A nomination is withdrawn.
  facts: {player: player}
clock.warning:
  when: A speech is nearly over.
  facts: {time: duration}
clock.closing:
  when: The discussion is nearly over.
  facts: {time: duration}
clock.up:
  when: The time to talk has run out.
  repeats: yes
clock.more:
  when: More time is given.
  facts: {time: duration}
vote.nominate:
  when: Asks for the first nomination.
  repeats: yes
vote.nominate_more:
  when: Asks for another nomination.
  repeats: yes
vote.nominees:
  when: A show of hands among the nominees begins.
  facts: {players: players}
  repeats: yes
vote.everyone:
  when: A show of hands for every player begins.
  repeats: yes
vote.shielded:
  when: Some players can't be voted on.
  facts: {players: players}
vote.how:
  when: "The first show of hands: how it works."
vote.hands:
  when: Asks for the hands against a nominee.
  facts: {player: player}
  repeats: yes
vote.rest:
  when: Unused votes go to the last nominee.
  facts: {player: player, count: number}
vote.too_many:
  when: More hands than voters.
vote.recount:
  when: The table refused the result.
vote.tied:
  when: A show of hands is tied.
  facts: {players: players}
vote.revote:
  when: A revote begins.
vote.all_leave:
  when: "The same players tied twice: may they all leave?"
  facts: {players: players}
vote.point:
  when: The vote by pointing.
  repeats: yes
vote.point_again:
  when: The revote by pointing.
vote.most:
  when: Asks who was pointed at most.
  repeats: yes
vote.restarts:
  when: A removal broke into the vote.
confirm.vote:
  when: Reads back who is voted out.
  facts: {players: players}
  repeats: yes
vote.out:
  when: A player is voted out.
  facts: {player: player}
  repeats: yes
vote.all_out:
  when: Several players are voted out.
  facts: {players: players}
spared.no_nominee:
  when: Nobody was nominated.
  repeats: yes
spared.lone_nominee:
  when: A lone nominee on the first day.
spared.no_votes:
  when: Nobody got a vote.
  repeats: yes
spared.tie:
  when: The vote ends in a tie.
  repeats: yes
spared.all_stay:
  when: The tied players all stay.
spared.cancelled:
  when: A removal cancels the day's vote.
card.ask:
  when: "Cards: asks what a leaving player's card shows."
  facts: {player: player}
  repeats: yes
card.impossible:
  when: "Cards: the deck can't hold that card."
  facts: {roles: roles}
confirm.card:
  when: "Cards: reads back a card that would end the game."
  facts: {player: player, role: role}
card.shown:
  when: A leaving player's role is announced.
  facts: {player: player, role: role}
  repeats: yes
player.removed:
  when: A player is removed.
  facts: {player: player}
foul.given:
  when: A first or second foul.
  facts: {player: player, count: number}
foul.third:
  when: A third foul.
  facts: {player: player, count: number}
foul.fourth:
  when: A fourth foul.
  facts: {player: player, count: number}
suspects.first:
  when: The first victim names suspects.
  facts: {player: player}
suspects.next:
  when: The first victim's next suspect.
  facts: {player: player}
suspects.named:
  when: The first victim's suspects are noted.
  facts: {player: player, players: players}
day.last_chance:
  when: One more idle day and night would be a draw.
speech.refused:
  when: A nomination that can't be taken.
vote.lone:
  when: A lone nominee, after the first day.
  facts: {player: player}
trial.count:
  when: "The thumbs that were told don't decide the verdict. The count makes it guilty, out of the number."
  facts: {count: number, number: number}
confirm.guilty:
  when: Reads back a guilty verdict.
  facts: {player: player}
  repeats: yes
