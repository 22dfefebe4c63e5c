# The game of one night. There, a cue called one_night.X is said in place of the cue X of other games.
one_night.lesson.idea:
  when: One night. The idea, for a first game.
one_night.teach.gang:
  when: One night. The gang, with two cards or more.
  facts: {count: number}
one_night.teach.lone_gang:
  when: One night. The gang, with one card.
teach.move_look:
  when: One night. A role that looks at cards.
  facts: {role: role}
teach.move_rob:
  when: One night. A role that takes another player's card.
  facts: {role: role}
teach.move_swap:
  when: One night. A role that swaps two other players' cards.
  facts: {role: role}
teach.move_drink:
  when: One night. A role that takes a middle card.
  facts: {role: role}
teach.move_recheck:
  when: One night. A role that looks at its own card.
  facts: {role: role}
one_night.teach.together:
  when: One night. Roles that meet.
  facts: {role: role}
one_night.teach.knows:
  when: One night. A role that sees others.
  facts: {role: role, roles: roles}
one_night.teach.revenge:
  when: One night. A role that takes somebody along.
  facts: {role: role}
one_night.teach.voted_out:
  when: One night. A role that wins by being out.
  facts: {role: role}
one_night.teach.helper:
  when: One night. A role that wins with a side that it is not counted in.
  facts: {role: role, team: team}
one_night.teach.plain:
  when: One night. The plain role.
  facts: {role: role, count: number}
one_night.teach.discussion:
  when: One night. The day.
one_night.teach.town_wins:
  when: One night. How the town wins.
one_night.teach.half:
  when: One night. How the gang wins.
one_night.deal.cards:
  when: "One night. Cards: the deal."
one_night.deal.cards_brief:
  when: One night. The same, in brief.
one_night.deal.ring:
  when: "One night. Cards: how they lie."
one_night.props.keypad:
  when: "One night. Keypad: where it goes, and the keys for the middle cards."
one_night.deal.look:
  when: "One night. Keypad: one player reads their role."
  facts: {player: player}
one_night.deal.looked:
  when: "One night. Keypad: that player has read it."
one_night.wake_gang:
  when: One night. Wakes the gang.
one_night.wake_gang_brief:
  when: One night. The same, in brief.
one_night.wake_look:
  when: One night. Wakes a role that looks at cards.
  facts: {role: role}
one_night.wake_look_brief:
  when: One night. The same, in brief.
  facts: {role: role}
one_night.wake_rob:
  when: One night. Wakes a role that takes another player's card.
  facts: {role: role}
one_night.wake_rob_brief:
  when: One night. The same, in brief.
  facts: {role: role}
one_night.wake_swap:
  when: One night. Wakes a role that swaps two other players' cards.
  facts: {role: role}
one_night.wake_swap_brief:
  when: One night. The same, in brief.
  facts: {role: role}
one_night.wake_drink:
  when: One night. Wakes a role that takes a middle card.
  facts: {role: role}
one_night.wake_drink_brief:
  when: One night. The same, in brief.
  facts: {role: role}
one_night.wake_recheck:
  when: One night. Wakes a role that looks at its own card.
  facts: {role: role}
one_night.wake_recheck_brief:
  when: One night. The same, in brief.
  facts: {role: role}
one_night.sleep.gang:
  when: One night. Ends the gang's call.
one_night.sleep.role:
  when: One night. Ends a role's call.
  facts: {role: role}
one_night.sleep.gang_brief:
  when: One night. Ends the gang's call, in brief.
one_night.sleep.role_brief:
  when: One night. Ends a role's call, in brief.
  facts: {role: role}
one_night.all_wake:
  when: "One night. Phones: every role that has a call, wherever its card is."
  facts: {roles: roles}
one_night.game.resumed:
  when: One night. A saved game goes on. No card may be moved twice.
one_night.command.window_again:
  when: One night. A call starts again after a pause. No card may be moved twice.
one_night.key.choose:
  when: "One night. Keypad: how to choose."
  private: yes
one_night.alone:
  when: One night. To the gang's only player.
  private: yes
one_night.ask_gang:
  when: One night. Its choice.
  private: yes
one_night.ask_look:
  when: One night. The choice of a role that looks.
  private: yes
one_night.ask_look_again:
  when: One night. Its second choice.
  private: yes
one_night.ask_rob:
  when: One night. The choice of a role that takes a card.
  private: yes
one_night.ask_swap:
  when: One night. The choice of a role that swaps two cards.
  private: yes
one_night.ask_swap_again:
  when: One night. Its second choice.
  private: yes
one_night.ask_drink:
  when: One night. The choice of a role that takes a middle card.
  private: yes
one_night.tap.suspect:
  when: "One night. Phones: the question for a player who has nothing to choose."
  private: yes
one_night.tapped:
  when: "One night. Phones: after any tap."
  private: yes
one_night.other_card:
  when: One night. Another player's card is seen.
  facts: {player: player, role: role}
  private: yes
one_night.middle_card:
  when: One night. A middle card is seen. `words` says which.
  facts: {words: text, role: role}
  private: yes
one_night.seen_own:
  when: One night. One's own card is seen.
  facts: {role: role}
  private: yes
one_night.robbed:
  when: One night. A card has been taken.
  facts: {player: player}
  private: yes
one_night.swapped:
  when: One night. Two cards have been swapped.
  facts: {players: players}
  private: yes
one_night.drank:
  when: One night. A middle card has been taken. `words` says which.
  facts: {words: text}
  private: yes
one_night.own_card:
  when: "One night. Phones: once the game is over."
  facts: {role: role}
  private: yes
one_night.tap.side:
  when: "One night. Phones: the side of the card that was dealt."
  facts: {team: team}
  private: yes
one_night.tap.plain:
  when: "One night. Phones: the plain role."
  private: yes
one_night.tap.you_gang:
  when: "One night. Phones: the gang's card."
  private: yes
one_night.tap.you_revenge:
  when: "One night. Phones: a role that takes somebody along."
  private: yes
one_night.talk.discussion:
  when: One night. The talk begins.
  facts: {time: duration}
one_night.vote.point:
  when: One night. The vote.
one_night.vote.most:
  when: One night. Asks who has most votes.
one_night.who_tied:
  when: "One night. After \"a tie\"."
one_night.who_else:
  when: One night. After one name of a tie.
confirm.nobody_out:
  when: One night. Reads back a vote that puts nobody out.
one_night.spared.no_votes:
  when: One night. Nobody has more than one vote.
one_night.cards_up:
  when: "One night. Cards: the vote is over."
one_night.card.ask:
  when: "One night. Cards: asks for the card of a player who is out."
  facts: {player: player}
one_night.card.ask_brief:
  when: One night. The same, in brief.
  facts: {player: player}
one_night.revenge.choose:
  when: One night. Asks whom a hunter pointed at.
  facts: {player: player}
one_night.revenge.nobody:
  when: One night. A hunter pointed at nobody who was still in.
one_night.holders:
  when: "One night. Cards: asks whether any player who is still in has this card."
  facts: {role: role}
confirm.no_revenge:
  when: One night. Reads back that a hunter pointed at nobody.
confirm.holders:
  when: One night. Reads back who has that card.
  facts: {players: players, role: role}
confirm.no_holder:
  when: One night. Reads back that none of them has.
  facts: {role: role}
one_night.why_caught:
  when: "One night. Why the game ends so: one of the gang is out."
one_night.why_fooled:
  when: One night. Somebody is out who wanted to be, and none of the gang.
one_night.why_hidden:
  when: One night. The gang is among the players, and none of it is out.
one_night.why_peace:
  when: One night. No player is of the gang, and nobody is out.
one_night.why_framed:
  when: One night. No player is of the gang, somebody is out, and its helper is still in.
one_night.why_mistake:
  when: One night. No player is of the gang, somebody is out, and no helper is in.
one_night.why_called_off:
  when: One night. A player has gone home at night, or left too few.
one_night.end.draw:
  when: One night. Nobody wins.
one_night.end.show_cards:
  when: "One night. Cards: after the result."
one_night.end.role:
  when: One night. One player's card at the end.
  facts: {player: player, role: role}
one_night.end.roles:
  when: One night. Several players' cards at the end.
  facts: {players: players, role: role}
recap.card_seen:
  when: "One night. The true story: a look at a player's card."
  facts: {player: player, role: role, other: player, roles: roles}
recap.card_seen_middle:
  when: One night. A look at the middle.
  facts: {player: player, role: role, roles: roles}
recap.card_robbed:
  when: One night. A card is taken.
  facts: {player: player, role: role, other: player}
recap.card_swapped:
  when: One night. Two cards are swapped.
  facts: {player: player, role: role, players: players}
recap.card_drunk:
  when: One night. A middle card is taken.
  facts: {player: player, role: role}
recap.card_none_moved:
  when: One night. No card has a journey.
recap.card_passed:
  when: "One night. A card's journey: from one player to another."
  facts: {role: role, player: player, other: player}
recap.card_to_middle:
  when: One night. From a player to the middle.
  facts: {role: role, player: player}
recap.card_from_middle:
  when: One night. From the middle to a player.
  facts: {role: role, player: player}
recap.card_on:
  when: One night. And on, to a player.
  facts: {player: player}
recap.card_on_to_middle:
  when: One night. And on, to the middle.
recap.card_middle:
  when: One night. The middle cards at the end, from left to right.
  facts: {roles: roles}
answer.one_night_moved:
  when: One night. What happened last night.
answer.one_night_middle:
  when: One night. After the count of a role's cards.
one_night.answer.tie_revote:
  when: One night. What a tie does.
one_night.answer.may_abstain:
  when: One night. Whether one has to vote.
one_night.answer.most_votes:
  when: One night. How many votes it takes.
one_night.answer.rule_out:
  when: One night. What those who are out may do.
one_night.answer.rule_claim:
  when: One night. What one may say.
one_night.answer.rule_swap:
  when: One night. Who one is, if one's card is moved.
answer.one_night_self:
  when: One night. Whether one may choose oneself.
answer.one_night_once:
  when: One night. Whether a choice may be repeated.
one_night.answer.props_cards:
  when: One night. What a game with cards needs.
page.middle_left:
  when: "One night. Phones: the left one of the middle cards."
  shown: yes
page.middle_centre:
  when: "One night. Phones: the centre one."
  shown: yes
page.middle_right:
  when: "One night. Phones: the right one."
  shown: yes
mishap.card_may_have_moved:
  when: "One night. Cards: somebody has forgotten their role, after dusk."
setup.deck_full:
  when: A role is added to a deck with no plain card left to replace.
  facts: {role: role, other: role}
setup.for_so_few:
  when: One night. Offered to a table that is too small for its story.
  facts: {title: text, count: number}
one_night.score.who:
  when: "One night. Cards: asks who won, for the score."
  facts: {number: number, team: team}
one_night.guide.morning:
  when: "One night. The printed guide: the night."
  shown: yes
