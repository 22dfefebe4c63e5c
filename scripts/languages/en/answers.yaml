# How English speakers answer each kind of question. docs/understanding.md explains the templates.

synonyms:
  cards: [card, deck, pack, deck of cards, pack of cards, card deck]
  keypad: [key pad, numpad, num pad, pad, keys, laptop, computer, typing, type]
  codes: [code, code sheets, printed ones, printout, chits, papers, slip, printouts, printed slips, paper slips, paper, sheets]
  phones: [phone, cell, mobile, smartphone, smart phone, cell phone, cellphone, mobile phone, app]
  host: [hosting, hosted, moderator, moderate, human host, game master, helper, real person, human, referee, judge]
  tie: [tied, draw, drawn, even, level, split, dead heat, deadlock, stalemate]
  guilty: [convict, convicted, hang, condemn]
  innocent: [acquit, acquitted, spare, spared]
  annul: [cancel, void]
  replay: [play again]
  citizen: [citizen, civilian, villager, townie, townsperson, townspeople, townsfolk, town, innocent, civvy, inhabitant, resident, good guy]
  doctor: [doctor, doc, medic, healer]
  commissioner: [commissioner, cop, copper, sheriff, inspector, police, policeman, investigator, commissar]
  sheriff: [cop, detective, commissioner]
  boss: [boss, don, leader, head of the gang, mob boss, big boss, kingpin, head of the mafia, boss of the mafia, chief of the mafia, leader of the mafia, mafia leader]
  don: [boss, godfather, mafia boss]
  mafia: [mafia, mobster, mob, mafioso]
  maniac: [maniac, serial killer, psycho, psychopath, lunatic, madman]
  town: [town, townspeople, good guys]
  "12": [dozen]
  "6": [half a dozen, half dozen]

# What each story is about, beside its title and the names of its roles.
stories:
  classic: [normal, regular, ordinary, standard, original, basic, usual, default, traditional, plain, vanilla, gangster, mobster, crime]
  vampires: [vampire, Dracula, Transylvania, spooky, horror, gothic, bloodsucker, blood, fangs]
  pirates: [ship, sea, boat, piratey, buccaneer, treasure, high seas]
  forest: [animal, woodland, woods, jungle, kids, children, thief, thieves, robbers, critters, acorn, squirrel]
  sport: [sporty, sporting, tournament, competitive, competition, professional, pro]
  werewolf: [werewolf, werewolves, wolf, wolves, wolfman]

parts:
  choose:
    - choose|chose|chosen|choosing|choice|pick|picks|picked|picking|select|selected|take|taking|want|wants|like|love|prefer|fancy
    - go|goes|going|went|gone|settle|settled|decided|decide|agreed|agree|stick|sticking|opt|opted
    - suggest|suggests|propose|proposing|favour|favor|favourite|favorite|preference|decision|verdict|settling|landed|leaning|towards|plump|named|naming
  pleasing:
    - fun|nice|lovely|brilliant|awesome|amazing|excellent|fantastic|wonderful|sweet|super|grand|ideal|perfect|interesting|exciting|a (laugh|blast|plan)|(good|great|nice) (idea|choice)
    - best|better|easy|easier|easiest|simple|simpler|simplest|quicker|quickest|safest|handy|helpful|useful|enough
  wish: hope|hoping|hoped|keen|enjoy|happy|glad|appreciate|suit|suits|dying|eager|itching|thinking|wanted|rather like|sooner
  pip: two|three|four|five|six|seven|eight|nine|ten|2|3|4|5|6|7|8|9|10|deuce|number
  red suit: heart|hearts|diamond|diamonds
  correct:
    - right|correct|true|it|the one|fine|good|perfect|accurate|the ticket|the stuff|(like|as) you (say|said)|him|her
    - them|what it says|(what|who|the one) (i|we) (said|mean|meant|want|decided|picked|chose|voted for|agreed)
  finished:
    - done|ready|finished|finish {end}|squared away|distributed|in order|set|settled|sorted|right to go|dealt|complete|completed
    - prepared|good to go|(am|are) through|in (place|position)|seated|(handed|given|passed) (out|round|around)|shuffled
  us: we|i|everyone|they|it|that|everything|all
  voting out:
    - remove|removing|put|putting|kick|kicking|send|sending|agree on|decide on|vote|voting|voted|pick|picking
    - picked|choose|nominate|nominating|kill|killing|eliminate|eliminating|execute|executing|lynch|lynching

sentences:
  seat:
    (filler):
      - everyone is
      - <choose>
      - (can|could) you (put|write|mark) [down]|ejected|cup was hiding|(i|we) [have] (uncovered|revealed|lifted|looked)|lying under|i am holding|printed on
      - (collected|took) the most|we are losing|cross off|mark|curtains|(more|the most) votes than anyone|{number} of us (voted|pointed) (for|at)|who (is|goes) [out]
      - (someone|they) (put|left)|evicted|removed|fired|threw out|maximum|fellow|guest|myself|chit|takes the fall|ganged up on|saying goodbye to|[after|lost] the (revote|runoff)
      - by a (big|large|clear) majority|which is|{number} votes (for|against)|(we [all]|the table) [has|have] turned on|<title>|your (man|number|answer|<relative>)
      - thanks for asking|(has|is|have) been|(given|gave) the boot|we gave|chucked|chucking|kicked|booting|thrown|voted against|against|you are out|(is|was) the one [who|that]
      - one who|must go|copped|the (island|game|town|village|flick|axe)|is a goner|(his|her) name is|lifting [it|the cup]|(under|in|on) it|{number} votes to {number}
      - (a|one) more vote
      - player|number|seat|chair|person|name|him|her|them|he|she|they|everyone|people|table|town|group|at|as|by|up|out|off|down|under|underneath|inside|from|one that
      - vote|votes|voted|voting|most|more|majority|hands|fingers|point|pointed|pointing|nominate|nominated|nominating
      - nominee|nomination|accuse|put|putting|add|also|next|gets|get|getting|received|wins|won|loses|lost
      - eliminate|eliminated|execute|executed|kill|killed|dies|died|dead|shot|shoot|lynch|lynched|lynching|hang|hanged|leaves|leaving|target|targeted
      - victim|attacked|hit|checked|healed|protected|visited|kick|kicking|sending|send|sent|home|packing|rid|banish|banished|chop|boot|booted|throw
      - throwing|suspect|accused|marked|goner|toast|takes|lucky|unlucky|us|(my|our) (money|bet|guess|finger)|voted (out|off)|the (lucky|unlucky|chosen) one
      - number one suspect|has to go|eliminating|executing|picked on|ballot|majority|suspects|suspected|blame|unfortunate
      - "[the] (slip|paper|note|card|cup|token) [says|said|reads|shows]|written|see|read|found|result|winner|unanimous|unanimously"
      - by (far|a (mile|lot|landslide))|easily|bye|[time to] [say] (goodbye|farewell|bye)|(it|that) is you
      - (the|that|this) [last|first|next|other] one|(with|by|got|has|had) {number} (vote|votes)
    (talk):
      - "{seat} <aux> not|{seat} (is|was) (a|an|so|my|with|here|there {end}|good|fine|right|okay|sure)|{seat} (will|would) have|{seat} (of|more) (us|them)"
      - "{seat} (voted|votes|nominated|nominates|picked|chose|shot|killed|checked) [for] (me|him|her|us|them|{seat})|(i|we) <be> with {seat}"
      - (i|we) (like|love) {seat}|one of|happy birthday [dear]|good point|{seat} (seems (fine|okay|nice)|has a point|is up to|is on (my|our|their) side)
      - (i|we) (believe|trust|agree with|am with) (player|number) {seat}|agree with|(bless you|cheers|thanks|thank you) {seat} {end}|{start} is {seat} (player|number|seat) {seat}
      - a (good|bad|nice|tough|hard|tricky|big|new) one|(nice|good) one
      - (i am|my name is|call me) {names}|{names} (is|was) [still] (here|back)|{names} (answer|tell|ask|help) (me|us)|{start} go {names} {end}
    "{ordinal}": "[the] {ordinal} (player|seat|person|number|one)"
    "{seat}":
      - (the {team}|the {role}|they|everyone|people|most people) (<choose>|killed|shot|attacked|got|voted for|pointed at) [player|number] {seat}
      - (vote|voted|voting|go|going|went|pointing) <misheard for> [player|number] {seat}
    # Many leave out the "it", and then a question sounds the same.
    "{seat} (unsure)": "{start} is [the] [player|number] {seat}"
    "2 (unsure)": (number|player|seat) (to|too) {end}|{start} (to|too) {end}
    "4 (unsure)": (number|player|seat) (for|fore) {end}|{start} (for|fore) {end}
    "8 (unsure)": (number|player|seat) ate|{start} ate {end}
    "1 (unsure)": (number|player|seat) won|{start} won {end}

  ordinal:
    "1": first
    "2": second
    "3": third
    "4": fourth
    "5": fifth
    "6": sixth
    "7": seventh
    "8": eighth
    "9": ninth
    "10": tenth
    "11": eleventh
    "12": twelfth

  answer nobody:
    nobody:
      - no (body|person|player|token|any (number|slip|paper)|slip|slips|votes|nominations|nominees|candidates|kill|victim|deaths|number|name|paper)|blank|none of (them|us)
      - nought|zilch|nada|is bare|no (elimination|execution|lynch|lynching)|not (a (soul|sausage|thing|single {word})|anyone|anything|a single one|one of them)
      - there (is|was) not (a|any) (slip|token|paper|number|thing)|there (is|was) not (one|anyone|anything)
      - "[do|did|are|will|have|can|could|decided|agreed|chose] not [to|want to|going to] <voting out> [for|out] (anyone|nobody)"
      - (do|can) not (want|see|find) (anyone|anything|(a|any) (number|slip|paper))
      - we (skip|abstain|are skipping|are abstaining)|skip the vote|everyone (survived|survives|lives|lived|stays|is safe)|(let|letting) everyone (stay|live)|spar* everyone
      - everyone gets to (stay|live)|not (put|left) anything|not [to] get rid of anyone|keep* (everyone|them (both|all))|all are safe|we all (stay|survived|live)
    (filler): any|at all|else|cup|huh|(it|that) was a (tie|draw)|we (could|did) not (agree|decide)|skipped
    (talk): (nobody|no one) <aux> not

  answer no_more:
    nobody: no (more|others|one else)|that is (it|everyone|the lot|enough)|[we are] (done|finished)

  answer lover:
    lover: one of the lovers|[a|the] scrap [of paper]|(hit|shot|picked|chosen) by cupid
    (filler): (not|no|never) [a] (lover|scrap)|not in love

  answer tie:
    (filler): between|dead|vote|votes

  number:
    (filler):
      - player|players|people|person|persons|folks|friends|them|hand|hands|vote|votes|voted|voting|voters|supporters
      - backers|takers|accusers|up|raised|against|in favour|in favor|him|her|playing|play|present|left
      - count|counted|counting|make|makes|see|get|comes|came|total|grand|altogether|all together|overall|in all|all told|at all|exactly|precisely
      - number|set|group|table|round|around the table|at the table|everyone|their|put|whole|lot|game|single|went|put down|down|(counting|including) {word}
      - (counting|including|with) (the|my|our) {word}|(count|counted) (twice|again)|(of them|people) did|just {seat} and {seat}|measly|mere|paltry
      - whopping|full|solid|lonely|lucky|strong|tally|head|heads|count of|seated|sitting|joining|thumbs|fingers|showing|air
      - he|she|they|gets|gives|give|adds up|add up|leaves|room|house|party|crew|company|guests|adults|taking part|take part|(turned|showed|shown) up
      - arrived|gathered|involved|participants|by (my|our) (count|reckoning)|by|if (i|we) (count|counted) (right|correctly)|raise|raising
      - lifted|held|received|favour|favor|totals|numbering|headcount|score|result|final|reckon|spot|spotted|made|now|so far
      - (comes|come|came) (to|out at)|you have got|could make it|theirs|deal for|call it|round up|managed|shot up|that time|grown ups|from {seat}|cast
      - record|unanimous|(that|this|the) candidate|kids playing|not including [the|my|our] {word}|members|with <relative>|solitary|big fat|who (play|vote|voted|are playing)
      - (count|counted) {number} times|(counting|including|with) [the|my|our] [little|new] (one|<relative>)|mine and {seat} [is]|(not counting|excluding|without) [the|my|our] {word}
      - both times|(all|no) (beginners|new)|now that {seat} (is|has) {word}
      - one two [three [four [five [six [seven [eight [nine [ten]]]]]]]]|two four [six [eight [ten]]]
      - (for|against) (him|her|them)|(want|wants|would like|going) to (play|join)
      - (including|counting|with) (me|myself|us)|(me|myself) included
      - "{start} <aux> {end}"
      - "{number} [hands] (down|abstained|abstain|abstaining|did not [vote])"
    # What follows a sum is its result: "four adults and three children, so seven".
    (correction):
      - but now|so (that is|that makes|we are|it is)|(that|which) makes|{number} and {number} (so|is|makes)|{number} {word} and {number} {word} so
      - (and|plus) ({seat}|me|mine) [so|makes]|forgot (myself|me|{seat})
    (doubt): about|around|roughly|approximately|ish|nearly|almost|at (least|most)|(more|less|fewer) than|or so
    (talk): (i|he|she) (am|is|was) {number}|at {number}|(table|room|dinner|pizza|enough) for {number}|(on|at|in) (table|room|page|floor) {number}|(lucky|favourite|favorite) number
    "{number}": "{number}|{number} out of [the] {number}|{number} (vote|votes|hand|hands) (for|against) [player|number] {seat}|{number} (for|against) (player|number) {seat}"
    "0":
      - no (hands|hand|votes|one|body|takers)|nobody|none|not ([even|a] one|a (soul|hand|vote)|a single (one|hand|vote|person)|any|anyone)|nil|nought
      - nothing|zilch|(do|can) not see any [hands|votes]|have not got any [hands|votes]|(every hand|all [the] hands) (stayed|is|are) down
    "1 (weak)": (just|only) me|a single (hand|vote)|(a|just the|the) one
    "{number} (unsure)": "{start} is {number} (hands|votes|players|people|persons)|{number} [hands|votes] (and|plus) (me|mine|{names}) {end}"
    "2 (unsure)": a (couple|pair)|{start} (to|too) {end}
    "4 (unsure)": "{start} for {end}|for (of us|hands|votes)"
    "8 (unsure)": "{start} ate {end}|ate (of us|hands|votes|players)"

  code:
    "{code}": "{code}"
    (filler): code|codes|number|numbers|mine|slip|says|first|next

  between_codes:
    and: and [then]|then

  role:
    "{role} (unsure)": "{start} no {role}"
    (negation): (is|was|am) no
    red card (called): <pip> [of] <red suit>|red <pip>|<red suit>
    spades (called): (<pip>|king|queen|jack) [of] (spade|spades)
    (doubt): (sorry|no|mean) [of] (club|clubs)
    ace of spades (called): (spade|spades) ace|ace {text} [of] (spade|spades)|black ace [the] (spade|spades)
    (talk):
      - (<pip>|ace|king|queen|jack) of (clubs|<red suit>)|(my|his|her) (boss|doctor)|(my|his|her) <relative> is a|being a|rather be
      - (look|looks|sound|sounds|act|acts|acting) like [a] {role} to me|there must be|(a|the) (doctor|boss) (said|says|told)
      - "{role} (<aux> not|should|would|will|must|can|is still|has)|(still|there (is|are)) [still] [{number}|a|another] {role}|{number} {role} (left|out there)"
    (filler):
      - he|she|they|his|her|their|him|them|card|role|{seat}|says|shows|reads|drew|holding|held|playing|member|one of|part of|gone and|along|whole time|as
      - turned|out|revealed|flipped|actual|real|dealt|given|belonged|belongs|played|secretly|(working|works|worked) (for|with)|thank (goodness|god|heavens)
      - this whole time|nothing but|no more than|find|found|shown|written|printed|says here|character|identity|like|from the start|at heart|team
      - hers|harmless|no powers|looking at|(flipped|turned) over|(put|laid|taken) down|come up|unmasked|stumbled on|makes|fellow|vanilla|main|black|sweet
      - law abiding|rank and file|well played [everyone]|guy|nothing special|lone|<relative>|bog standard|standard|peaceful|big|crazy|sneaky|cheeky|dirty
      - from|person|fair cop|called it|whatever that means|the (little|cheeky|sneaky|lying) {word}|(nice|great|good) (job|work|going) [everyone]
      - plain|old|ordinary|simple|regular|normal|humble|poor|mere|little|boring|honest|lowly|good|evil|bloody|your
      - you|there goes|admit|confess|gotcha|caught me|killed|lost|voted|executed|lynched|caught|well done|nice one|good job|you (idiots|fools|got me|guys|lot)|told you|surprise|guilty|congratulations

  team:
    (filler): team|side|protest|protests|protesting|do|does|from|by|they

  # A choice among stories, ways of keeping secrets, or other words.
  word:
    (request):
      - take us|tell us|start us off|let it be|can not go wrong with|send
      - (can|could|would|will) you [please] (start|put [on]|set [up]|set us up with|load|give|tell|make|launch|choose|pick|switch)|make us|put us down for
      - (set|hook) us up with|(chuck|stick|put|throw) on|(everyone|they|she|he) (is|are) (saying|asking for)|(we|i) are feeling
      - (we|i) (will|would like|would rather [have]|want|fancy|prefer|should|have [got]|brought|choose|vote|are going (with|for)|am feeling)|give us|sign us up
      - (fire|set|start|load) up|load|bring on|use|gets (my|our) vote|is (best|better|fine|good) for
    (filler):
      - <choose>
      - play|playing|do|doing|use|using|try|trying|start|run|give|put|keep|need|bring|brought|printed|print|ready
      - handy|own|some|out|at|up|by|via|through|as|from|about|where|everyone|they|their|them|he|she|{seat}
      - (everyone|they|he|she|{seat}|(the|my|our) (kids|children)) (want|wants)|vote|votes|came|come|pass|around|hand|gave
      - found|fetch|grab|ordinary|normal|regular|standard|plain|(can|could|would|will|do) you (do|have|know|run|play)
      - one|version|story|game|theme|mode|edition|option|way|style|themed|variant|rules|thing|kind|set|round|old|bog|new|real|actual|proper|physical|little|human
      - <pleasing>|<wish>|tale|adventure|scenario|setting|variety|type|flavour|flavor|system|method|approach|switch|change|swap|kick off|go ahead|manage|make do|prepared
      - brought along|dug out|got out|available|plenty of|spare|looks|look|wins|winner|it is then|usually|always|normally|first|beginners|a (try|spin)|session|match
      - sounds|sound|works|work|after|fashioned|old school|begin|deal|join|table|plugged|hooked|connected|earlier
      - creatures|little ones|please|{number} player|cute|scary|nicely|mood|feel|shot|whirl|up for
      - (<relative>|the kids) (says|wants|is asking for|is going to)|(the|that|this|whichever) one (who|where|which|that|had|has)|ones who|(his|her|their) own
      - each one|nothing fancy|official|adorable|small|village|villagers|borrowed|asking for|how it goes|see how it goes|(she|he) wants|could|press|serious
      - secret|format|full [moon]|won|by a mile|sort|appeal*|makes [the] most sense|what we came for|(hearts|heart) set|pressing|take turns|roles|nights
      - night|going to run|without (any|a) theme|off|most|nothing special|face down|to warm up|just this once|i do not mind|city|versus|no (special|silly|fancy) {word}
      - (have|need|got) to|use (those|them|that)|do that|have those|(we|i) will (use|do) (those|them|that)
    # Without its commas, "the forest, no, pirates" could mean either.
    (doubt): ({story}|{secrets}) no|no ({story}|{secrets})
    (retraction): no (wait|sorry|actually)|(actually|wait|sorry) no
    (correction): "{start} no ({story}|{secrets})"
    (negation): no more|than|hate|hates|(sick|tired|bored|scared|afraid|fear) of|dislike|skip|forget
    (talk):
      - (is|am) a {story}|(did|played|my) ({story}|{secrets})|(we|i) (did|played)|that is (so classic|classic {seat})|(classic|vampire) (burger|pizza|move|mistake)
      - (tennis|golf|chess|football) tournament|({story}|{secrets}) (is|are) so|a good sport|such a|{start} are {story}|({story}|{secrets}) (is|are) too

  answer classic:
    classic (weak): mafia
  answer host:
    host: (someone|a (person|friend|volunteer)|{seat}) (to|who can|who will|will|can) (run|lead|manage|do) (it|that [part]|the (night|nights|game))|(run|lead) (it|the (night|nights|game)) myself
    host (hint): person|volunteer|(run|running) (it|the (night|nights|game))|(sit|sitting) out
    (filler): will|can|volunteers|volunteered|offered|happy|willing|person|someone|act|(sit|sitting) out|(my|our) {word}|<relative>|who will|handle that|has offered

  answer yes:
    yes:
      - yeah|yea|yeh|yep|yup|yah|aye|(the table|everyone) (confirms|agrees)|it sure is|yes sir|uh huh|mhm|mm hmm
      - affirmative|confirm|confirmed|agreed|[i|we] (agree|confirm)|indeed|bingo|precisely|exactly
      - (that|it) is a yes|(that|it|this) is [quite|exactly|absolutely|perfectly|totally|completely|definitely|actually|really|all] <correct>
      - (sounds|looks|seems) [about] (right|good|correct|fine|great)|you are [dead] (right|correct)
      - (spot|bang|dead) on|you [have] got it [right]|you [have] (heard|understood) [me|us|it] (right|correctly|well)|go [right] ahead
      - go for it|do it|please do|let us (do (it|this|that)|go)|why not|by all means|you bet|sure thing|that works
      - (hell|heck|god) (yes|yeah)|[a|one] hundred (percent|per cent)|100%|roger [that]|righto|okey dokey|no doubt about it
      - (nailed|got) it|that will do|works for (me|us)|fine by (me|us)|looks like it|very much so|quite (right|so)
      - (i|we) [should|would] (think|believe|guess|suppose|reckon|say) so|without a doubt|you are not wrong|that is exactly what (i|we) (said|meant|wanted)
      - you [have] understood [perfectly]|[i am] afraid so|[of] course|for sure|yessir|yuh|nah yeah {end}
    yes (unsure): (yes|yeah|yep) but|no (yeah|(that|it) is [quite|totally|actually] (right|correct)|you are right)
    yes (hint): understood|perfectly|correctly|confirm*|agree*|without a doubt|would say so|not wrong
    yes (weak):
      - ya|obviously|okay|right|all right|sure|absolutely|definitely|certainly|totally|true|perfect|fine|good|great|fair enough|go on [then]|carry on|proceed
      - (it|that|he|she) (is|was|did|does) {end}|(we|i|they) (do|did|are|am|have|would) {end}
    (filler):
      - you|he|she|they|them|him|her|everyone|some|few|couple|one|person|people|player|players|do|did|does|heard|got|other|way|round|at|quite|bit|lot|much|plenty|times|already|up|out
      - <pleasing>|<wish>|chose|picked|(well|nicely) done|good job|get (going|started|on with it|on)|lock (it|that) in|would help|goodness
      - go (through|over)|(walk|talk|take) us through|first|learning|newbies|newcomers|rusty|loads|lots|often|many|years|old hands|pros
      - regulars|experts|bother|worry|kick|vote|voted|{number} of us|have another go|needed|necessary|ahead|(okay|right) so
      - played|play|before|know|knows|new|first time|beginner|beginners|rules|game|explain|teach|need|want|hear|lesson|tell us
      - go|start|ready|idea|familiar|experienced|veterans|result|name|number|skip|explanation|intro|refresher|reminder|every (week|time)
      - how to play|how it works|what we are doing|never played|(have|has) not [ever] played
      - "{seat} (has|is) (never played|new)|half (of us|the table)|(complete|total) (beginner|beginners)|get rid of|no (mistake|objections|objection)"
      - never tried|first timers|guests|a bunch|mumbled|must|none of us|(about|around) half|from (me|us|all of us)
    (talk):
      - is not it {seat}|you (are|have) {text} (right|no) {end}|(say|says|said|saying|voted|vote|votes|means|answer is not) (yes|no|yeah)
      - yes or no|(turn|on the|to the|your|my) right|right (now|here|there)|the (correct|wrong) (answer|way)|(such|he is|she is) a yes man
      - (it|that) was not me|(kind|sort) of|i like (that|this|it)|(you are|he is|she is) right about

  answer no:
    no:
      - (that|it) can not be right|you did not (get|hear) (it|that|me) (right|correctly)|that is not (what|the (one|number|name)) (i|we) (told you|gave|asked for)
      - you are mistaken|(i|we) would (have to say|say) no|there is no need|there are no (beginners|newcomers|newbies)
      - (nobody|no one|none of us) (agree|agrees|agreed|confirms|confirmed)|(it|that) is a mix up|(way|miles) off
      - (yeah|yep) (no|nah)|(we|i) (are|am) (good|fine|okay) without [it|that|them|one]|nah|naw|nay|uh uh|nuh uh|by no means|not as far as i know
      - wrong end of the stick|negative|incorrect|false|no way|not (quite|really|exactly|at all|yet|now|this time|today)|no need|(hell|heck|god) no
      - no chance|not (even close|(that|this) one|him|her|tonight|a chance|likely|necessary)
      - "[that|it|this] [is|was] not [quite] <correct>|you [have] (misheard|misunderstood|got (it|that) wrong|(heard|understood) [it|that|me|us] (wrong|bad|badly)|are wrong)"
      - "[that|it] is (a mistake|so wrong|a no)"
      - (definitely|absolutely|certainly|of course|afraid|i am afraid|probably|sadly|unfortunately|rather|better|i think|i guess) not|(i|we) do not (think|believe) (so|it (is|was) {end})
      - (it|that|he|she) (is|was|did) not {end}|(we|i) (do|did|are|am|have) not {end}|{start} [please] do not [do (it|that)] {end}
    no (unsure):
      - "{start} know|someone (else|different)|(a|the) different (one|player|person|name|number)|changed (our|my) (minds|mind)"
      - mixed [them|it|us] up|change (it|that)|(i|we) never said (that|so)|(i|we) did not (say|mean) (that|this|it|him|her)
    no (hint): mistake*|muddl*|mixed|misunderst*|mishear*|misheard|error|far from it|is not what|not the (one|number|name|person|player)
    (filler): try again|(do|try) (it|that) again|(i|we) said {number}|it (is|was) {number}|nobody is|no one is
    (talk): no (one|body|idea|clue|wonder|more|matter|worries|problem|offence|offense)|(there <be>|have|has|got) no|what is wrong

  answer done:
    done:
      - <finished>|done and dusted|[all] taken care of|[as] ready (as (we|i) will ever be|freddy|when you want)|(off|on|here) (we|you) go
      - what is next|next step|(raring|ready) to go|fire away|(standing|stand) by|all yours|over to you|all (good|there|in|clear)
      - (we|everyone) <be> [all] (good|okay|fine|there) [now] {end}|that is (it|everyone|all|everything|the lot)
      - (we|i) have everything [we need]|found (them|it)|got (them|one|em|ours|mine|theirs|those|these|everything|(the|our|their|a) (card|cards|cups|slips))
      - (we|everyone) (have|has|is) [all] [got] (them|it|one|(a|their|our) (card|cards|role|roles)|looked|seen|had a look|checked|shuffled)
      - (carry|go|move|crack) on|go [right] ahead|get this show on the road|move along|on with the game|get cracking|no need to wait|nothing left to do
      - (nobody|no one) needs (any longer|more time)|what comes next|next (bit|part)|get on with it|ready if you are|(all of us|we all) have (seen|looked at) (our|the) (cards|roles)
      - everyone says (they are|we are) (ready|done)|continue|proceed|let us (go|start|begin|play|do this|roll|get (going|started))|[you can] (start|begin)
      - you may (proceed|continue|start|begin|go on)|ready when you are|bring it on
      - (i|we) [all] saw (it|them|(my|our) (card|cards|role|roles))|locked in|(i|we) have [all] (looked|had a look|seen (it|them|mine|ours))
      - (everyone|we) [all] (knows|know) (their|our) (role|roles|card|cards)|(everyone|we) (is|has|have) [all|each] got (one|(a|their|our) (card|cards|role|roles))
      - keep going
      - (cards|cups|slips|eyes) are [all] (down|out|back|away|shut|closed|face down)|(our|their|my) eyes (shut|closed)|back in (our|their|my) (seat|seats|places)
      - (we|everyone) (have|has|is) [all] (peeked|memorised|memorized)|all (memorised|memorized)
    done (hint): finish*|complet*|wrapped|cracking|next|laid out|out of the way|waiting (on|for) you|on with
    done (weak): okay|yep|yeah|yup|all right|sure|got it|(we|i) did it|<us> <be> [all] (good|okay|fine|there)|{start} (go|next) {end}
    (filler):
      - everyone|everything|they|their|them|up|out|go|play|card|cards|cups|slips|dealing|shuffling|looking|reading|setting|looked|seen|look|waiting|over|already|last one
      - you can|roles|role|side|end|at (this|our) end|about that|for the (wait|delay)|did|you|mine|ours|theirs|job|task|night|start|begin|when you are|whenever you are
      - rock|roll|put away|hands|table|his|her|people|bit|part|saying|masks|no more (waiting|messing)|nothing is missing|(that|it) took so long|to keep you|lovely|grand
      - all {number} [of us]|back|had a peek|nothing more to do|okey dokey|person|what you (asked|said)|feel free|whenever you like|whole|any longer
    (talk): (nobody|no one) is (ready|done|finished)|get ready|(when|once|if) you are (done|finished)
    (negation): (none|some|most|a few|{number}) of (us|them)|(only|just) {number}|in {number}|far from|nowhere near|nothing|nearly|almost|about|getting|hardly|half|still|yet|to be
