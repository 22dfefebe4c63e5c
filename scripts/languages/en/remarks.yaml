# What English speakers say to each other that holds a number, a name, a yes or a no, and is no answer.
# A template with {word} gives way only where other templates know every one of its words. So "your {word}" would
# take "your number" too, if that were not a filler in answers.yaml.

parts:
  whose: my|your|his|her|our|their
  # What people tell each other to do, and never say of a vote.
  telling:
    - stop|shut up|(sit|calm|quiet|settle|slow) down|sit (still|up|here|there|next to)|(hurry|wake|speak|grow|drink|cheer|budge|eat) up|(move|scoot|come|shove) (over|here|along)
    - (pass|hand|get|fetch|bring|show|lend|throw|pour|save) (me|us) (a|the|my|some|that)|(give|put) (it|that|this|them) (back|away)|watch (it|out)
    - be (nice|quiet|careful)|behave|relax|help (me|yourself)|look at (this|that)|(read|try) (it|this|that) (out|again|first)
  # A number of something else, a time, or "one" for a thing.
  other number:
    - (the|a|an|<whose>|any|every|which) {word} one {end}|at a time|at one point|(can|could|may) i (have|get|try|borrow) [another] one|{start} one more {end}
    - (i|we|he|she|they) (have|has) [only|already] had [like] {number}|(he|she|they|it) (has|have|had|has got|have got|is got) {number} {word}|i had {number} ({word}|this (morning|afternoon|evening))
    - on {word} {number} {end}|<be> in {word} {number}|{word} <be> (at|by) {number}|(<whose>|the) {word} {word} (at|by) {number}|{number} out of ten|high five
    - "{number} (mile|miles|kilometres|kilometers|stars|kilos|degrees)|{number} (next|last) (month|spring|summer)|i was {number} when"
  # A sentence that ends in one of these was cut off.
  unfinished: (and|but|so) (i|we|he|she|they|the|my)|(can|could|shall) (i|we|you) (get|have|just)|(i|we|they|them) (was|were) [just]|(of|with|for|to|in|on|at) (the|a|my|your)

sentences:
  seat:
    (talk):
      - <other number>
      - (i|we) (have|had|have got|got|need) [a] {number} {word}|(he|she|i) <be> {number} {word}|out of here in|(only|just) for {number}|{start} we are {number} {end}
      - "{start} [oh|hey|please] [{seat}] <telling>|your {word}|<whose> {word} <be> {word}|(thanks|thank you) for ({word}|coming)"
      - you <be> [so|too|very] {word}|(good|nice|great|lovely) to (see|meet) you
      - "{seat} (has|had|is got|has got) (<whose>|a|no) {word}|{seat} (and i|and (his|her) <relative>|[was|is] [just] {word} (me|my))"
      - "{seat} is <relative>|{seat} (can|could|will|would) you {word}|{seat} is (too|being|really|still|always|never) {word}"
      - "{word} with {seat} {end}|(came|come|coming) with {seat}|(it|that|this|them) from {seat}|{start} (can|could|did|does|has|will) {seat} {word}"
      - "{start} (nobody|no one|nothing) {word} (me|you|us|to me)"
    (doubt): <unfinished> {end}

  number:
    (talk):
      - <other number>
      - <whose> <relative> (is|was|turned|is turning) {number} {end}|(this|that|which) one (is|was) {word}
    (doubt): <unfinished> {end}

  answer yes:
    (talk):
      - (a|an|<whose>) (true|fine|false|good|great|perfect) {word}|(make|makes|made|making) sure|(be|is|was|are|were|am) right (back|behind|next|after|by|in|over|outside)
      - right (after|before|behind|next to)
      - (will|would|should) be (fine|okay|all right) {word}|(look|looks|feel|feels) (fine|okay|all right|good|great) in|(had|with|was) no {word}
      - (he|she) is no|to correct|(i|we|you) [should|must] (absolutely|definitely|totally|certainly) {word}
    (doubt): <unfinished> {end}
