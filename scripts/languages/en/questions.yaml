# What English speakers ask the narrator. examples.tsv has many more. After changing either, run tools/topics.py.

# The first of each is how the narrator offers it.
questions:
  last_night: [who did we lose last night]
  last_vote: [how did the last vote go]
  alive: [who is still in]
  role_of: [what was that player's role]
  count_left: [how many of the other side are left]
  seat_of: [who has which number]
  day_number: [which day is it]
  whose_turn: [whose turn is it now]
  mayor: [who is the mayor]
  time_left: [how much time have we got]
  score: [how does the score stand]
  deck: [which roles are in the game]
  explain: [what does a role do]
  card_means: [what does each card mean]
  night_order: [who wakes up when]
  how_to_win: [how does each side win]
  props: [what do we need for a game]
  game_length: [how long does a game last]
  rule_tie: [what happens after a tie]
  rule_must_vote: [must we vote someone out]
  rule_self: [may a role choose itself]
  rule_repeat: [may a role choose the same player twice]
  rule_dead: [what may those who are out do]
  rule_claim: [may I say what my role is]
  rule_swap: [who am I if my card is swapped]
  votes_needed: [how many votes put someone out]
  what_now: [what should we be doing]
  secret: [who has which role]
  saw_card: [someone saw a card]
  misdeal: [the deal was wrong]
  forgot_role: [someone has forgotten their role]
  not_ready: [we were not ready]
  wrong_report: [we told you something wrong]
  missed_turn: [someone missed their turn at night]
  late_arrival: [someone new wants to join]
  other: [how is the weather]

# Which of two that it has offered.
answers:
  first: [the first one, first, the first]
  second: [the second one, second, the second, the last one]

# How a recogniser may write these.
synonyms:
  witch: [the which]
  seer: [sear]

# Words that count as one in a question, so that an example with one of them teaches them all.
alike:
  "{role}": doctor, doc, medic, healer, nurse, seer, witch, hunter, cupid, guard, bodyguard, jester, tanner, detective, cop, sheriff, commissioner, maniac, oracle, elder, idiot, mason, minion, traitor, vigilante, godfather, psychic, investigator
  "{team}": wolf, wolves, werewolf, werewolves, mafia, mafias, mafioso, mobsters, vampire, vampires, thieves, villager, villagers, citizens, baddie, baddies, killers, murderers, enemies, traitors, impostors, imposters, gangsters, criminals, innocents, goodies
  "{card}": ace, aces, king, kings, queen, queens, jack, jacks, joker, jokers, spade, spades, heart, hearts, club, clubs, diamond, diamonds
  killed: kill, kills, killing, murdered, murder, eaten, eat, ate, bitten, bit, bite, attacked, attack, shot, slain, whacked, mauled, devoured, robbed, poisoned, offed, stabbed, assassinated, victim, victims, casualties, corpse, body, bodies
  dead: die, died, dies, dying, death, deaths, deceased, ghost, ghosts, eliminated, perished
  alive: living, live, lives, surviving, survive, survived, survivors, standing, breathing
  left: remain, remains, remaining, still
  lynch: lynched, lynching, hang, hanged, hung, hanging, execute, executed, execution, banish, banished, exile, exiled, evict, evicted, kick, kicked, boot, booted, expel, expelled, ousted, eliminate, convict
  vote: votes, voted, voting, ballot, poll, thumbs, hands, fingers
  night: nights, overnight, tonight, nighttime
  round: rounds, day, days
  role: roles, character, characters, identity
  card: cards, deck, pack
  wake: wakes, woke, waking, woken, awake, awaken
  save: saves, saved, saving, protect, protects, protected, protecting, protection, heal, heals, healed, healing, cure, shield, defend, rescue
  pick: picks, picked, picking, choose, chooses, chose, chosen, choosing, choice, select, target, targets
  self: himself, herself, themselves, themself, itself, myself, yourself, oneself, ourselves, own
  same: twice, repeat, repeats, repeating, consecutive, consecutively, successive, row, different
  tie: ties, tied, draw, drawn, draws, equal, level, split, deadlock, deadlocked, stalemate, tiebreak, tiebreaker, evenly
  allowed: allow, permitted, legal, illegal, forbidden, banned, possible, may, can, could
  must: mandatory, compulsory, obligatory, obliged, forced, required, necessary, need, needs, needed
  talk: talks, talking, talked, speak, speaks, speaking, spoken, chat, chatting, whisper, discuss, discussing
  lie: lying, lies, bluff, bluffing, pretend, pretending, fake, claim, claiming, fib, honest, truth, truthful
  win: wins, winning, victory, goal, aim, objective, object
  score: scores, points, scoreboard, leaderboard, standings, ranking, rankings, leading, won
  saw: seen, peek, peeked, peeking, peeped, peeping, glimpse, glimpsed, spotted, cheat, cheated, cheating, spying, flashed
  forgot: forget, forgotten, forgets, remember, recall, blanked, blank
  wrong: mistake, mistaken, error, misread, misspoke, miscounted, misheard, incorrect, messed, screwed, mixed, muddled
  deal: dealt, dealing, deals, misdeal, misdealt, redeal, shuffle, shuffled, shuffling
  swap: swaps, swapped, swapping, switch, switched, exchanged, rob, robs, robbing, steal, steals, stole, stolen
  join: joins, joining, arrive, arrived, arrives, arrival, newcomer, latecomer
  ready: prepared, prepare, finished, done
  fast: quick, quickly, early, soon, rushed
  clock: timer, countdown, stopwatch
  minutes: minute, seconds, mins, secs
  seat: seats, number, numbers, chair, position
  order: sequence
  power: powers, ability, abilities, skill, job, function, purpose
  hint: hints, clue, clues, tip
  means: mean, meaning, represent, represents, signify
  paper: pen, pens, pencil, equipment, materials, supplies, props, kit, gear, scrap, scraps
  start: beginning, begin, began, started, originally, initially
  yesterday: previous, previously, earlier, last
  people: players, player, person, persons, guys, folks
  someone: anyone

sentences:
  # Before any answer in a sentence, these show that it corrects an earlier one.
  hindsight:
    slip:
      - "misread|misspoke|miscounted|misreported|correction|(my|our|a|by) (mistake|bad|error)|(i|we) meant|should have (said|been)|(mixed|messed|screwed) [it|that|them] up"
      - "(got|read|said|told|had|was|were|counted) [it|that|you|the card|the name] wrong|wrong (card|name|person|player|number|seat|one)"
      - "(sorry|oops|whoops|actually|wait|no|hang on|hold on) (it|that|{seat}) was|(it|that) was (actually|not)|(it|that) was [a|the|number] ({seat}|{role}) [and] not"

  denial:
    (negation):
      - (said|told you|gave you|reported) [it was] [a|the|number] ({seat}|{role}) [but|and] (but|it|i|we|the|he|she)|(got|have|put) [number] {seat} (out|as|down)
      - "{seat} (is|was|should) (not|never) (dead|out|killed|be|the one|sideways|voted)|{seat} did not|{seat} is [still] alive"
