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
    - One at a time, please. You each have {time}.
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
  talk.silenced: "{player} has three fouls, and loses this speech. You have {time}, only to nominate."
  talk.tie_speech: "{player}, you have {time}."
  talk.last_word: "{player}, you have {time} for your last word."
  speech.nominated:
    - "{player} is nominated."
    - Noted. {player} is nominated.
    - "{player} will face the vote."
  speech.withdrawn: The nomination of {player} is withdrawn.
  clock.warning: "{time}."
  clock.closing: '{time} left. For longer, say "narrator, more time".'
  clock.up:
    - Time is up.
    - Thank you.
    - That's time.
  clock.more: You have another {time}.
  vote.nominate:
    - Time to accuse, or to say "nobody". Who should face the vote first?
    - Name a suspect for the vote, or say "nobody". Who will it be?
    - You may accuse one player at a time, or nobody. Who is first?
  vote.nominate_more:
    - Anyone else?
    - Say "that's all", or name another.
    - Any more?
  vote.nominees:
    - The vote is on {players}.
    - "Facing the vote: {players}."
    - We vote on {players}.
  vote.everyone:
    - Time to vote. I will call each of you in turn.
    - Now we vote, on each of you in turn.
    - It is time for the vote. I will go through you one by one.
  vote.shielded: Remember, nobody may vote against {players}.
  vote.how: You each have one vote, and the most hands decides. One of you counts silently, and tells me the total.
  vote.hands:
    - Hands up to put out {player}. [pause 1.5] How many?
    - Who votes against {player}? Hands up. [pause 1.5] How many?
    - Hands up against {player}. [pause 1.5] How many is that?
  vote.rest: That leaves {count} {count|vote|votes} for {player}.
  vote.too_many: That is more hands than players. One vote each, please. We will count again.
  vote.recount: Then we will count again.
  vote.tied: It is a tie between {players}.
  vote.revote: We vote again, only on those who tied.
  vote.all_leave: The same tie again. Hands up if {players} should all leave. [pause 2] How many?
  vote.point:
    - Time to vote. On my count, point at who should go. Three. Two. One. Point! [pause 1.5]
    - Get ready to point at your suspect. Three. Two. One. Point! [pause 1.5]
    - Now we vote. Everyone points at once. Three. Two. One. Point! [pause 1.5]
  vote.point_again: A tie. Point again, but only at those who tied. Three. Two. One. Point! [pause 1.5]
  vote.most:
    - Is it a tie, or who got the most?
    - Count the fingers. Who got the most?
    - Who has the most fingers pointing at them?
  vote.restarts: The vote starts over.
  confirm.vote:
    - Then {players} {players|has|have} lost the vote. Is that right?
    - So the vote goes against {players}. Have I got that?
    - That puts {players} out. Is that so?
  vote.out:
    - "{player} is {executed}."
    - It is decided. {player} is {executed}.
    - So be it. {player} is {executed}.
  vote.all_out: "{players} are {executed}."
  spared.no_nominee:
    - Nobody is accused, so nobody leaves today.
    - With no accusation, there is no vote.
    - No suspect, so no vote. You all stay.
  spared.lone_nominee: There is only one nominee, so on the first day there is no vote.
  spared.no_votes:
    - No votes, so nobody leaves today.
    - Nobody has a vote against them. You all stay.
    - Not a single vote. Everyone stays.
  spared.tie:
    - The vote is tied, so nobody leaves today.
    - A tie, so everyone stays.
    - You can't agree, so nobody leaves today.
  spared.all_stay: They all stay.
  spared.cancelled: Because of the removal, there is no vote today.
  card.ask:
    - "{player}, turn your card over. What is your role?"
    - "{player}, show your card. Which role is it?"
    - Turn over your card, {player}. Who were you?
  card.impossible: That card can't be in the game now. The roles left are {roles}. Say "narrator, undo" if I got an earlier card wrong.
  confirm.card: This one matters. The card says {role}. Is that right?
  card.shown:
    - "{player} was {a role}."
    - So {player} was {a role}.
    - Now you know. {player} was {a role}.
    - It turns out that {player} was {a role}.
  player.removed: "{player} leaves the game."
  foul.given: "{player} has {count} {count|foul|fouls}."
  foul.third: A third foul for {player}, who loses their next speech.
  foul.fourth: A fourth foul for {player}.
  suspects.first: "{player}, as the first to fall, you may name three suspects. Who is the first?"
  suspects.next: And the next?
  suspects.named: The suspects named by {player} are {players}.
  day.last_chance: Take care. If nobody leaves today or tonight, the game is a draw.
  speech.refused: That nomination can't be taken.
  vote.lone: "{player} is the only nominee, so no count is needed."
  trial.count: Guilty needs {count} out of {number}. How many thumbs are down?
  confirm.guilty:
    - So {player} is guilty. Is that right?
    - You find {player} guilty. Have I got that?
    - Guilty, and {player} is out. Is that so?
