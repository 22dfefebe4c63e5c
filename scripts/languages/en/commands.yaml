# What English speakers tell the narrator to do, and say in a turn of their own.

parts:
  who: "[the|[my|our] [own|dear|good|lovely] <title>] [player|(player|person|one) (in|at) seat|seat] [number] {seat}"
  whom: <who>|(him|her|them) {mentioned}
  leaves:
    - ((has|needs|wants|is going|has got|is got|had|got) to|must) <go away> [home|early|to bed|the game]
    - "[is|has] <gone away> [the game|early|us]"
    - (is not playing|can not (play|continue|stay)|does not want to play) [anymore|any more|any longer]
  the ballot: up|forward|(on|in|onto|to) the (block|chopping block|ballot|list|voting list|stand|nominations)|(to|for) [the|a] (vote|voting|elimination|nomination)|on trial
  the game: "[the|this|our] game|it|this|that|everything|things|playing"
  a while: "[for] (a|one|two|a few|a couple of) [quick|little] (<time unit>|bit|while|tick|mo)"
  a bit: a [little|tiny|wee] bit|a (little|touch|tad|notch|lot)|bit|much|slightly
  truly:
    - also|now|just|still|hereby|therefore|then|officially|formally|really|actually|honestly|definitely|certainly|simply|obviously|probably
    - reluctantly|sadly|unfortunately|happily|gladly|absolutely|finally|personally|going to go ahead and|go ahead and
  i will:
    - i [<truly>|do]
    - i [<truly>] <mean to> [<truly>]
    - (i am [<truly>]|{start}) (going to [have to]|forced to|happy to|ready to) [<truly>]|i think (i|we) (should|must|need to|have to)|[it is] time to
    - (can|may|could) i|let me|let us|allow me to|we|we (will|want to|would like to)|my (vote|choice|decision|plan) is to
  i am: i am [<truly>]|we are|i will be
  that nomination: (my|the|that|this) [last|earlier|previous] (nomination|nominee|candidate)
  go away: go|leave|quit|drop out|bail|bounce|dip|dash|run|(take|shoot|head|be) off|head (out|home)|catch (a|the|his|her) (bus|train|taxi|flight)
  gone away:
    - been called away|leaving|left|gone|going (home|to bed|to sleep)|went (home|to bed)|gone (home|to bed)|heading (home|off|out)
    - taking off|quitting|quit|quits|leaves|dropping out|dropped out|bailing|bailed|off (home|to)|out of the game
  mean to:
    - will|shall|want to|wish to|have to|need to|must|have got to|(would|should) [<truly>] (like|love|want) to|(would|had) better
    - choose to|have decided to|will have to|feel i (must|should|have to)|have no choice but to
  on to: ready to|time to|start|begin|call|go to|get to|(proceed|continue|jump|cut|head|go on|go straight|carry on) to|get on with|on to|move [on] to|skip to|straight to|have|take|do
  until the vote: left|remaining|to go|to talk|(until|till|before) [the|we [have to|must]] vote
  in or out: alive|living|left|in [play]|out|dead|remain|remaining|playing|have not been (eliminated|killed|voted out)
  i put:
    - <i will> (put|stick|throw|chuck|add|propose|submit|send)|i (want|would like)|<i am> (submitting|sending|putting|sticking|throwing|adding|proposing)
    - "{start} [please] (put|stick|throw|chuck|add)"
  for today: today|this (time|round)|for [the] (vote|voting [out]|elimination|today)
  call off: withdraw|take back|cancel|remove|drop|pull|rescind|revoke|scrap|scratch|forget|undo|delete|erase|strike|lift

sentences:
  command:
    pause:
      - pause [<the game>] [<a while>]|time out|timeout|freeze|hold (it|up|everything|<the game>)|(on|put <the game> on) hold
      - "[take|taking|have|having|make|need] (a|the) [quick|short|little|small] (break|breather|pause)|hold (fire|your horses)"
      - be right back|break time|{word} break|take five|(pause|freeze|hold) the (clock|timer)|put <the game> on pause
      - stop (<a while>|the (clock|timer))|give (us|me) a (second|sec|moment)
    pause (weak): (wait|hang on|hold on) [<a while>]|wait (up|for (us|me))|{start} [just] (a|one) (second|sec|moment) [please] {end}
    continue:
      - get <the game> (going|started|moving) again
      - (continue|resume|unpause|un pause) [<the game>|play]|game on|(carry|play) on|(keep|get) (going|playing|started) [again]|go on|go ahead|proceed|back to (it|the game|playing)
      - start <the game> (back up|up again|back up again)|(start|restart) the (clock|timer) [again]|[pick up|start again] [from] where we (left off|were|stopped)
      - "[the|our] (break|pause) [time] is (over|finished|done)|ready to (go|play|start) again|(we|everyone) (are|is) [all] back"
    continue (weak): we are [all] (back|ready)|go
    repeat: <say it again>|say (that|it) {end}
    repeat (weak): what|{start} [please] again|huh
    undo: <take it back>|(that|this) (is|was) (wrong|not right)|(reverse|cancel|scratch|scrap) [that|it|this]
    undo (weak): "[made] a mistake|(messed|screwed|mixed) (it up|that up|up)|you (misheard|got (it|that) wrong)|wrong (answer|person|player|name|number|seat)|{start} back {end}"
    skip:
      - skip [ahead|it|this|that|the rest [of (this|it)]|[the|this] [rest of the] (bit|part|discussion|timer|talk|talking|rest|speech|intro)]
      - move (on|along)|moving on|next (phase|step|player|speaker|one)|hurry up|get on with it
      - "[<on to>] [the|a] (vote|voting)"
      - (vote|voting) time|(cut|stop) the (chat|chatter|talk|discussion) [short]|enough (chat|chatting|chatter)
      - (done|finished|enough|stop) (talking|discussing|arguing|debating|talk|discussion)|(end|finish|close|stop|wrap up) [the|this] (discussion|day|debate|talk)
      - wrap (it|this) up|our minds are made up
      - "[have] (decided|made up our minds|(heard|said|talked|argued|discussed [it]) [long] enough|had enough time|nothing (left|more|else) to (say|discuss))"
      - (no|do not need [any]) more time|do not need the rest [of the time]|(skip|go|jump) to the end|(end|cancel|skip|finish) the (timer|clock|countdown)
    skip (weak): we are (done|finished)
    more_time:
      - "[some|<a bit>] (more|extra|additional) time|(another|an extra|extra|add [a|another]) [{number}|few|couple of] <time unit>"
      - ({number}|a few|a couple [of]) (more|extra) <time unit>|(a|{number}) <time unit> [and a half] (more|longer)|add {number} <time unit>
      - (put|add) (a|another|{number}) [more] <time unit> (on|to) the (clock|timer)
      - (another|an extra|one more|a) minute or two|do not (vote|start the vote) yet|(talk|discuss|argue|think) [<a bit>] (more|longer)
      - still (talking|discussing|arguing|deciding)|(has|have) not had (his|her|their|my|our) (say|turn)
      - "[<a bit>] longer|extend [it|[the] (time|timer|discussion|clock)]|[an] extension|add [some] time|not (ready|done|finished) [yet|to vote|talking]"
      - give us (a|{number}) (minute|minutes|seconds)|(push|put|move) the vote back|[<a bit>] more on the (clock|timer)|(keep|carry on) talking [a while] [longer]
    time_left:
      - how (long|much (time|longer|more time)|many (minutes|seconds)) [is|are] [there] [do|have] [we|i] [still] [have|got|have got] [<until the vote>]
      - time check|(time|seconds|minutes) (remaining|left)|(remaining|check the) time
      - what is ((the|our) time|on the (clock|timer)|(left|remaining) on the (clock|timer)|the (clock|timer) (at|say*|show*))|what time is it|how (is|are we [doing] (for|on)) [the] time
      - how is the clock
      - (are we|is) [nearly|almost|running] (out of time|[our|the] time [nearly|almost] up)|(is there|do we have|have we got) [any|much] time [left]
      - (have we [got]|do we have|is there) (much longer|long [left])|(until|till) when [can|do] we (talk|discuss)|when (is|does) the (vote|time|timer|day|discussion) [up|end|over|start]
    alive:
      - who [all] (is|are) [all] [still] (alive|in|left|playing|here|there|surviving|standing|remaining|living|around|with us|at the table|out|dead) [in] [the game]
      - who is not (out|dead) [yet]|who (remains|survived|has died|(has|is) [not] [been] (killed|eliminated|dead|(voted|knocked) out))
      - who (have we|do we) [still] (got|have) [left]
      - (how many|which|what) [players|people|persons|seats|ones|of us] [are|is] [there] [still] <in or out> [in] [the game]
      - (list|name|read|who are) [out] the [remaining|living] (players|people|survivors)|(remaining|living) players|players left
      - survivors|roll call
    rules:
      - "[what are|what were|explain|repeat|read|go over|go through|run through] [the] rules [of the game]|how (do (you|we|i)|does (anyone|someone|the {word})|do the {word}|to) (play|win)"
      - rules (recap|refresher|reminder)|do not (get|know|understand) how to (play|win) [<the game>]|how does (<the game>) work|how (works <the game>|<the game> works)
      - how <the game> is played|explain <the game>|(do not (know|get|understand|remember)|forgot|forgotten) the rules|what is the (goal|point|aim|object) [of the game]
    conduct:
      - what (is|are|counts as|gets you|gives you) [a|the] (foul|fouls)|(what are|explain) [the] (fouls|foul rules)|how do [the] fouls work|foul rules
      - rules (on|of|for|about) (fouls|conduct)|what are fouls [given] for|what do you get [a] (foul|fouls) for|what is not allowed
    louder:
      - "[speak|talk] [<a bit>] (louder|loudly|more (loud|loudly))|(full|max|maximum) volume|(voice|volume) is too low|speak up|(put|make|set) (it|the (volume|sound)) (up|higher|more high)"
      - (turn|crank|bring) [it|yourself|the (volume|sound)] up|turn up [the] (volume|sound)|volume up|(raise|increase|up|more) [the|your] (volume|voice)
      - (can not|can (barely|hardly)|(hard|difficult) to) hear [you|a thing|anything] [at this end|over here|back here]|(too|very|so) (quiet|soft)
    quieter:
      - "[speak|talk] [<a bit>] (quieter|softer|[more] (quietly|softly))|(turn|keep|tone|bring) [it|yourself|the (volume|sound)|your voice] down|turn down [the] (volume|sound)"
      - volume down|(lower|reduce|decrease|less) [the|your] (volume|voice)|(too|not so|very|so|less) loud|(quiet|quieten|pipe) down|(stop|no need to|do not|quit) (shout*|yell*|scream*)
      - shush|shh|hush|inside voice|(put|make|set) (it|the (volume|sound)) (down|lower|more low)
    help:
      - "[could do with|could use] [some|a little|a bit of|your] help [us|me] [out]|(which|what) (command|commands|words|things|stuff) [do|can] (you (understand|know)|(we|i) (say|use|ask)) [to you]"
      - (what|which) {text} can (we|i) (say|ask|tell) [to] [you]|(things|what) (we|i) can (ask|say|tell) [to] [you]
      - what (can|do|should) (we|i) (say|ask|do|tell you) [to you|you]|what can you do|[what are|list] (the|your) (commands|options)
      - what commands [are there|do you know|can (we|i) use]|commands|we are (stuck|lost|confused)
    redeal (unsure): start (over|again)|restart [<the game>]
    redeal:
      - re deal|redeal [the] (cards|roles)|reshuffle|(deal|shuffle) [the cards|the roles|them|it|us] (again|over)|(new|fresh|another) (deal|cards|roles)|deal new (cards|roles)|misdeal
    stop:
      - (stop|quit|end|exit|abort|abandon|finish [off]) [<the game>]|(stopping|quitting|ending|abandoning) (the|this) game|call (it|the (game|whole thing)) off|shut the game down
      - (cancel|finish|end|stop) the [whole] game|close the game|save [<the game>] and (quit|stop|exit)|call* it (a (night|day)|quits)|pack* (it in|up)
      - (do not want to|not going to) play (anymore|any more)|(done|enough|finished) for (tonight|today|the night)|game over|(done|finished) playing
    play: play [again|a game|mafia]|(start|begin) [a|the] [new] game|new game|another (game|round)
    shut_down: shut (down|off)|shutdown|(turn|switch|power) [yourself] off|power down
    remove {seat}:
      - <who> (is|has been|gets) (disqualified|removed|ejected|expelled)|(remove|drop|kick|eject|disqualify|expel|kick out|take out|throw out) <whom> [from the game]
      - (take|kick|throw|count|get) <whom> (out|off) [of the game]
      - (play on|carry on|continue|go on) without <who>|(this is|i am|it is) <who> [and] i <leaves>|(this is|i am) <who> [and] i (have [got]|need) to (go|leave)
      - <who> is (not (feeling well|well)|ill|sick|tired) [and|so] <leaves>|<who> <leaves>|(he|she) {mentioned} <leaves>
    foul {seat}:
      - (foul|warning|penalty) [for|to|on|against|by|from] <who>|(foul|warning|penalty) <misheard for> <who>|give <whom> (a|the|another|one) (foul|warning|penalty)
      - put <who> down for a (foul|warning)|<who> [just] (gets|got|made|did|has|deserves|needs|committed|earns|earned|should get) (a|the|another|one) (foul|warning|penalty)
      - <who> [has] [just] fouled|(penalise|penalize|warn|caution) <who>|{start} <who> foul|i will take a foul {mentioned}|foul {mentioned} {end}
    # With the wake word, one telling word is worth a question.
    pause (hint): paus*|break|snack|snacks|taking five
    continue (hint): resum*|continu*|going again|restarting
    repeat (hint): repeat*|miss|missed|catch|last (sentence|words|line)|announcement
    undo (hint): undo*|mistake|mistaken|accident|by accident|cancel*|previous|reverse
    skip (hint): skip*|vote|voting|decided|minds
    more_time (hint): extra|extend*|not (long enough|enough time)|too (short|soon)|rush*|delay|postpone
    time_left (hint): time|clock|timer|countdown|how long|seconds|minutes
    alive (hint): alive|surviv*|remain|remaining|knocked out|eliminated|still (in|playing)|made it
    rules (hint): rule|rules|explain*|win|played|supposed to
    louder (hint): loud|volume|whisper*|mumbl*|inaudible
    quieter (hint): deafening|blasting|asleep|sleeping|neighbours|neighbors|ears|hurts
    help (hint): able to (say|ask)|allowed to (say|ask)|options|command
    stop (hint): abandon*|quitting|stopping|ending|give up|giving up|call* {text} off|shut {text} down
    remove {seat} (hint): (leav*|going home|go home|dropping out|drop out|quitting) {mentioned}|without <who>
    foul {seat} (hint): (foul*|cheat*|peek*) {mentioned}
    (filler):
      - i|we|us|me|you|it|that|this|the|a|an|to|is|are|am|have|has|got|will|would|be|for|of|on|some|all|here|there
      - again|quick|quickly|already|still|go|going|do|get|everyone|right now|for now|way|today|tonight|<a bit>
      - (this|that|the [far|other]) end|technical|directly|next (door|room|table|time)|player|seat|number|while|need|want|like|give|tell|remind
      - show|know|call|let|ready|should|time to|mind|try|put|add|speaking|talking|out of turn|interrupting|and|can|may|gave|spoke|record|mark
      - note|would (help|be (good|great|nice))|what (we|i) [just] (said|did)|for (me|us)|bring|take us|a (second|moment)|than that
    (question): why|who (said|asked|told|wants|did)|did (you|he|she|we)|when
    (talk): "{start} no (pause|break|vote|voting|redeal|foul) {end}"

  # These show that a sentence only asks about an order: "do we have to vote?".
  asking:
    (question):
      - (what|who|which|where|how) (<aux>|happens|if|about|many|come|died|got)|whose|does|(do|did|must|should|have|are|am|were|will) (we|i|they)
      - (can|could|may) (the|a|an|he|she|they|someone|anyone|people|dead)
      - "{start} (is|was|are|were|has|did|do|can|could|may|must|should|will) (it|there|the|a|an|that|this|he|she|they|someone|anyone|everyone|people|voting|{seat})|{start} (what|who|which|where|how)"
      - (can|could|may) (we|i) [just] (skip (the|a) vote|skip voting|vote (for|against|twice|out|if))|allowed to

  # A player's own turn. These are looked for anywhere in running talk, so each says who is speaking.
  speech:
    "{seat}":
      - (<i will>|{start} [so|and|okay|right]|so) (nominate|put up|put forward) [you] <who>|<i will> nominate (him|her|them|you) {mentioned} {end}
      - (<i am>|{start} [<truly>|so|okay|right]|me down as) (nominating|putting (up|forward)) [you|to] <who>|<i am> nominating (him|her|them|you) {mentioned} {end}
      - <i put> <who> [is name] <the ballot> [for [the|a] (vote|voting|elimination)]
      - (my|from my side the) (nomination|nominee|candidate) [<for today>] (is|will be|goes to|is for|would be|is going to be|has to be) <who>
      - <who> (is|gets) my (nomination|nominee|candidate)
      - (<who> is the (one|player|person)|it is <who>) [that|who] (<i will> nominate|<i am> nominating)|the (one|player|person) [that|who] (<i will> nominate|<i am> nominating) is <who>
      - consider <who> nominated|<i will> (name|choose|pick) <who> as my (nomination|nominee|candidate)|(<i will> use|<i am> using) my nomination on <who>
      - (<i will> (make|add)|<i am> (making|adding)) [a|my|the] nomination [of|for|against] <who>|{start} <who> <i will> nominate {end}
    "{seat} (unsure)":
      - (nominate|nominated) <who> {end}|i would nominate <who>|(<i will> (accuse|propose|suggest)|<i am> (accusing|proposing)) <who> {end}
      - (<i will> nominate|<i am> nominating) [my|our|the] {word} <who>|<i will> nominate (him|her|you) {mentioned}|<i am> nominating (him|her|you) {mentioned}
      - "{start} <who> i nominate|<who> goes up for (the|a) vote|<who> is nominated"
      - (that|he|she) is my (nomination|nominee|candidate) {mentioned} {end}
    withdraw:
      - (<i will>|{start}) (withdraw|retract|unnominate|un nominate)|(<i am>|{start}) (withdrawing|retracting|un nominating)
      - nomination [is] (withdrawn|cancelled)|forget [that] i nominated|i am no longer nominating
      - (<i will>|{start}|please|narrator|my mind|never mind|actually|on second (thought|thoughts)) <call off> <that nomination> [(of|for) <who>]
      - (<i am>|{start}) (taking back|cancelling|removing|dropping|pulling|rescinding|revoking) <that nomination>
      - (<i will> take|<i am> taking) (<that nomination>|that|it) back|(<i will>|{start}) take <that nomination> (off|back|down)|<i will> take back the name
    withdraw (unsure):
      - nominated (him|her|them|<who>|) by (mistake|accident)|i no longer (want to|wish to) nominate
      - i (do not|am not) [want to] nominat* (him|her|them|<who>) (any more|anymore|after all)
    pass:
      - "[<i will>] pass [my turn|it on|the floor] [this (time|round|turn)|for now|for today|today|on this one]|i am passing"
      - <i will> (yield|end|finish) [the floor|[the rest of] my (time|turn|speech)|there|here]|end of (my turn|speech|my speech)|[over to the] next (player|person|speaker)
      - <i will> (leave it|end it|stop) (there|here|at that)|(that|this) (concludes|ends) my (speech|turn)
      - that is (all|it|everything) [from me|for me|for now|i (have|have got|got|wanted|want|had) [to say]]|that is me [done|finished]|that is my (speech|turn|piece|minute) [over|done]
      - my (speech|turn) is (over|done)|(thanks|thank you) [everyone|all] i am (done|finished)|i (am|have) [all] (done|finished) [talking|speaking|here|now|for now]
      - "[i have] [got] nothing (else|more|further) [to (add|say)|from me]|[i have] [got] nothing to (add|say)|i have said (my piece|enough|everything)"
      - i rest my case|{start} (done|finished)
      - (that|this) (is|was) [about] (all|it|everything|your lot|my [whole] (speech|turn|piece|two cents)) [i (have [got]|wanted to say)]|(give [you|back]|yield) the rest of my time [back]
      - i (have|am) (done|finished) ((my|with my) (speech|turn)|to (speak|talk))|<i will> (end|finish|stop) my (turn|speech) (there|here)
      - i (have no|do not have [any|anything|much]) [more|else] to (say|add)|i will say no more|over to (you|the next {word})|someone else (is turn|can (go|talk|speak))
      - skip me|who is next|{start} the end|no more from me|i have got nothing {end}
      - that is my piece said|the next (person|player|speaker) can (go|talk|speak|start)|i do not need the rest of my time|<i will> give up [the rest of] my [remaining] (time|seconds|turn)
      - i have said (all|everything|what) i (wanted|had|needed) [to] [say]|that concludes {text} [to say]|i am through|it is a pass|move on to (whoever is|the) next [player|person]
    (filler):
      - no (nomination|nominations) [from me|today]|(from|for) me|now|for (listening|your attention)|next|everyone|you go
      - your (honour|honor)|player|number|seat|it is|i said|think|that|to|going to|say|saying|will|would|i|am
    (negation): nearly|almost|let (that|it|this)
    (break): or not
    (talk):
      - (<i will>|{start}) withdraw [some|the|my] (cash|money)|<i will> nominate {number} (people|players|times)|let me finish
      - wants (that we|us to|me to)|(<they>|who) [<aux>] [going to|ought to|to]|(he|she|someone) (wants|wanted|tried) to
      - no reason to|said|says|told|was say|why|did|should|would be|yesterday|last (time|round|game)
