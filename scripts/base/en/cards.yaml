# Playing cards: the props, what hands do at night, and the morning.
lines:
  props.scraps: Tear {count|a scrap|{count} scraps} of paper.
  props.spares: Set aside {count|a spare card|two spare cards, black and red}, face up.
  props.markers: Put out {roles|a marker|different markers} for {the roles}, such as {roles|a spoon|a spoon and a fork}.
  deal.ring: Make a loose ring, each pointing at its owner.
  deck.add: "Add {count} {count|{role}|{role.plural}}: {role.card}. [pause 1]"
  deck.remove: Take out {count} {count|{role}|{role.plural}}. [pause 1]
  deck.boxed: "{count} {count|{role}|{role.plural}}. [pause 1]"
  rehearsal.lay_out: This is only pretend, so all eyes stay open. Deal one card each, face down in the middle, without looking.
  rehearsal.ready: Say "ready" when they are down.
  rehearsal.lovers: Everyone, feel under your own card. A scrap means you are in love. Take it.
  rehearsal.scraps: "{players}, take your {players|scrap|scraps} back."
  rehearsal.sideways: Now it is morning. Whose card is sideways, if anyone's?
  rehearsal.over: That is all I ever need to know. Now put everything back, and gather the cards, for the real deal.
  night.straighten: Put every card straight. When you are called, do just what you did before.
  how.love: Slip a scrap under each of their two cards.
  lovers.feel: Keep your eyes shut. When I call you, feel gently under your own card. A scrap means you are in love. Pocket it.
  how.scrap: To keep them safe, slip a scrap under their card, without lifting it.
  how.scrap_inner: To keep them safe, hide a scrap under the inner end of their card, nearest the centre.
  how.scrap_outer: To keep them safe, slip a scrap under the outer end of their card, without lifting it.
  how.scrap_again: Leave your scrap.
  how.slide: Point at your choice. Only then, slide their card aside. With no scrap under it, turn the card sideways. With a scrap, put the card back as it was.
  how.slide_again: "No scrap: their card goes sideways."
  how.spare: If there was a scrap, also put the spare card in the centre of the ring.
  how.spares: "If there was a scrap, also put a spare card in the centre: black if one was at the inner end, otherwise red."
  how.spare_again: Otherwise, move a spare.
  how.marker_stops: A marker counts as a scrap.
  how.turn: Turn their card sideways.
  how.straighten: Whoever was attacked has their card sideways. To heal them, put it straight.
  how.choose_blind: "{role}, keep your eyes shut, and point at your choice."
  how.stick: Stick to the one you pointed at.
  wake.scrap: "{role}, wake up, and take your scrap back."
  how.own_end: Lift only your own end.
  dawn.sideways:
    - Whose {count|card is|cards are} sideways?
    - Look at the cards. Whose {count|is|are} sideways?
    - "{count|Is a card|Are any cards} sideways? Tell me whose."
  dawn.whose_marker: Who has {the role}'s marker?
  dawn.spare: Is there a spare card in the centre?
  dawn.spares: "Which spare card is in the centre: black, red, or neither?"
  dawn.spares_back: Put {count|it|them} back.
  dawn.not_in: That player is already out. Look again.
  dawn.too_many: That can't be. No more than {count} can have gone tonight. Look again.
  dawn.was_guarded: That can't be. {player} was guarded. Look again.
  dawn.again: Then something got knocked. Put every card straight. We play that night again, with the same choices.
  dawn.someone_came: Somebody went after one of you.
  card.or_lover: "{player}, if you were in love, say \"lover\". If not, what is your card?"
  card.holder: If you are {a role}, own up now, so that I can count your votes. Who is it?
  how.spares_again: "Otherwise a spare: inner black, outer red."
  how.poison: To poison someone, turn their card sideways.
  lovers.turn: "{player}. [pause 2]"
