# The talk, the vote and the cards turned over.
lines:
  talk.discussion:
    - Who do you suspect? You have {time} to talk.
    - Talk it over. You have {time}.
    - You have {time} to find a liar.
  talk.how: To vote sooner, say "narrator, let's vote".
  talk.circle:
    - You each have {time} to speak.
    - Now you speak in turn, for {time} each.
  talk.how_turns: Say who you suspect, and why. When you have finished, say "pass".
  talk.how_speeches: In your own speech, you may say "I nominate", and a number. Say "pass" when you have finished.
  talk.turn:
    - "{player}, your turn."
    - Over to {player}.
    - "{player}, go ahead."
  talk.speech:
    - "{player} has the floor."
    - "{player}, please."
    - "{player}, go ahead."
  talk.silenced: "{player} loses this speech for three fouls, and has {time} only to nominate."
  talk.tie_speech: "{player}, you have {time}."
  talk.last_word: "{player}, you have {time} for your last word."
  speech.nominated:
    - "{player} is nominated."
    - "Noted: {player}."
  speech.withdrawn: The nomination of {player} is withdrawn.
  clock.warning: "{time}."
  clock.closing: '{time} left. For longer, say "narrator, more time".'
  clock.up:
    - Time is up.
    - Thank you.
    - That's time.
  clock.more: You have another {time}.
  vote.nominate:
    - Who should face the vote? Give me one player, or say "nobody".
    - Time to accuse. Name one player, or say "nobody".
  vote.nominate_more:
    - Anyone else?
    - Who else? Or say "that's all".
    - Any more?
  vote.nominees:
    - The vote is on {players}.
    - "Facing the vote: {players}."
  vote.everyone:
    - Time to vote. I will call each of you in turn.
    - Now we vote, on each of you in turn.
  vote.shielded: Remember, nobody may vote for {players}.
  vote.how: You may each raise a hand once only. One of you counts, and tells me the total.
  vote.hands:
    - Hands up to put out {player}. [pause 1.5] How many?
    - Who votes against {player}? [pause 1.5] How many hands?
  vote.rest: That leaves {count} {count|vote|votes} for {player}.
  vote.too_many: That is more hands than players. One vote each, please. We will count again.
  vote.recount: Then we will count again.
  vote.tied: It is a tie between {players}.
  vote.revote: We vote again, on them alone.
  vote.all_leave: The same tie again. Hands up if {players} should all leave. [pause 2] How many?
  vote.point:
    - Time to vote. On my count, point at who should go. Three. Two. One. Point! [pause 1.5]
    - Get ready to point at your suspect. Three. Two. One. Point! [pause 1.5]
  vote.point_again: Point again, but only at those who tied. Three. Two. One. Point! [pause 1.5]
  vote.most:
    - Who has the most votes? Or is it a tie?
    - Who got the most?
  vote.restarts: The vote starts over.
  confirm.vote:
    - Then {players} {players|has|have} lost the vote. Is that right?
    - So the vote goes against {players}. Yes or no?
  vote.out:
    - "{player} is {executed}."
    - It is decided. {player} is {executed}.
  vote.all_out: "{players} are {executed}."
  spared.no_nominee:
    - Nobody is accused, so nobody leaves today.
    - With no accusation, there is no vote.
  spared.lone_nominee: There is only one nominee, so on the first day there is no vote.
  spared.no_votes:
    - No votes, so nobody leaves today.
    - Nobody has a vote against them. You all stay.
  spared.tie:
    - The vote is tied, so nobody leaves today.
    - A tie, so everyone stays.
  spared.all_stay: They all stay.
  spared.cancelled: Because of the removal, there is no vote today.
  card.ask:
    - "{player}, turn your card over. What is your role?"
    - "{player}, show your card. Which role is it?"
  card.impossible: That card can't be in the game now. The roles left are {roles}. If I got an earlier card wrong, say "narrator, undo".
  confirm.card: This one matters. The card says {role}. Is that right?
  card.shown:
    - "{player} was {a role}."
    - So {player} was {a role}.
  player.removed: "{player} leaves the game."
  foul.given: "{player} has {count} {count|foul|fouls}."
  foul.third: A third foul for {player}, who loses their next speech.
  foul.fourth: A fourth foul for {player}.
  suspects.first: "{player}, as the first victim you may name three suspects. Who is the first?"
  suspects.next: And the next?
  suspects.named: "{player} suspects {players}."
  day.last_chance: Take care. If nobody leaves today or tonight, the game is a draw.
