# A game with phones: what is said, and what each phone is told.
lines:
  phones.no_network: I am on no network, so I can't show the table. Connect me to your Wi-Fi, or to a hotspot.
  phones.dot: dot
  phones.join_at: Put your phones on the same network as me, and open this address in a browser. {address}, colon, {port}.
  phones.table_at: On the TV or a tablet, open this address in a browser. {address}, colon, {port}.
  phones.code: The join code is {code}.
  phones.how_to_join: Type your name, and take your seat. Seats go clockwise. To hear the address again, say "narrator, repeat".
  phones.start: Check that the seats go clockwise. Then say "ready", or tap Start.
  phones.seats_free: I am still waiting for {count} {count|phone|phones}.
  confirm.fewer: "{count} {count|seat has|seats have} no phone. Shall we play without {count|it|them}?"
  confirm.phone: A new phone asks for seat {number}, and would see its card. {name}, is that you?
  phones.replaced: The new phone has the seat, and the old one has lost it.
  phones.not_replaced: Then the seat stays as it is.
  phones.dropped: "{players}, wake your {players|phone|phones}, please."
  phones.wake: Wake your phones, everyone, and keep them near.
  phones.going_on: We go on. A phone that comes back can still choose.
  props.phones: Your phone is your card. Keep it to yourself, and don't let it lock at night.
  phones.rehearse: Everyone, pretend that it is your turn. Tap a name on your phone, and confirm.
  phones.rehearsed: That is all there is to it. At night, your question and my answer show only while you hold your card.
  phones.dealt: Your cards are dealt. Shield your phone, and hold the button to see your role.
  phones.ready: Tap Ready when you know it.
  how.phones: Hold your card to read your question. Then tap a name, and confirm.
  phones.look: Everyone, keep your head down, and open your eyes. Hold your card, and read it.
  phones.looked: Everyone, close your eyes again. [pause 1]
  together.falls: "{the place} falls asleep. Not a word, and everyone look down at your own phone."
  together.goes_on: The night goes on. Look down at your own phone again. Choices already made still stand.
  together.look: Hold your card, and read it. It may have news for you.
  together.how: Hold your card to read your question. Then tap a name, and confirm. Everyone does, so nobody stands out.
  together.choose: Everyone, whatever your card, choose now. You have {time}.
  together.again: Round {number}. Everyone has a new question. You have {time}.
  ballot.opens: Vote on your phones. You have {time}. Then every vote is shown.
  ballot.votes: "{player} has {count} {count|vote|votes}."
  ballot.voters: From {players}.
  recap.suspected: By night, most suspicion fell on {player}, {a role}.
  tap.look: Hold your card to see your role. Then tap Ready.
  tap.wait: Waiting for the others.
  tap.practice: "Only pretend: tap any name, and confirm."
  tap.gang: Choose who goes tonight.
  tap.suspect: Who do you suspect? This choice changes nothing.
  tap.picked: "{player} picks {other}."
  tap.picked_nobody: "{player} picks nobody."
  tap.vote: Who should leave? Tap a name, and confirm.
  tap.with_you: "With you: {players}."
  tap.side: "Your side: {team}."
  tap.plain: You have no power at night. By day, work out who is lying, and vote them out.
  tap.most: The pick with most taps stands.
  tap.strike: Choose who goes tonight.
  tap.protect: Choose someone to keep safe.
  tap.check: Choose someone to check.
  tap.shield: Choose who is safe from the next vote.
  tap.identify: Choose whose role to learn.
  tap.cover: Choose whose place you will take.
  tap.heal: To save them, choose their name. Or choose nobody.
  tap.poison: Choose someone to poison, or nobody.
  tap.link: Choose one of the two lovers.
  tap.follow: Choose someone to follow.
  tap.block: Choose whose power fails tonight.
  phones.key: The key to the table page's buttons is {code}.
  phones.none_connect: If the page won't open, check that the phone is on my Wi-Fi, and not a guest one. Turn off its mobile data and any VPN. And let me through this computer's firewall.
  phones.may_refuse: "{name}, your old phone is still on. If the new one is not yours, tap Refuse now."
  recap.best_guess: The award for the sharpest ghost goes to {players}.
  tap.you_gang: Each night, you wake with {the gang}, and choose one player to put out.
  tap.you_leader: You have the last say.
  tap.you_blind: After the first night, each of you shoots alone, and you hit only if you all choose the same player.
  tap.you_strike: At night, you may put one player out.
  tap.you_protect: At night, you keep one player safe.
  tap.you_check: At night, you check one player, and learn the truth about them.
  tap.you_shield: At night, you pick one player whom nobody may vote against the next day.
  tap.you_identify: At night, you learn one player's exact role.
  tap.you_cover: At night, you pick one player, and take any attack in their place.
  tap.you_heal: You learn who was attacked, and may heal them.
  tap.you_poison: You may poison one player.
  tap.you_link: On the first night, you make two players lovers.
  tap.you_follow: On the first night, you pick one player to look up to.
  tap.you_block: At night, you pick one player, whose power then does nothing.
  tap.you_only_self: You can choose only yourself.
  tap.you_heir: You take over once {the other} has left.
  tap.you_disguise: To anyone who checks, you look like {a other}.
  tap.you_loner: You win by outlasting everyone.
  tap.you_peeks: You may peek while eyes are shut, and had better not be caught.
  tap.you_revenge: When you are put out, you may take one player along.
  tap.you_survives_gang: You survive the first attack by {the gang}.
  tap.you_survives_strike: You survive the first attack at night.
  tap.you_survives_vote: The first time you are voted out, you stay in, but lose your vote.
  tap.you_becomes_bitten: If {the gang} {gang|attacks|attack} you, you secretly become {a other}.
  tap.you_becomes_model_dies: If that player is put out, you secretly become {a other}.
  tap.you_becomes_gang_gone: Once {the gang} {gang|has|have} all gone, you become {a other}.
  tap.you_voted_out: You win if you get yourself voted out.
  tap.you_helper: You win with your side, but don't act with them, and are not counted among them.
  tap.spent: You have used that up.
  tap.side_lovers: "Your side: the lovers. You win only together, as the last two."
  together.gang: "{the gang} {gang|wakes|wake}."
  together.roles: Now {the roles} {roles|stirs|stir}.
