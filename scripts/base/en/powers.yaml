# The powers and traits beyond a strike, a protection, a check and a shield; lovers; the mayor.
lines:
  # The lesson
  teach.sleeps: "{the role} has no power, and sleeps through the night."
  teach.member: "{the role} is one of {the gang}, and wakes with them."
  teach.block: "{the role} picks one player, whose power does nothing that night."
  teach.link: On the first night, {the role} makes two players fall in love.
  teach.follow: On the first night, {the role} picks one player to look up to.
  teach.identify: At night, {the role} picks one player, and learns their exact role.
  teach.cover: At night, {the role} picks one player, and takes any attack in their place.
  teach.heal: "{the role} learns who {the gang} attacked, and may heal them."
  teach.poison: "{the role} may poison one player at night, and nothing can save them."
  teach.may_strike: "{the role} may put one player out at night."
  teach.may_protect: "{the role} may keep one player safe for a night."
  teach.may_check: "{the role} may check one player at night."
  teach.may_shield: "{the role} may pick one player at night, and the next day nobody may vote against them."
  teach.only_self: "But {the role} can choose nobody else: it is for their own good alone."
  teach.nights_first: That is for one night only, the first on which roles act.
  teach.nights_odd: That is for odd nights only.
  teach.nights_even: That is for even nights only.
  teach.uses: That can be done only {count|once|{count} times} in the game.
  teach.uses_each: Each of those can be done only {count|once|{count} times} in the game.
  teach.together: The {role.plural} see each other on the first night, so they know who to trust.
  teach.knows: On the first night, {the role} sees the {roles.plural}, without being seen.
  teach.peeks: "{the role} may peek while {the gang} {gang|is|are} awake, and had better not be caught."
  teach.votes: "{the role} is made known on the first day, and has {count} {count|vote|votes}."
  teach.survives_gang: "{the role} survives the first attack by {the gang}, and nothing else."
  teach.survives_strike: "{the role} survives the first attack at night, but not a second."
  teach.survives_vote: If you vote out {the role}, that player stays in, just once, but can't vote any more.
  teach.revenge: When put out, by day or by night, {the role} may take one player along.
  teach.becomes_bitten: If {the gang} {gang|attacks|attack} {the role}, that player stays in, and secretly becomes {a other}.
  teach.becomes_model_dies: If that player is put out, {the role} secretly becomes {a other}.
  teach.becomes_gang_gone: Once {the gang} {gang|has|have} all gone, {the role} becomes {a other}.
  teach.voted_out: "{the role} wants to be voted out. If you do that, the game ends, and {the role} wins."
  teach.helper: "{the role} wins with {the team}, but doesn't act with them, and is not counted as one of them."
  teach.outnumber: "{the team} can win by outnumbering everyone else."
  teach.last_side: "{the team} can win by being the last side left."
  teach.lovers: If one lover is put out, so is the other. Lovers from opposite sides win only together, as the last two.
  teach.mayor: On the first day you elect a mayor, whose vote counts twice.

  # The night
  meet.together: "{role.plural}, open your eyes, and see who is with you."
  meet.parted: "{role.plural}, close your eyes. [pause 1]"
  meet.watch: "{roles.plural}, keep your eyes shut, and raise a thumb. {role}, open your eyes, and see who they are."
  meet.watched: "{roles.plural}, thumbs down. [pause 1]"
  wake.block:
    - "{role}, open your eyes, and choose whose power fails tonight."
    - "{role}, wake up. Stop one player's power."
    - "{role}, open your eyes. Pick one player to block."
  wake.link: "{role}, open your eyes, and choose two lovers. You may be one of them."
  then.link: And now the second lover.
  wake.follow: "{role}, open your eyes, and choose someone to look up to."
  wake.identify:
    - "{role}, open your eyes, and learn one player's role."
    - "{role}, wake up. Choose whose role you want to know."
    - "{role}, open your eyes. Find out who one player really is."
  wake.cover:
    - "{role}, open your eyes, and choose who to stand in front of."
    - "{role}, wake up. Choose whose place you would take."
    - "{role}, open your eyes. Pick one player to cover."
  wake.heal:
    - "{role}, open your eyes. See who was attacked, and heal them if you can, and want to."
    - "{role}, wake up. If you can still heal, choose whether to."
    - "{role}, open your eyes. Heal whoever was attacked, or let it be."
  wake.poison:
    - "{role}, open your eyes. Poison one player, or nobody."
    - "{role}, wake up. If you have poison, choose whether to use it."
    - "{role}, open your eyes, and choose who to poison, if anyone."
  then.poison:
    - Now the poison, if you have any. Choose one player, or nobody.
    - And the poison. Pick a player, or keep it.
    - If you still have poison, you may choose someone for it.
  wake.change:
    - "{role}, open your eyes, and see whether you have changed."
    - "{role}, wake up, and see which side you are on."
    - "{role}, open your eyes. See what you are now."
  limit.peek: "{role}, you may peek now, at your own risk."
  how.host_link: Point at both. Host, walk right round the table, and tap those two on the shoulder. Then say "done", out loud.
  how.host_heal: Host, point at whoever was attacked. A thumb up heals them. Then say "done", out loud.
  how.host_identify: Point at your choice. Host, show their card, and put it back. Then say "done", out loud.
  lovers.round: Now each of you in turn will see whether you are in love.
  lovers.meet: Lovers, open your eyes, and find each other.
  lovers.sleep: Lovers, close your eyes. [pause 1]
  light.news: One long glow means yes, and two blinks mean no.
  identify.role: "{player} is {a other}."
  key.blocked: No answer. Somebody stopped your power tonight.
  key.victim: "{player} was attacked, and will not last the night."
  key.no_victim: Nobody needs healing tonight.
  key.uses: You have {count} {count|use|uses} left.
  key.spent: You have used this up. Just wait.
  knows.players: You know about {players}.
  knows.nobody: There is nobody for you to see.
  lovers.you: You are in love with {players}.
  lovers.not_you: You are not in love.
  change.yes: You have changed. You are now {a role}.
  change.no: Nothing has changed.

  # The day
  card.changed: But {player} began the game as {the role}.
  card.public: "{player} is {a role}, and everyone may know it."
  lovers.who:
    - If {player} was your lover, own up now. Who was it, if anyone?
    - Did {player} leave a lover behind? Tell me who, if so.
    - Who, if anyone, was in love with {player}?
  confirm.lover: So {player} was the other lover. Is that right?
  lovers.mixed: Lovers, if you are both still in, show each other your cards. Is there a living couple from opposite sides?
  grief.dies: "{player} loved {other}, and can't go on alone. {player} is out too."
  revenge.begins: But {the role} doesn't go quietly.
  revenge.choose: "{player}, you may take one player with you, or nobody. Who will it be?"
  confirm.revenge: That takes {player} out too. Is that right?
  revenge.shot: "{player} is out too."
  revenge.nobody: Everyone is spared.
  vote.stays: But {player} is {the role}, and stays in the game, with no vote from now on.
  vote.weight:
    - "{player} counts as {count}."
    - Remember, {player} has {count} votes.
    - Count {player} as {count} votes.
  vote.no_vote:
    - "{players} can't vote."
    - No vote for {players}.
    - Remember, {players} {players|has|have} no vote.
  mayor.elect: First, elect a mayor, whose vote counts twice. Think who you trust. [pause 3] Now point at your choice. Three. Two. One. Point! [pause 1.5]
  mayor.again: A tie. Point again, but only at those who tied. Three. Two. One. Point! [pause 1.5]
  mayor.most: Is it a tie, or who is your mayor?
  mayor.successor: "{player}, you were the mayor. Who takes your place?"
  mayor.elected: "{player} is the mayor."
  mayor.none: Then you go on with no mayor.

  # The recap
  recap.block: "{the role} blocked {player}."
  recap.link: "{the role} made lovers of {players}."
  recap.follow: "{the role} chose to look up to {player}."
  recap.cover: "{the role} stood in front of {player}."
  recap.heal: "{the role} healed {player}, who was safe anyway."
  recap.poison: "{the role} poisoned {player}, {a other}."
  recap.survived: "{player}, {a role}, was attacked, and got through it."
  recap.changed: "{player}, {a role}, became {a other}."
  recap.grief: "{player}, {a role}, followed out of love."
  recap.revenge: "{player}, {a role}, was taken along in revenge."
  recap.stays: The vote went against {player}, {a role}, who was let off.

  # Paper
  slip.block: block someone
  slip.cover: cover someone
  slip.poison: poison someone, or nobody
