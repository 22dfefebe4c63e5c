# Replies to the table's questions.
lines:
  answer.not_started: We haven't started yet, so everyone is in.
  answer.night_lost: Last night we lost {players}.
  answer.night_quiet: We lost nobody last night.
  answer.night_untold: We are just finding that out.
  answer.no_vote_yet: There has been no vote yet.
  answer.vote_lost: On day {number}, the vote went against {players}.
  answer.vote_tied: On day {number} the vote was tied, and nobody left.
  answer.vote_spared: On day {number}, the vote put nobody out.
  answer.votes: "{player} had {count} {count|vote|votes}."
  answer.voters: "{players} voted against {player}."
  answer.still_in: "{players} {players|is|are} still in."
  answer.out: "{players} {players|is|are} out."
  answer.none_shown: Nobody has shown a card yet.
  answer.card: "{player} turned out to be {a role}."
  answer.card_hidden: We have not seen the card of {player}.
  answer.secret: That is for you to find out. I keep every secret until the end.
  answer.not_in_deck: There is no {role} in this game.
  answer.no_such_role: That role is not in this story.
  answer.gang_left: Of {the gang}, {count} {count|is|are} left.
  answer.gang_between: Going by the cards you have seen, between {least} and {most} of {the gang} are left.
  answer.role_left: Of the {role.plural}, {count} {count|is|are} left.
  answer.role_between: I can't say, since some cards are hidden. The {role.plural} left are between {least} and {most}.
  answer.role_in: "{the role} is still in."
  answer.role_out: "{the role} is out."
  answer.may_have_changed: You have seen {count} go, but a player can change sides in this game.
  answer.gang_dealt: The deck has {count} of {the gang}.
  answer.dealt: The deck has {count|one {role}|{count} {role.plural}}.
  answer.seat: "{player} is number {player.seat}."
  answer.by_number: I know you only by number, from 1 to {count}, clockwise.
  answer.day: This is day {number}.
  answer.floor: "{player} has the floor."
  answer.all_talk: There are no turns just now. Anyone who is still in may talk.
  answer.no_turn: It is nobody's turn to speak. I am waiting for an answer.
  answer.now_talk: Talk about who you suspect, and then we vote. To vote sooner, say "narrator, let's vote".
  answer.now_answer: I am waiting for one of you to answer this.
  answer.no_mayor: This game has no mayor.
  answer.mayor: "{player} is the mayor, whose vote counts twice."
  answer.mayor_unchosen: Nobody is mayor just now.
  answer.which_role: Ask me about any of them by name.
  answer.no_cards: This game uses no playing cards. I give each of you your role.
  answer.card_means: "{role.card} is {a role}."
  answer.night_order: At night I call {roles}, in that order.
  answer.night_together: Roles are not called one by one in this game. At night every player makes a choice, so nobody stands out.
  answer.no_choice: "{the role} chooses nobody at night."
  answer.length: Roughly {time}, or less if you vote quickly.
  answer.length_left: Roughly {time} more, though it could end sooner.
  answer.tie_revote: After a tie you vote once more, between those who tied. If that ties too, nobody leaves.
  answer.tie_nobody: After a tie, nobody leaves that day.
  answer.tie_tournament: Those who tie speak again, and you vote between them. If the same players tie, you vote on whether they all leave.
  answer.may_abstain: No one has to vote. To keep everyone in, answer "nobody" when I ask.
  answer.must_vote: With no nomination there is no vote. Otherwise everyone votes, and an unused vote goes to the last nominee.
  answer.most_votes: Whoever gets the most votes is out. It needs no majority.
  answer.trial: Whoever gets the most votes is accused, and is out if more than half of the others say guilty.
  answer.trial_count: Just now that takes {count}.
  answer.self_yes: "{the role} may choose themselves."
  answer.self_no: "{the role} may not choose themselves."
  answer.gang_own_yes: "{the gang} may choose one of their own."
  answer.gang_own_no: "{the gang} may not choose one of their own."
  answer.self_vote: By day, nothing stops you from voting against yourself.
  answer.repeat_yes: "{the role} may choose the same player two nights running."
  answer.repeat_no: "{the role} may not choose the same player two nights running."
  answer.repeat_any: In this game, a night's choice may be the same as the night before.
  answer.only_once: "{the role} uses each power only once in a game."
  answer.rule_out: Whoever is out has no vote, and gives no word or sign until the game is over.
  answer.last_word_voted: A player who loses the vote first has {time} for a last word.
  answer.last_word_all: On leaving, a player has {time} for a last word.
  answer.rule_claim: Say anything you like about your role, true or false. But never show it to prove it.
  answer.rule_swap: You keep your role, unless I tell you that it has changed.
  answer.props_cards: An ordinary pack of cards. Nothing is written down.
  answer.props_host: An ordinary pack of cards, and one person who watches the night and doesn't play.
  answer.props_keypad: Only the screen and the keys, where everyone can reach them.
  answer.props_light: An ordinary pack of cards, and the number pad where everyone can reach it.
  answer.props_codes: Only a printed set of code slips, one slip each.
  answer.props_phones: A phone each, on the same network as me. There is nothing to install.
  answer.no_score: I have no score to tell just now.
  answer.other: I don't know that one. You can ask who is out, or what a role does.
  answer.other_again: "I still didn't follow. Try a few plain words, such as: {choices}."
  answer.did_you_mean: "Did you mean: {choices}?"
  answer.boxed: Your cards have the names of the roles on them.
  answer.role_unknown: Not every card has been shown, so I can't say whether {the role} is still in.
