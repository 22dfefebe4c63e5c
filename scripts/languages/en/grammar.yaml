# How English sentences are built, whatever the question. docs/understanding.md explains the templates.

# A key that starts with a hyphen is an ending.
spellings:
  "-n't": not
  "-'s": is
  "-'re": are
  "-'m": am
  "-'ve": have
  "-'ll": will
  "-'d": would
  "can't": can not
  "won't": will not
  "shan't": shall not
  "ain't": is not
  "let's": let us
  "o'clock": oclock
  cannot: can not
  cant: can not
  wont: will not
  dont: do not
  doesnt: does not
  didnt: did not
  isnt: is not
  wasnt: was not
  arent: are not
  havent: have not
  hasnt: has not
  lets: let us
  im: i am
  ive: i have
  weve: we have
  its: it is
  thats: that is
  theres: there is
  whats: what is
  whos: who is
  hes: he is
  shes: she is
  gonna: going to
  wanna: want to
  gotta: got to
  gimme: give me
  lemme: let me
  kinda: kind of
  outta: out of
  "y'all": you all
  "ma'am": madam
  "c'mon": come on
  betcha: bet
  nowt: nothing
  alrighty: all right
  telephone: phone
  telephones: phones
  dunno: do not know
  ok: okay
  alright: all right
  pls: please
  plz: please
  thx: thanks
  noone: no one
  everybody: everyone
  anybody: anyone
  somebody: someone

endings: [s]

parts:
  be: is|are|was|were|am
  aux: is|are|was|were|am|do|does|did|has|have|had|can|could|will|would|should|shall|must
  they: he|she|they|you|someone|everyone|people
  time unit: second|seconds|sec|secs|minute|minutes|min|mins|moment|hour|hours|day|days|week|weeks|month|months|year|years
  # Before a seat, these are how a recogniser may write "for" and "to".
  misheard for: four|two
  hesitation: um|umm|uh|uhh|uhm|er|err|erm|eh|ah|ahh|oh|ooh|hm|hmm|mm|well|like|you know|i guess|let me see|let us see
  relative:
    - uncle|aunt|auntie|aunty|grandpa|grandma|granny|grandad|granddad|gran|nan|nana|papa|mum|mom|mummy|mommy|dad|daddy|cousin|brother|sister|son|daughter|wife|husband
    - grandson|granddaughter|grandmother|grandfather|mother|father|girlfriend|boyfriend|partner|roommate|neighbour|neighbor|friend|colleague|mate|buddy
  title: <relative>|mister|mr|mrs|miss|young|little|old|poor|dear|good old|our
  # Greetings and exclamations. With nothing but a name, they are said to that player: "hi Tom", "wow, Bo".
  exclamation:
    - hey|hi|hello|oi|yo|look|listen|come on|excuse me|good (morning|night|luck)|(worse|tough|hard) luck|rip|what a (shame|pity|surprise|relief)|bless (him|her|them)
    - oh (no|dear|god|my god|my|man)|(my|oh my) (goodness|word|days)|good (heavens|grief|lord|god)|goodness [me]|holy (cow|moly|crap|shit)|(bloody|what the) (hell|heck)
    - blimey|crikey|god|gosh|omg|jeez|wow|whoa|yikes|damn|shit|crap|ugh|oof|argh|boo|yay|hooray|woo|phew|alas|aw|aww|duh|ha|haha|lol|really|seriously
    - you [absolute|bunch of|pack of] (idiot|idiots|fools|morons|clowns|monsters)
  # The ways to ask for these are the same with a wake word and without.
  last thing:
    - (the|that|this|my|our|your) [very] (last|previous) (one|answer|step|thing|bit|part|vote|move|question|entry|result|round|action|decision)
    - the one before|what you (recorded|entered|wrote|put) [down]|(the|that|my|our) (answer|step|question) [before]|(that|the) last
    - (what|the last thing) (we|i) (said|did|told you|entered) [before|last]
  what was said:
    - "[all] (that [one]|it|this|them|those|yourself)|(the|that|your|this) [last|whole] (question|options|choices|bit|part|thing|sentence|phrase|line|words|instructions|announcement)"
    - what you said
  once more: again|one more time|once more|once again|another time|a second time|back
  say it again:
    - repeat* [<what was said>|what you (need|want|asked) [from us]] [<once more>] [for (us|me)] [[more] (slowly|slower)]
    - (say|saying|read|reading|ask|asking|tell|list|hear) [us|me] [<what was said>] [out] (again|one more time|once more|once again|another time)
    - (have|get|give us|give me) <what was said> (again|one more time|once more)|(run|go) (that|it) (by|past) (me|us) <once more>|run (that|it) back
    - say <what was said> [a (bit|little)] [more] (slowly|slower|clearly)
    - (go|run) (through|over) <what was said> (again|one more time|once more)|[the question] (one more time|once more|once again)
    - (say|read) (that|it) (over|back) [again|once more]|come again|pardon [me]|[i] beg your pardon
    - what (did|do) (you|it) (say|ask|tell) [us] [again]|what you (said|asked) {end}|(what|which) (was|is) the question [again]|which question [was it]|what was that [you said] [again]
    - "[i|we] ((did not|could not) (catch|hear|get|understand|follow)|can not (understand|follow)) [a word [of]|any of|all of] [<what was said>|a thing|anything]"
    - "[i|we] (missed|lost|forgot) [the (start|end|beginning|rest) of] (that|the question|what you (said|asked|wanted [to know])|(the|your) last {word}) [completely]"
    - (no one|nobody|none of us) (heard|caught|understood) [you|that|it]|[i|we] (could not|can not) make (that|it) out|(i|we) only (caught|heard) (half|part|the (end|start|last bit))
    - drowned (you|that|it) out|(i|we) (was|were) not (listening|paying attention)|(i|we) (zoned|spaced) out|you (cut|broke) (out|up)|remind (me|us) what the question (was|is)
    - (which|what) {word} did you (say|mean)|what is it you are asking|play <what was said> again|you (were|are) not audible
  take it back:
    - (undo|revert|rewind) [that|it|this|<last thing>|(a|one) step]|(reverse|cancel|scratch|scrap|strike|delete|erase|take back|redo|fix|correct|change) <last thing>
    - (take|roll|walk) (that|it|<last thing>) back [a step]|(reverse|erase|redo) (it|that)
    - (go|going|step|roll|back up|take us) [back] (a|one) (step|question) [back]|(go|going|step|roll) back [one|a bit]|back up [one|a bit]|back (one|(a|one) step) {end}|(one|a) step back
    - (go [back]|return|[take us] back [up]) to <last thing>|return (a|one) step|previous (question|step)
  no trouble: okay|all right|allowed|possible|no trouble|all the same [to you]
  meant: want|wanted|mean|meant|said|says|chose|picked|decided|need|like|have|got|would like|[usually|always|normally] play|asked for|voted for|went for|agreed on

sentences:
  # These may come between any two words of a template.
  inserted:
    word:
      - um|umm|uh|uhh|uhm|er|err|erm|eh|ah|hm|hmm|like|you know|please|kindly
      - just now|right now|fully|perfectly|actually|really|just|even|ever|still|already|quite|exactly|literally|honestly|seriously
      - basically|officially|totally|completely|definitely|absolutely|pretty much|now|also|bloody|flipping|freaking|damn

  # In every sentence, answer or command.
  always:
    (filler):
      - <hesitation>|<exclamation>
      - okay|right|righto|all right|yeah|yes|yep|now|then|just|anyway|cool|great|fine|good|sure
      - please|thanks|thank you|[thanks|thank you] (very|so) much|cheers|ta|kindly
      - mate|man|dude|bro|bruh|buddy|guys|folks|sir|madam|love|dear|darling|honey|hon|babe|sweetie|pet|matey|me hearties|pal|[my] friend|robot|computer {end}
      - (sod|screw) it|eh {end}|yaar|arre|chalo|bhai|ji|na {end}|haan|bud|drumroll|drum roll|surprisingly|thankfully|i regret to say|you guys
      - or whatever [it is called]|whatever that (means|is|involves)|shoot {end}|no cap|for real|lowkey|low key|bloody|flipping|freaking|frickin
      - how (do you|you|to) (say|call) [it] {end}|how (do you|you|to) say|would you believe [it]|you know what|i do believe|i should (say|think)|i think you will find
      - as far as i know|clear as day|(a|one) hundred (percent|per cent)|100%|at long last|no less|(from|on) (my|our) (side|part|end)|no worries
      - (i|we [all]) (think|believe|reckon|suppose|guess|feel|figure)|i am (afraid|sure|pretty sure)|i would say|believe it or not
      - definitely|obviously|clearly|certainly|absolutely|of course|for sure|totally|honestly|truly|surely|evidently|naturally|regrettably|luckily|in fact|as it happens
      - in that case|for the record|as far as i can (tell|see)|probably|apparently|sadly|unfortunately|finally|basically|indeed|exactly|literally|simply|officially
      - (thanks|thank you) (a lot|everyone|all|guys)|(hell|heck) {end}|arr|go on then
    (request):
      - (can|could|shall|may) (we|i)|(can|could|would|will) you|let us|(how|what) about|why do not we|why not|is it (okay|all right|possible) (if we|to)
      - "[i|we] (might|may) as well|[i|we] would not mind|(could|can) we (maybe|perhaps|possibly)|is [it] possible|(could|can) you (maybe|perhaps|possibly)"
      - if (you do not mind|that works|(nobody|no one) minds|(that|it) is <no trouble>|possible|you (can|could|would|please)|(we|i) (can|could|may))
      - do you mind|would you mind
    (correction):
      - sorry|actually|[i|we] (mean|meant)|[or] rather|make (that|it)|correction|oops|whoops|my (bad|mistake)|instead|on second (thought|thoughts)
      - tell a lie|what am i saying|i (want|wanted|meant) to say|my apologies|i beg your pardon|(no|oh) (pardon|excuse me|i beg your pardon)|[it is|it was|is] upside down
    (retraction):
      - no|nope|nah|wait|or no|hang about|(hang|hold) on|(scratch|scrap|forget|cancel|ignore) (that|it)|never mind|[just|only] (kidding|joking)
    (negation):
      - not|never|neither|nor|without|except|apart from|other than|instead of|rather than|(anyone|anything|everyone|all) but|no way
    (doubt):
      - or|either|maybe|perhaps|possibly|might|could be|may be|not (sure|certain)|(do not|no) (know|idea|clue)|hard to (say|tell)|is not it {end}
    (and): and|plus|both|as well as
    (break): so|but|because|cause|cos|since|therefore|though|although|which means|that means|and (it|that) is|and see
    (condition): if|unless|when|whenever|until|in case|whether|suppose|imagine|otherwise|wish|hope|please be|please let it be|tomorrow

  # What shows that a name is only being called.
  calling:
    (filler): <exclamation>|poor|poor old|dear|little|good old|bye|goodbye|farewell|sorry {end}

  # Around the wake word.
  address:
    (talk):
      - (the|a|an|our|your|my|unreliable|stupid|some|last|old|other|real|human) narrator|({start}|hate|love|like|with|is|does) (this|that) narrator
      # A recogniser often drops the "the".
      - (never mind|ignore|forget|blame|trust|tell|ask) narrator
      - (say|says|said|saying|call|called|word) narrator
      - narrator (said|says|told|tells|thinks|knows|keeps|was|has|just said|is (a|so|not|too|going|broken|listening))

  # In any answer to a question.
  answer:
    (filler):
      - it|that|this|is|was|are|were|am|be|been|a|an|the|another|something|into|along|whatsoever|completely|entirely|certain
      - positive|at (the moment|present|this point)|right now|so far|for ages|ended up|ends up|consensus|majority|to|of
      - for|on|in|with|i|we|us|our|my|me|there|here|have|has|had|got|will|would|all|only|still|again|too|very
      - (i|we) (say|said|told you)|(it|that|(this|that) one) (says|said|reads|shows)|(it|that) (looks|seems|appears) [like|to be]|looks like|seems|turns out|must be|going to|should be
      - (i|we|you) can (see|count|make out)|can|as|out|up|came|comes|just about|quite|pretty|really|then|also|already|even|own|such|some|its|see|seeing|getting
      - himself|herself|itself|says|say|show|shows|showing|read|reading|got it|this (evening|morning|afternoon)|(will|would|should) do [nicely|fine]
      - (the|our) (room|table|hands|votes|vote|group|majority|crowd|people|town|fingers) (say|says|said|want|wants)|if (i|we) (am|are) (reading|counting|seeing) (this|that|it) (right|correctly)
      - if (i|we) [can|have|am|are] (count*|read*|see*) [it|this|that] [right|correctly|properly|well|good]|if i am not mistaken|i (repeat|am telling you)|we told you
      - final|itself|fully|(has|have) come|coming|(the|our) [whole] (team|group|club)|by the (look|looks) of (it|things)|(looks|seems) as (if|though)
      - from (what i can (see|tell)|where i (am|sit) [sitting])|(i|we) [have] (checked|double checked) [it] [twice|again]|unless i have miscounted|(much|greatly) to {text} surprise
      - fairly|narrowly|of all (things|people)|poor (thing|guy|girl|soul|man)|bad luck|no surprise [there]|fair and square|hands down
      - (what|who|the one [that]|how) (i|we|it|the table) <meant>
      - being|appears|appear|seem|happens to|happened to|turned out|turning out|proved|proves|somehow|each|every one of us|(all|most|the rest) of us|ourselves
      - for (once|a change|starters)|to (start|begin) with|(first|next) up|over here|this (end|side)|at any rate|in any case|all the way|no contest|(good|bad) news
      - guess what|[and] that is (final|that)|in my (view|opinion)|if you ask me|sorry to say|to be (fair|exact|precise)|it (would seem|sounds like)
      - (nobody|no one|none) (but|except [for]|other than|apart from)
      - same as (last time|before|always|usual)|answer|final answer|this (time|round)|today|tonight|in the end|after all|for now
      - at last|as (usual|always|expected)|i knew it|knew it|to be honest|no doubt [about it]|without a doubt|no question
    (question):
      - who|whose|whom|what|which|why|how|where|{start} is not it|are not (we|you|they)|do not (we|you)
      - "{start} (is|was|are|were|does|did|has|should|do) (it|that|this|there|we|i|the|your|my|{seat})"
      - "{start} <aux> (<they>|anyone)"
      - (are|were|do|did|have) you|(did|does|is|was) (he|she|anyone)|has anyone|should (we|i)
    (talk):
      - (<they>|{seat}) [just|always|never|already|would|will] (say|says|said|told|tells|thinks|think|thought|claims|claimed|asked|reckons|keeps)
      - (he|she|someone|{seat}) (wants|knows)|says (hello|hi)|thanks for nothing|look at (me|him|her|us)|on (three|the count of)
      - do not say|{start} [just] (say|tell|ask)
      - "{number} [more] <time unit>|{number} (oclock|pm|percent|times|pounds|quid|dollars|bucks|euros)|(half|quarter) (past|to) {number}|(up|home|back|work|bed|there) (at|by) {number}"
      - it is gone {number}|meant for {number}|half {number}|(since|until|till|before|after) {number} {end}
      - last (time|week|night|game|round|year)|next (time|week|game|round)|yesterday|tomorrow|(said|voted|was|were) [{seat}] earlier|used to

  # At an open question these need no wake word.
  asked:
    repeat:
      - <say it again>
      - what|huh|{start} (eh|how) {end}|you what|say what|{start} (sorry|excuse me|again) {end}|i am sorry what
      - what was it you (said|asked)|again please [slowly|slower]|(we|i) (were|was) (talking|chatting)
      - what (was|is) (that|it) [again]|what were (they|those|the (options|choices)) [again]|what are (the|our) (options|choices) [again]
      - what did (he|she) (say|ask) [again]|what are (you asking|we (counting|doing|answering))|what do (we|i) (need|do|say|have to do) [again]|(i|we) missed it
      - "[i|we] can not hear [you|that|a thing|anything]|(did|could) not hear [you] over {word} [{word}]|(did|could) not (hear|catch) what you (wanted|asked)"
      - (who|what|which [one]) (are|were) you asking [about|for|us]|what (do|did) you (want|need) [to know|from us|us to (do|say)]|what do you mean|(i|we) do not understand
      - (how many|which|who|was that|say) what|sorry (which|what|whose) (cup|one|card|player|question)|(which|what) {word} was that again
    undo: <take it back>|(wait|hang on|hold on) (that|this|it) (is|was) (wrong|not right)
    (filler):
      - i|we|you|us|me|will|have to|need to|want to|would like to|going to|for (us|me)|it|that|was|is|(we|i) (did|got) (it|that|<last thing>) wrong
      - (we|everyone) (were|was) (talking|laughing|shouting)|it is (loud|noisy) [in here]|(we|i) (goofed|told [you|it] wrong|gave you the wrong (answer|number|name) [before])
      - "[that was] by mistake|slowly|[a bit] slower|for (the table|everyone)"
      - (we|i) [have] (messed|screwed|mixed|stuffed|cocked|goofed) [it|that] up [<last thing>]|(we|i) [have] made a (mistake|mess|muddle)
      - (it|that|<last thing>) (was|is) (wrong|a mistake|an accident)|my (bad|mistake)
      - (it|that|you) (is|was|are|were) (too|so|a bit|very) (loud|noisy|quiet|fast|quick) [in here]

  # The slot {duration}, in seconds. A result such as 2:30 is minutes and seconds.
  duration:
    "{number}": "{number} (second|seconds|sec|secs)"
    "{number}:0": "{number} (minute|minutes|min|mins)"
    "{number}:30": "{number} and a half minutes|{number} (minute|minutes) and a half"
    "{number}:{number}": "{number} (minute|minutes) [and] {number} [seconds]"
    "30": half a minute
    "60": a minute
    "90": a minute and a half
    "120": a couple of minutes
