# Replies to the table's questions.
answer.not_started:
  when: The game so far is asked about before the first night.
answer.night_lost:
  when: Who left last night.
  facts: {players: players}
answer.night_quiet:
  when: Nobody left last night.
answer.night_untold:
  when: Last night is asked about before the morning has told it.
answer.no_vote_yet:
  when: The last vote is asked about before the first.
answer.vote_lost:
  when: Whom the last vote went against, and on which day.
  facts: {players: players, number: number}
answer.vote_tied:
  when: The last vote was a tie.
  facts: {number: number}
answer.vote_spared:
  when: The last vote put nobody out.
  facts: {number: number}
answer.votes:
  when: A player's count at the last vote.
  facts: {player: player, count: number}
answer.voters:
  when: Who voted against a player at the last ballot.
  facts: {player: player, players: players}
answer.still_in:
  when: Those asked about are still in.
  facts: {players: players}
answer.out:
  when: Who is out.
  facts: {players: players}
answer.none_shown:
  when: Cards are asked about before any is shown.
answer.card:
  when: A card that the table has seen.
  facts: {player: player, role: role}
answer.card_hidden:
  when: A player left, and their card was not shown.
  facts: {player: player}
answer.secret:
  when: A secret is asked for. Write one line, so that it is the same whatever the truth.
answer.not_in_deck:
  when: A role that is asked about was not dealt.
  facts: {role: role}
answer.no_such_role:
  when: A role that is asked about is not in the story.
answer.gang_left:
  when: How many of the gang are left.
  facts: {count: number}
answer.gang_between:
  when: The same, where some who left showed no card.
  facts: {least: number, most: number}
answer.role_left:
  when: How many of a role are left.
  facts: {role: role, count: number}
answer.role_between:
  when: The same, where some who left showed no card.
  facts: {role: role, least: number, most: number}
answer.role_in:
  when: A role with one card has not left.
  facts: {role: role}
answer.role_out:
  when: A role with one card has left.
  facts: {role: role}
answer.may_have_changed:
  when: Follows the number dealt, where a player can change sides. The count is of those seen to leave.
  facts: {count: number}
answer.gang_dealt:
  when: How many of the gang were dealt.
  facts: {count: number}
answer.dealt:
  when: How many of a role were dealt.
  facts: {role: role, count: number}
answer.seat:
  when: A player's number.
  facts: {player: player}
answer.by_number:
  when: A seat is asked about, and its player has no name.
  facts: {count: number}
answer.day:
  when: Which day it is.
  facts: {number: number}
answer.floor:
  when: Whose turn it is to speak.
  facts: {player: player}
answer.all_talk:
  when: A turn is asked about during a discussion.
answer.no_turn:
  when: A turn is asked about at a question.
answer.now_talk:
  when: What to do, during a discussion.
answer.now_answer:
  when: What to do, at a question, which is then put again.
answer.no_mayor:
  when: The mayor is asked about in a game with none.
answer.mayor:
  when: Who the mayor is.
  facts: {player: player}
answer.mayor_unchosen:
  when: There is no mayor just now.
answer.which_role:
  when: Follows the list of roles, when none was named.
answer.no_cards:
  when: A card is asked about in a game without cards.
answer.card_means:
  when: The playing card that stands for a role.
  facts: {role: role}
answer.night_order:
  when: The order of the night's calls.
  facts: {roles: roles}
answer.night_together:
  when: The night's order is asked about where everyone chooses at once.
answer.no_choice:
  when: A role that is asked about has no choice at night.
  facts: {role: role}
answer.length:
  when: How long a game takes.
  facts: {time: duration}
answer.length_left:
  when: How much longer a game may take.
  facts: {time: duration}
answer.tie_revote:
  when: The rule for a tie, with a revote.
answer.tie_nobody:
  when: The rule for a tie, with no revote.
answer.tie_tournament:
  when: The rule for a tie in a tournament.
answer.may_abstain:
  when: Nobody has to vote.
answer.must_vote:
  when: Voting in a tournament.
answer.most_votes:
  when: The votes needed, with no trial.
answer.trial:
  when: The votes needed, with a trial.
answer.trial_count:
  when: Follows answer.trial with the number.
  facts: {count: number}
answer.self_yes:
  when: A role may choose its own player.
  facts: {role: role}
answer.self_no:
  when: A role may not choose its own player.
  facts: {role: role}
answer.gang_own_yes:
  when: The gang may choose one of its own.
answer.gang_own_no:
  when: The gang may not choose one of its own.
answer.self_vote:
  when: Voting for oneself.
answer.repeat_yes:
  when: A role may repeat its choice.
  facts: {role: role}
answer.repeat_no:
  when: A role may not repeat its choice.
  facts: {role: role}
answer.repeat_any:
  when: No role in the deck protects.
answer.only_once:
  when: A role can't repeat, since each power is used once.
  facts: {role: role}
answer.rule_out:
  when: What those who are out may do.
answer.last_word_voted:
  when: Follows answer.rule_out where those voted out have a last word.
  facts: {time: duration}
answer.last_word_all:
  when: Follows answer.rule_out where all have a last word.
  facts: {time: duration}
answer.rule_claim:
  when: What may be said about one's role.
answer.rule_swap:
  when: Who one is, if one's card or role changes.
answer.props_cards:
  when: What is needed to play with cards.
answer.props_host:
  when: What is needed to play with a host.
answer.props_keypad:
  when: What is needed to play with a keypad.
answer.props_light:
  when: What is needed to play with a keypad and a light.
answer.props_codes:
  when: What is needed to play with code slips.
answer.props_phones:
  when: What is needed to play with phones.
answer.no_score:
  when: The score is asked for where none is kept.
answer.other:
  when: The narrator was called, and didn't understand.
answer.other_again:
  when: The same, twice running. The choices are questions.
  facts: {choices: choices}
answer.did_you_mean:
  when: A question or a command was not clear. The choices are one or two that it may have been.
  facts: {choices: choices}
answer.boxed:
  when: A card is asked about where the cards are a boxed game's.
answer.role_unknown:
  when: A role with one card may have left unseen.
  facts: {role: role}
