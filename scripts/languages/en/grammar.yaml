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

sentences:
  # In every sentence, answer or command.
  always:
    (filler):
      - <hesitation>
      - okay|right|all right|yeah|yes|yep|now|then|just|anyway|hey|hi|hello|oi|yo|look|listen|cool|great|fine|good|sure
      - please|thanks|thank you|[thanks|thank you] (very|so) much|cheers|ta|kindly|excuse me
      - mate|man|dude|bro|buddy|guys|folks|sir|love|dear|pal|friend
      - (i|we [all]) (think|believe|reckon|suppose|guess|feel|figure)|i am (afraid|sure|pretty sure)|i would say|believe it or not
      - definitely|obviously|clearly|certainly|absolutely|of course|for sure|totally|honestly|really|truly|surely|seriously|evidently|naturally|regrettably|luckily|in fact|as it happens|in that case|for the record|as far as i can (tell|see)|probably|apparently|sadly|unfortunately|finally|basically|indeed|exactly|literally|simply|officially
      - (thanks|thank you) (a lot|everyone|all|guys)|(hell|heck) {end}|arr|argh|boo|hooray|woo|whoa|yikes|jeez|oops a daisy
      - oh (no|dear|god|my god|my|man)|god|gosh|wow|damn|ugh|oof|yay|phew|alas|aw|aww|ha|haha|lol|go on then|come on
    (request):
      - (can|could|shall|may) (we|i)|(can|could|would|will) you|let us|(how|what) about|why do not we|why not|is it (okay|all right|possible) (if we|to)
      - if (you do not mind|that is (okay|all right)|possible|you (can|could|would|please)|we (can|could|may))|do you mind|would you mind
    (correction):
      - sorry|actually|[i|we] (mean|meant)|[or] rather|make (that|it)|correction|oops|whoops|my (bad|mistake)|instead|on second (thought|thoughts)
    (retraction):
      - no|nope|nah|wait|(hang|hold) on|(scratch|scrap|forget|cancel|ignore) (that|it)|never mind|[just|only] (kidding|joking)
    (negation):
      - not|never|neither|nor|without|except|apart from|other than|instead of|rather than|(anyone|anything|everyone|all) but|no way
    (doubt):
      - or|either|maybe|perhaps|possibly|might|could be|may be|not (sure|certain)|(do not|no) (know|idea|clue)|hard to (say|tell)
    (and): and|plus|both|as well as
    (break): so|but|because|cause|cos|since|therefore|though|although|which means|that means
    (condition): if|unless|when|whenever|until|in case|whether|suppose|imagine|otherwise|wish|hope

  # Around the wake word.
  address:
    (talk):
      - (the|a|an|this|our|your|my|unreliable|stupid|some) narrator|{start} that narrator
      - (say|says|said|saying|shout|call|called|word) narrator
      - narrator (said|says|told|tells|thinks|knows|keeps|was|has|just said|is (a|so|not|too|going|broken|listening))

  # In any answer to a question.
  answer:
    (filler):
      - it|that|this|is|was|are|were|am|be|been|a|an|the|another|something|into|along|whatsoever|completely|entirely|certain|positive|at (the moment|present|this point)|right now|so far|for ages|ended up|ends up|consensus|majority|to|of|for|on|in|with|i|we|us|our|my|me|there|here|have|has|had|got|will|would|all|only|still|again|too|very
      - (i|we) (say|said|told you)|(it|that|(this|that) one) (says|said|reads|shows)|(it|that) (looks|seems|appears) [like|to be]|looks like|seems|turns out|must be|going to|should be
      - (i|we|you) can (see|count|make out)|can|as|out|up|came|comes|just about|quite|pretty|really|then|also|already|even|own|such|some|its|see|say|show|shows|showing|read|reading|got it|this (evening|morning|afternoon)|(will|would|should) do [nicely|fine]
      - (the|our) (room|table|hands|votes|vote|group|majority|crowd|people|town|fingers) (say|says|said|want|wants)|if (i|we) (am|are) (reading|counting|seeing) (this|that|it) (right|correctly)|if i am not mistaken|by the (look|looks) of it|of all (things|people)|poor (thing|guy|girl|soul|man)|bad luck|no surprise [there]|fair and square|hands down
      - (what|who|the one [that]|how) (i|we|it|the table) (want|wanted|mean|meant|said|says|chose|picked|decided|need|like|have|got|would like|[usually|always|normally] play|asked for|voted for|went for|agreed on)
      - being|appears|appear|seem|happens to|happened to|turned out|turning out|proved|proves|somehow|each|every one of us|(all|most|the rest) of us|ourselves|for (once|a change|starters)|to (start|begin) with|(first|next) up|over here|this (end|side)|at any rate|in any case|all the way|no contest|(good|bad) news|guess what|[and] that is (final|that)|in my (view|opinion)|if you ask me|sorry to say|to be (fair|exact|precise)|it (would seem|sounds like)
      - same as (last time|before|always|usual)|answer|final answer|this (time|round)|today|tonight|in the end|after all|for now|at last|as (usual|always|expected)|i knew it|knew it|to be honest|no doubt [about it]|without a doubt|no question
    (question):
      - who|whose|whom|what|which|why|how|where|is not it|are not (we|you|they)|do not (we|you)
      - "{start} (is|was|are|were|does|did|has|should|do) (it|that|this|there|we|i|the|your|my|{seat})"
      - "{start} <aux> (<they>|anyone)"
      - (are|were|do|did|have) you|(did|does|is|was) (he|she|anyone)|has anyone|should (we|i)
    (talk):
      - (<they>|{seat}) [just|always|never|already|would|will] (say|says|said|told|tells|thinks|think|thought|claims|claimed|asked|reckons|keeps)|(he|she|someone|{seat}) (wants|knows)
      - do not say|{start} [just] (say|tell|ask)
      - "{number} [more] <time unit>|{number} (oclock|pm|percent|times|pounds|quid|dollars|bucks|euros)|(half|quarter) (past|to) {number}|half {number}|(since|until|till|before|after) {number} {end}"
      - last (time|week|night|game|round|year)|next (time|week|game|round)|yesterday|tomorrow|(said|voted|was|were) [{seat}] earlier|used to

  # At an open question these need no wake word, so every word must fit.
  asked:
    repeat:
      - what|huh|{start} eh {end}|pardon [me]|[i] beg your pardon|come again|you what|say what|{start} (sorry|excuse me|again) {end}
      - (repeat|(say|repeat|read|ask) [all] (that|it|this|them|those|the (question|options|choices|last (bit|part))|yourself)) [again|one more time|once more]|(say|read|ask|hear (that|it)|run (that|it) (by|past) (me|us)) (again|one more time|once more)|(we|i) (were|was) (talking|chatting)
      - one more time|once more|again please
      - what (was|is) (that|it|the question) [again]|what were (they|those|the (options|choices)) [again]|what are (the|our) (options|choices) [again]
      - what did (you|it|he|she) [just] (say|ask) [again]|what are you asking|what do (we|i) (need|do|say|have to do) [again]
      - "[i|we] (did not|could not|can not) [quite] (catch|hear|get|understand|follow) [a word [of]|any of|all of] [that|it|you|the question|a thing|anything|what you said]|[i|we] [completely|totally] missed (that|it|the question|what you said) [completely]|[i|we] (could not|can not) make (that|it) out"
      - (go|run) (through|over) (that|it|this|them|the (question|options|choices)) (again|one more time|once more)|(who|what|which [one]) (are|were) you asking [about|for|us]|what (do|did) you (want|need) [to know|from us|us to (do|say)]|what do you mean|(i|we) (was|were) not listening|(i|we) do not understand
      - (how many|which|who) what|sorry (which|what|whose) (cup|one|card|player|question)
    undo:
      - go back [a step|one|one step]|undo [that|it|this|the (last|previous) (one|answer|step)]|take (that|it) back|back up|previous question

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
