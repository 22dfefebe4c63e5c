# The game of one night. There, the lines of one_night.X are said in place of those of X.
roles:
  robber: {card: the jack of clubs, say: [jack of clubs]}
  troublemaker: {card: the queen of clubs, say: [queen of clubs]}
  drunk: {card: the jack of diamonds, say: [jack of diamonds]}
  insomniac: {card: the queen of hearts, say: [queen of hearts]}

lines:
  # Teaching
  one_night.lesson.idea: Here is the idea. Each of you gets a secret card, and three more lie in the middle. There is only one night, and in it some cards change places. [pause] You wake and act only as the card that you were dealt. But you win as the card that you hold at the end, which may not be the one that you saw.
  one_night.teach.gang: "{count} of the cards are {gang}. They see each other at night. One who is alone may look at a middle card."
  one_night.teach.lone_gang: Only one card belongs to {the gang}. Its player may look at a middle card.
  teach.move_look: "{the role} may look at one other player's card, or at two in the middle."
  teach.move_rob: "{the role} may swap cards with another player, and looks at the new one."
  teach.move_swap: "{the role} may swap two other players' cards, without looking."
  teach.move_drink: "{the role} must swap cards with the middle, without looking."
  teach.move_recheck: "{the role} wakes last, and looks at their own card, to see if it has changed."
  one_night.teach.together: The {role.plural} see each other at night.
  one_night.teach.knows: "{the role} sees the {roles.plural} at night, without being seen."
  one_night.teach.revenge: If {the role} is voted out, so is whoever {the role} points at.
  one_night.teach.voted_out: "{the role} wins by being voted out, and then {the gang} can't win."
  one_night.teach.helper: "{the role} wins with {the team}, even if voted out. But catching {the role} doesn't count."
  one_night.teach.plain: "{a role} sleeps through the night."
  one_night.teach.discussion: In the morning nobody may look at any card. You talk, and anyone may lie. Then you vote once, by pointing. Whoever has most votes is out, and so are all who tie. But if nobody has more than one vote, nobody is out.
  one_night.teach.town_wins: "{the town} {town|wins|win} by voting out one of {the gang}. If all those cards are in the middle, you must put nobody out, by giving everyone one vote."
  one_night.teach.half: "{the gang} {gang|wins|win} if a player is one of them, and none of them is out."

  # The deal
  one_night.deal.cards: Shuffle them, and deal one each, and three into the middle, all face down. Look only at your own.
  one_night.deal.cards_brief: Shuffle. Deal one each, and three in the middle. Look at your own.
  one_night.deal.ring: Then lay it face down before you, where everyone can reach it.
  one_night.props.keypad: Put the screen and the keys where everyone can reach them. At night, key in a seat's number, and Enter. The middle cards are 11, 12 and 13.
  one_night.deal.look: "{player}, look."
  one_night.deal.looked: Eyes shut.

  # The night
  one_night.wake_gang: "{gang}, open your eyes, and look for each other. If you are alone, you may look at one middle card."
  one_night.wake_gang_brief: "{gang}, wake up."
  one_night.wake_look: "{role}, open your eyes. You may look at one other player's card, or at two in the middle."
  one_night.wake_look_brief: "{role}, wake up, and look."
  one_night.wake_rob: "{role}, open your eyes. You may swap your card with another player's. Then look at your new card."
  one_night.wake_rob_brief: "{role}, wake up, and rob."
  one_night.wake_swap: "{role}, open your eyes. You may swap the cards of two other players. Don't look at them."
  one_night.wake_swap_brief: "{role}, wake up, and swap."
  one_night.wake_drink: "{role}, open your eyes. Swap your card with one in the middle. Don't look at it."
  one_night.wake_drink_brief: "{role}, wake up. Swap with the middle."
  one_night.wake_recheck: "{role}, open your eyes, and look at your own card."
  one_night.wake_recheck_brief: "{role}, wake up, and check."
  one_night.sleep.gang: "{gang}, close your eyes. [pause 1]"
  one_night.sleep.role: "{role}, close your eyes. [pause 1]"
  one_night.sleep.gang_brief: Close your eyes. [pause 0.5]
  one_night.sleep.role_brief: Close your eyes. [pause 0.5]
  one_night.all_wake: "These stir in the dark: {roles}."
  one_night.game.resumed: We go on where we stopped. If I call a role that has had its turn, stay asleep, and touch no card.
  one_night.command.window_again: Close your eyes again. If you have had your turn, don't take it twice. [pause 2]

  # In private
  one_night.key.choose: Key a seat, then Enter. The middle is 11, 12 and 13. 0 is nobody.
  one_night.alone: You are alone. No other player is one of {the gang}.
  one_night.ask_gang: Choose a middle card to look at.
  one_night.ask_look: Choose a player's card to look at, or the first of two in the middle.
  one_night.ask_look_again: Choose a second middle card.
  one_night.ask_rob: Choose a player to swap cards with, or nobody.
  one_night.ask_swap: Choose the first of two players whose cards you swap, or nobody.
  one_night.ask_swap_again: Choose the second player.
  one_night.ask_drink: Choose the middle card that you take.
  one_night.tap.suspect: Guess where a card of {the gang} lies. This choice changes nothing.
  one_night.tapped: Noted. Whatever you learn will show here before morning.
  one_night.other_card: "You saw the card of {player}: {role}."
  one_night.middle_card: "You saw a middle card ({words}): {role}."
  one_night.seen_own: "You saw your card: {role}."
  one_night.robbed: You swapped cards with {player}.
  one_night.swapped: You swapped the cards of {players}.
  one_night.drank: You took a middle card ({words}), without looking.
  one_night.own_card: "Your card at the end: {role}."
  one_night.tap.side: This card wins with {the team}. But you win as the card that you hold at the end.
  one_night.tap.plain: You sleep through the night.
  one_night.tap.you_gang: If you are alone, you may look at a middle card. You win if you all survive the vote.
  one_night.tap.you_revenge: If you are voted out with this card, so is whoever you point at.

  # The day
  one_night.talk.discussion:
    - Leave every card where it lies. Who are you now? You have {time} to talk.
    - No peeking. You have {time} to work out who holds what.
    - Hands off the cards. You have {time}, and then one vote.
  one_night.vote.point: Time to vote. On my count, everyone points at another player, and keeps pointing. Three. Two. One. Point! [pause 1.5]
  one_night.vote.most: Is it a tie, or who has the most votes?
  one_night.who_tied: All who tie are out. Who are they?
  one_night.who_else: And who else?
  confirm.nobody_out: So nobody has more than one vote. Is that right?
  one_night.spared.no_votes: Then nobody is out.
  one_night.cards_up: Everyone, turn over the card before you. [pause 2]
  one_night.card.ask: "{player}, which card do you have now?"
  one_night.card.ask_brief: "{player}, your card now?"
  one_night.revenge.choose: "{player}, who did you point at?"
  confirm.no_revenge: So that takes nobody else out. Have I got that?
  one_night.revenge.nobody: Nobody else is out.
  one_night.holders: Leave the middle aside. Which players have the {role} card, if any?
  confirm.holders: So {players} {players|has|have} the {role} card. Have I got that?
  confirm.no_holder: So none of you has the {role} card. Have I got that?

  # The end
  one_night.why_caught: You have caught one of {the gang}.
  one_night.why_fooled: That is just what somebody wanted, and it spoils the night for {the gang} too.
  one_night.why_hidden: "{the gang} {gang|was|were} among you, and got away."
  one_night.why_peace: None of you is one of {the gang}, and you rightly put nobody out.
  one_night.why_framed: None of you is one of {the gang}. But their helper is still in, and somebody else took the blame.
  one_night.why_mistake: None of you is one of {the gang}, so nobody should have gone.
  one_night.why_called_off: This game can't be finished without them, so it is called off.
  one_night.end.draw: "[pause 1] Nobody wins. It is a draw."
  one_night.end.show_cards: Now turn over the middle, and tell each other what you did in the night. [pause 3]
  one_night.end.role: "{player} ends as {a role}."
  one_night.end.roles: "{players} end as {role.plural}."
  recap.card_seen: "{player}, dealt the {role}, looked at {other}, and saw {a roles}."
  recap.card_seen_middle: "{player}, dealt the {role}, saw {a roles} in the middle."
  recap.card_robbed: "{player}, dealt the {role}, swapped with {other}."
  recap.card_swapped: "{player}, dealt the {role}, swapped {players}."
  recap.card_drunk: "{player}, dealt the {role}, swapped with the middle."
  recap.card_none_moved: Not one card moved.
  recap.card_passed: The {role} card went from {player} to {other}.
  recap.card_to_middle: The {role} card went from {player} to the middle.
  recap.card_from_middle: The {role} card went from the middle to {player}.
  recap.card_on: And on to {player}.
  recap.card_on_to_middle: And on to the middle.
  recap.card_middle: "That left in the middle: {roles}."

  # Questions
  answer.one_night_moved: Nobody was hurt in the night, but cards may have changed places. That is for you to work out.
  answer.one_night_middle: But three cards lie in the middle, and they could be any three.
  one_night.answer.tie_revote: All who tie for the most votes are out. But if nobody has more than one vote, nobody is out.
  one_night.answer.may_abstain: Everyone votes. To put nobody out, each point at the player on your left, so that nobody has more than one vote.
  one_night.answer.most_votes: Whoever gets the most votes is out, and it takes at least two.
  one_night.answer.rule_out: Nobody sits out. The game ends with the vote, and you can win even if you are out.
  one_night.answer.rule_claim: Say anything you like, true or false. But nobody may look at any card until after the vote, not even their own.
  one_night.answer.rule_swap: You wake and act only as the card that you were dealt, even if it is swapped. But you win as the card that lies before you at the end.
  answer.one_night_self: At night you choose among the other players, or the middle. By day, you point at somebody else.
  answer.one_night_once: There is only one night, so each role acts once.
  one_night.answer.props_cards: Only an ordinary pack of cards.

  # The pages, the set-up, the score and the printed guide
  page.middle_left: "Middle: left"
  page.middle_centre: "Middle: centre"
  page.middle_right: "Middle: right"
  mishap.card_may_have_moved: Your card may have moved, so you can't look until the vote is over. Would you rather have a new deal?
  setup.for_so_few: But {count} can play {title}. Shall we play that?
  setup.deck_full: 'The deck is full. Drop a role first, or say, for example: "swap the {other} for the {role}".'
  one_night.score.who: In game {number}, who won with {the team}? Name them all.
  one_night.guide.morning: Open your eyes when the card that you were dealt is called, and do as the narrator says. After that, look at no card until the vote is over.
