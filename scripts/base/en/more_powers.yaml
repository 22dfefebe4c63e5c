# Visits, marks, switches, conversions and wins of one's own; ties, and the mayor's election.
lines:
  # The lesson, and the same on a phone's card
  teach.track: At night, {the role} follows one player, and learns who they visited.
  tap.you_track: At night, you follow one player, and learn who they visited.
  teach.watch: At night, {the role} watches one player's door, and learns who visited them.
  tap.you_watch: At night, you watch one player, and learn who visited them.
  teach.alert: "{the role} may stay on alert for a night: safe from every strike, and shooting whoever visits, friend or foe."
  tap.you_alert: "Choose yourself to stay on alert: you survive every strike, and shoot whoever visits you."
  teach.jail: At night, {the role} locks one player up. They are safe, and their power does nothing.
  tap.you_jail: "At night, you lock one player up: they are safe, and their power does nothing."
  teach.switch: At night, {the role} picks two players. Whatever is aimed at one lands on the other.
  tap.you_switch: At night, you pick two players. Whatever is aimed at one lands on the other.
  teach.sniff: At night, {the role} picks a player, and learns whether they or either neighbour is an enemy. After one no, that power is gone.
  tap.you_sniff: At night, you learn whether a player or either neighbour is an enemy. After one no, your power is gone.
  teach.seek: At night, {the role} checks one player, looking for {the roles}.
  tap.you_seek: At night, you check one player, looking for {the roles}.
  teach.accuse: At night, {the role} picks one player, who starts the next vote with two against them.
  tap.you_accuse: At night, you pick one player, who starts the next vote with two against them.
  teach.copy: On the first night, {the role} picks one player, and takes their role and side if they are put out.
  tap.you_copy: On the first night, you pick one player. If they are put out, you take their role and side.
  teach.infect: "{the role} may spare the night's {victim}, who secretly joins {the gang} instead."
  tap.you_infect: You may choose the night's {victim} again, so that they join you instead of leaving.
  teach.frame: At night, {the role} also picks one player, who looks guilty to any check until morning.
  tap.you_frame: At night, you pick one player, who looks guilty to any check until morning.
  teach.charm: Each night, {the role} charms two players. They are told, and keep their own role and side.
  tap.you_charm: Each night, you charm two players.
  teach.douse: Each night, {the role} soaks one player's house in oil, or else burns all the soaked houses at once. Nothing saves those inside.
  tap.you_douse: Each night, you douse one player. Or choose yourself, to burn all that you have doused.
  teach.recruit: At night, {the role} picks one player, who secretly becomes {a other}. It never works on {the gang}.
  tap.you_recruit: At night, you pick one player, who becomes {a other}. It never works on {the gang}.
  teach.steal: At night, {the role} may steal one player's role, and leave them with no power.
  tap.you_steal: At night, you may steal one player's role, and leave them with no power.
  teach.only_gang: But only one of {the gang}.
  tap.you_only_gang: But only one of those that you wake with.
  teach.senses: Each morning, everyone hears whether {the role} sits next to an enemy.
  tap.you_senses: Each morning, everyone hears whether one of your two living neighbours is an enemy.
  teach.senses.bear_keeper: "{the role} has a bear, which growls at dawn if either neighbour is one of {the gang}."
  teach.believes: "{the role} is told that they are {the other}, and believes it. Any answers that they get are pure chance."
  teach.leaves_on_tie: If a vote is tied, {the role} takes the blame, and is out.
  tap.you_leaves_on_tie: If a vote is tied, you take the blame, and are out.
  teach.rage: On the night after {the role} is put out, {the gang} {gang|strikes|strike} twice.
  tap.you_rage: On the night after you are put out, your side strikes twice.
  teach.becomes_target_lost: If that player leaves in any other way, {the role} secretly becomes {a other}.
  tap.you_becomes_target_lost: If that player leaves in any other way, you become {a other}.
  teach.all_charmed: "{the role} wins, alone, once everyone else who is left is charmed."
  tap.you_all_charmed: You win once everyone else who is left is charmed.
  teach.alone: "{the role} wins only as the very last one left."
  tap.you_alone: You win only as the very last one left.
  teach.last_standing: "{the role} is on nobody's side, and wins as one of the last two. Until {the role} is out, neither side can win."
  tap.you_last_standing: You win as the last one left, or one of the last two.
  teach.target_voted_out: "{the role} is given one honest player's name, and wins too if you vote that player out."
  tap.you_target_voted_out: You win if your target is voted out, whoever else wins.
  teach.survive: "{the role} only wants to live, and wins too by being in at the end."
  tap.you_survive: You win by being in at the end, whoever else wins.
  teach.all: "{the gang} {gang|wins|win} only when nobody else is left."
  teach.loyal: A lover may never choose to harm the other.
  teach.mayor_ties: On the first day you elect a mayor, who decides whenever a vote is tied.
  deck.named: A card that I named for one role can't stand for any other.

  # The night
  wake.track:
    - "{role}, open your eyes. Choose whose trail to follow."
    - "{role}, wake up. Choose whose trail to follow."
    - Your turn, {role}. Eyes open. Choose whose trail to follow.
  tap.track: Choose whose trail to follow.
  wake.watch:
    - "{role}, open your eyes. Choose whose door to watch."
    - "{role}, wake up. Choose whose door to watch."
    - Your turn, {role}. Eyes open. Choose whose door to watch.
  tap.watch: Choose whose door to watch.
  wake.alert:
    - "{role}, open your eyes. Choose yourself to stay on alert, or nobody to rest."
    - "{role}, wake up. Choose yourself to stay on alert, or nobody to rest."
    - Your turn, {role}. Eyes open. Choose yourself to stay on alert, or nobody to rest.
  tap.alert: Choose yourself to stay on alert, or nobody to rest.
  slip.alert: pick yourself to be on alert
  wake.jail:
    - "{role}, open your eyes. Choose who to lock up."
    - "{role}, wake up. Choose who to lock up."
    - Your turn, {role}. Eyes open. Choose who to lock up.
  tap.jail: Choose who to lock up.
  slip.jail: lock someone up
  wake.switch:
    - "{role}, open your eyes. Choose the first of two players to switch."
    - "{role}, wake up. Choose the first of two players to switch."
    - Your turn, {role}. Eyes open. Choose the first of two players to switch.
  tap.switch: Choose one of the two that you switch.
  wake.sniff:
    - "{role}, open your eyes. Choose the middle one of three to sniff."
    - "{role}, wake up. Choose the middle one of three to sniff."
    - Your turn, {role}. Eyes open. Choose the middle one of three to sniff.
  tap.sniff: Choose the middle one of three to sniff.
  slip.sniff: "sniff someone and their neighbours: YES is an enemy"
  wake.accuse:
    - "{role}, open your eyes. Choose who starts with two votes against them."
    - "{role}, wake up. Choose who starts with two votes against them."
    - Your turn, {role}. Eyes open. Choose who starts with two votes against them.
  tap.accuse: Choose who starts with two votes against them.
  slip.accuse: give someone two votes against
  wake.copy: "{role}, open your eyes. Choose whose role you would inherit."
  tap.copy: Choose whose role you would inherit.
  wake.infect:
    - "{role}, open your eyes. If you still can, choose tonight's {victim} to make them one of you."
    - "{role}, wake up. If you still can, choose tonight's {victim} to make them one of you."
    - Your turn, {role}. Eyes open. If you still can, choose tonight's {victim} to make them one of you.
  tap.infect: Choose the {victim} to make them one of you, or nobody.
  wake.frame:
    - "{role}, open your eyes. Choose who looks guilty tonight."
    - "{role}, wake up. Choose who looks guilty tonight."
    - Your turn, {role}. Eyes open. Choose who looks guilty tonight.
  tap.frame: Choose who looks guilty tonight.
  slip.frame: frame someone
  wake.charm:
    - "{role}, open your eyes. Choose the first of two players to charm."
    - "{role}, wake up. Choose the first of two players to charm."
    - Your turn, {role}. Eyes open. Choose the first of two players to charm.
  tap.charm: Choose one of the two that you charm.
  wake.douse:
    - "{role}, open your eyes. Choose someone to douse, or yourself to light the fire."
    - "{role}, wake up. Choose someone to douse, or yourself to light the fire."
    - Your turn, {role}. Eyes open. Choose someone to douse, or yourself to light the fire.
  tap.douse: Choose someone to douse, or yourself to light the fire.
  slip.douse: douse someone, or pick yourself to burn
  wake.recruit:
    - "{role}, open your eyes. Choose who joins you."
    - "{role}, wake up. Choose who joins you."
    - Your turn, {role}. Eyes open. Choose who joins you.
  tap.recruit: Choose who joins you.
  wake.steal:
    - "{role}, open your eyes. Choose whose role to steal, or nobody."
    - "{role}, wake up. Choose whose role to steal, or nobody."
    - Your turn, {role}. Eyes open. Choose whose role to steal, or nobody.
  tap.steal: Choose whose role to steal, or nobody.
  wake.seen:
    - "{role}, open your eyes again, and see what you found."
    - "{role}, wake up once more. Here is what you saw."
    - "{role}, open your eyes, and read your answer."
  then.switch:
    - And now the second.
    - Now choose the other.
    - And one more.
  then.charm:
    - And now the second.
    - Now choose the other.
    - And one more.
  then.strike:
    - If you have a loss to avenge tonight, choose a second player.
    - And a second player, if tonight is your night of revenge.
    - If you strike twice tonight, choose again.
  news.round:
    - Now each of you in turn will see whether the night has changed you.
    - One by one, see if there is news for you.
    - Now look, each in your turn, at what the night has brought.
  seek.yes: Yes. {player} is {the roles}.
  seek.no: No. {player} is not {the roles}.
  sniff.yes: Yes. {player}, or one of their two neighbours, is an enemy.
  sniff.no: No. {player} and both neighbours are clear. Your power is gone.
  track.visited: "{player} visited {players}."
  track.nobody: "{player} visited nobody."
  watch.visitors: "{player} was visited by {players}."
  watch.nobody: Nobody else visited {player}.
  charm.you: You have been charmed. Your role and side stay the same.
  target.yours: Your target is {player}. Get them voted out.
  key.not_tonight: Nothing to choose tonight. Just wait.

  # The day
  sense.yes:
    - "{the role} senses an enemy next door."
    - "{the role} has a bad neighbour this morning."
    - Something is wrong on one side of {the role}.
  sense.no:
    - "{the role} senses nothing."
    - Not a word of warning from {the role}.
    - "{the role} gives no sign today."
  sense.yes.bear_keeper:
    - The bear growls.
    - The bear is on its feet, and growling.
    - A long, low growl from the bear.
  sense.no.bear_keeper:
    - The bear is quiet.
    - Not a sound from the bear.
    - The bear is silent this morning.
  dawn.accuse:
    - "{the role} has left a mark on {player}'s door."
    - "{the role} accuses {player} today."
    - "{player} wakes to an accusation from {the role}."
  dawn.no_accuse: "{the role} accuses nobody today."
  vote.head_start:
    - "{player} has {count} votes against them already."
    - Remember, {player} starts with {count} votes.
    - "{count} votes are on {player} before you begin."
  vote.blamed: A tie, so somebody must take the blame. It is {player}, {the role}.
  mayor.stand: You need a mayor. Whoever wants the job, say why we should trust you. You have {time}.
  mayor.elect_ties: Now elect your mayor, who will settle any tie. Point at your choice. Three. Two. One. Point! [pause 1.5]
  mayor.casts: It is a tie, so the mayor decides. {player}, which of them goes?

  # The ending
  end.also: And {the team} {team|wins|win} too.
  recap.track: "{the role} followed {player}."
  recap.watch: "{the role} watched {player}'s door."
  recap.alert: "{player}, {the role}, stayed on alert."
  recap.jail: "{the role} locked {player} up."
  recap.switch: "{the role} switched {players}."
  recap.accuse: "{the role} accused {player}."
  recap.copy: "{the role} chose to shadow {player}."
  recap.infect: "{the role} spared {player}, at a price."
  recap.frame: "{the role} framed {player}."
  recap.charm: "{the role} charmed {player}."
  recap.douse: "{the role} doused {player}."
  recap.fire: "{the role} struck a match."
  recap.recruit: "{the role} won {player} over."
  recap.steal: "{the role} stole from {player}."
