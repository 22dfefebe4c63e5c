# How English speakers set a game up. docs/evening.md explains the results.
# The narrator says a request back in the first wording that is listed for it, so that one must read well.

# What other editions of the game call these roles.
synonyms:
  jester: [tanner, joker]
  idiot: [village idiot, village fool, prince]
  seer: [fortune teller, clairvoyant, psychic, prophet, soothsayer, detective, sheriff, cop]
  apprentice: [apprentice seer]
  guard: [doctor, healer, protector, defender, saviour, savior, guardian angel]
  witch: [sorceress]
  hunter: [huntsman]
  cupid: [amor, matchmaker]
  elder: [ancient, old man, village elder]
  mason: [freemason, twin]
  little_girl: [girl, blinking girl]
  werewolf: [wolf, wolves]
  villager: [peasant]
  commissioner: [detective]

parts:
  # Elsewhere these words begin a question to another player.
  can you: (can|could|would|will) you [please|just]
  we want: (we|i) (want|need|would like|would love|prefer|would prefer) [to (have|play with|use)]|[<can you>] (give us|use)|[we will] have|play with|with
  we refuse: (we|i) (do not|would not) (want|need|like) [to (have|play with|use)]|(do|let us) not (add|use|include|have|bother with|play with)|[play] without|no|no more|no need for
  add: "(|<can you>) (add|include|put in|throw in|bring (in|back)|put back|try)"
  drop: "(|<can you>) (drop|remove|(take|leave|throw|cut) out|take away|get rid of|lose|skip|ditch|forget|<we refuse>)"
  a: a|an|the|one|any|some|another|an extra|one more|a second|a third|more
  some roles: "[<a>] {role} [[and|or|nor] [<a>] {role} [[and|or] [<a>] {role}]]"
  change: "(|<can you>) (change|switch|alter|set|adjust|edit)"
  on: "(|<can you>) (turn on|switch on|enable|allow|add|keep|<we want>)"
  off: "(|<can you>) (turn off|switch off|disable|cancel|<drop>)"
  people: players|people|of us|persons|friends|kids|children|player|person
  someone: someone|somebody|(a|one|another|a new|one more) (player|person|friend|guy)|a newcomer|(my|our|a) (friend|sister|brother|mum|mom|dad|wife|husband|cousin|neighbour)
  new names: "(|my (friend|sister|brother|wife|husband|cousin)) {text} [and {text} [and {text}]]"
  joins:
    - "[is|are|has|have|will] [be] [just|also] (joining|joined|join|joins|arrived|come|turned up|showed up|back|coming) [us|in|the game|back]"
    - (wants|want|would like) to (join|play) [us|in|too]|(is|are) (here|in|playing|going to play) [too|now|as well]
  next to: "[in] between <player> (and|) <player>|[just|right] (after|next to|beside|by|to the left of|on the left of|left of) <player>"
  in front of: "[just|right] (before|to the right of|on the right of|right of) <player>"
  sits: sits|sit|(is|are|will be|am) [now] (sitting|seated)|(will|is going to|wants to|can) sit|(is|are) [now]|goes|(has|have|is) (moved|moving)|moved|moves
  move: (|<can you>) (move|put|seat|place|sit)
  newcomer: he|she|they|who|i|him|her|them|me
  beginners: "[a|the|total|complete] (beginners|beginner|newcomers|newbies|novices|first timers|new players|kids|children)|(a|our|the) first (game|time)"
  # A recogniser may write "the wolf's kill".
  gang: "[the] ({team}|{role}) [is]"
  kill: kill|kills|attack|attacks|strike|strikes|hunt|eat|bite|shoot|murder
  night one: "[on|in|during|from] (the [very] first night|night one)"
  player: "(|player|number|seat) {seat}"
  players: <player> [[and] <player> [[and] <player>]]
  leaves:
    - "[is|are|has|have|will] [be] [just] <dropping out> [us|home|to bed|the game]"
    - (has|have|had|needs|need|wants|want) to (go|leave|stop) [home]
  make it: "(|<can you>) (make (it|that)|set it to|change it to|give us|<we want>)"
  talking: discussion|discussions|talking|talk|debate|day|days
  healer: "[the] {role}"
  oneself: themselves|himself|herself|themself
  heal: protect|save|heal|guard|pick
  screen: table|table page|tv|television|telly|screen|big screen|tablet
  dropping out: leaving|left|leave|leaves|gone|going|went|out|off|quitting|quit|dropped out|dropping out|sitting [this one] out|not playing [anymore|any more]
  switch to: play|switch to|change to|go to|try|(let us|[can|shall|could] we [will|could|can|should]) do|<we want>|rather play

sentences:
  asking:
    (question): "{start} (do|can|are|is|will) ({role}|{team})"

  # At "which game would you like?". The stories' own names need no sentence.
  stories:
    "/story story={story} number={number}":
      - "{story} [mafia] (with|for) {number} [<people>]|{number} <people> (playing|for) {story}"
      - "{story} [mafia] [there are|we are] {number} <people>"
    "/story story=classic number={number}": mafia [with|for|there are|we are] {number} [<people>]|{number} <people> (playing|for) mafia
    "/players number={number}":
      - "{number} <people>|(we are|there are) [only|just] {number} [<people>]"
      - (which|what) [one|ones|game|games] (can|could) [only|just] [the] {number} [<people>] play
      - (which|what) [one|ones|game|games] (can we play|is|are|works|work) [good|best] (with|for) [only|just] {number} [<people>]
      - "[is there|do you have] (anything|something|a game) for [only|just] {number} [<people>]"
    /any_story:
      - you (choose|pick|decide)|whatever|whichever|any|anything|any of them|the first [one]|surprise (me|us)|your choice|up to you
      - (i|we) do not (care|mind|know)|it does not matter|what do you (recommend|suggest)|the (easiest|simplest) [one]

  # At "what is your name?".
  names:
    "/name name={text}":
      - "{text}"
      - (i am [called]|my name is|the name is|name is|call me|you can call me|they call me|this is|that is|(he|she) is [called]|(his|her) name is) {text}
      - (we are|our names are|the (names|players) are|we have) {text}
    "/correction name={text}":
      - (no|nope) [it is|i said|i am|my name is|that is] {text}
    /correction: not {text}|that is (wrong|not (it|right|my name))|wrong [name]|you got (it|my name) wrong
    "no": no|nope|nah
    "yes": yes|yeah|yep|correct|that is (right|it|me)|right
    pass: skip [me|it|this one|that one]|next [one|player]|no name|[i would] rather not [say]|(just use|use|keep) (my|the|a) number
    /enough: never mind|forget it|that is (enough|all|everyone)|enough [names]|no more names|stop [asking] [the] names|(skip|forget) (the rest|the names|it all)|we are done|done|cancel

  # At the summary before a deal, and at "same again?".
  changes:
    "yes":
      - deal [the cards|them|us in|again|it]|<can you> (deal [the cards]|start [the game])|start [the game|it]
      - begin|(let us|we can) (play|go|start|begin) [again]|[we are] [all] ready|go|all (good|set)
      - "[the] same [again|as (before|last time)]|[play] again|(one more|another) [game|round|one|time]|rematch|no (changes|change)|[change] nothing|leave it [as it is]|that is (it|all)"

    # The story.
    "/story story={story} number={number}":
      - play {story} [with {number} players]
      - <switch to> [the] {story} [mafia] [game|story|one|version] [(with|for) {number} [<people>]]
      - <change> the (game|story) to [the] {story}|{story} (instead|next|this time)|[the] {story} (game|story|one|version)
    "/story story={story} (unsure)": "{story}"
    "/story story=classic": play mafia|normal mafia
    /story:
      - play something (else|different)|something (else|different)|[a] (different|new|other) (game|story|theme|one)|another (story|theme)|<change> [the] (game|story|theme)
      - (what|which) [other] (games|stories|themes) (are there|do you (have|know)|have you got|can we play)|what else can we play

    # The people.
    "/players number={number}":
      - "{number} players|{number} <people>|(we are|there are|there will be|there is) [only|actually|now] {number} [<people>]|<make it> {number} <people>"
    "/players number={number} (unsure)": "{start} [make it] {number} {end}"
    /players: <change> [the] (number of (players|people)|head count|player count|count|players)|wrong number [of players]|(the|that) (number|count) is wrong
    "/join number={number} name={text} name={text} name={text} seat={seat} seat={seat}":
      - <new names> (joins|<joins>) [[and] (sits|<sits>) <next to>]|{text} (sits|is sitting|will sit) <next to>
      - (add|deal in|bring in|welcome) <new names> [to the (game|table)]|(count|deal) <new names> in
      - "{number} more (players|<people>) [<joins>]|{number} [new|extra] <people> <joins>|add {number} [more|new|extra] <people>|{number} (new|extra) <people>"
      - someone joins|<someone> [new|else] <joins>|(add|we have|we have got|there is) <someone> [new|else]|new player|one more player
      - (we have|there is|add) [a] new (player|person) [called|named] {text}|i am {text} [and] (i am joining|can i (join|play)|i (want|would like) to (join|play))
      - (can|could|may) (i|<new names>) (join|play) [in|us|too]|i (want|would like) to join [in]|(deal|count) me in
    "/leave number={number} seat={seat} seat={seat} seat={seat}":
      - <players> (leaves|<leaves>)|(remove|drop|take out|kick|kick out|without|we lost) <players>|(take|count|leave) <players> out
      - "{number} (fewer|less) (players|<people>)|{number} <people> (fewer|less|<leaves>)|(remove|drop|we lost) {number} <people>"
      - someone leaves|<someone> <leaves>|one of us <leaves>|(remove|drop|we lost) <someone>|i (am leaving|have to (go|leave)|am out|am going home)
    "/replace seat={seat} name={text}":
      - "{text} (replaces|is replacing|takes over from|is taking over from|will replace|is playing instead of) <player>|{text} (takes|is taking) <player> is (place|seat)"
      - replace <player> with {text}
    "/swap_seats seat={seat} seat={seat}":
      - <player> and <player> [have] (swap|swapped|switch|switched|changed|are swapping) (seats|places)|swap <player> (and|with) <player>
    "/move seat={seat} beside={seat} beside={seat}": <player> <sits> <next to>|<move> <player> [to sit|to] <next to>
    "/move value=before seat={seat} beside={seat}": <player> <sits> <in front of>|<move> <player> [to sit|to] <in front of>
    # These are about whoever has just joined.
    "/move beside={seat} beside={seat}": "[sitting|[<newcomer>] <sits>|<move> <newcomer>] <next to>"
    "/move value=before beside={seat}": "[sitting|[<newcomer>] <sits>|<move> <newcomer>] <in front of>"
    /names:
      - (learn|use|add|take|ask|ask for|set|enter|do|<change>|<we want>) [our|the|some|real|player|players|everyone is] names|names|(call|know) us by [our] (name|names)
      - <can you> ((learn|take|ask|ask for|remember) [our|the] names|call us by [our] (name|names))
      - (tell|give|teach) you our names|introduce ourselves|name the players|do you want our names
    "/rename seat={seat} name={text}":
      - <player> is called {text}|(call|rename|name) <player> [to|as] {text}|<player> is name is [spelled|spelt] {text}|(number|seat|player) {seat} is {text}|<change> <player> [is name] to {text}
      - (my name is|call me) {text}
      - <change> (a|my|one) name|rename (<player>|someone|me)|<change> <player> is name|(<player> is|my|a) name is wrong|you got (<player> is|my|a) name wrong
    /no_names: (forget|<drop>) [our|the] names|[just] use [seat] numbers|numbers only

    # The deck.
    # A role that is in the deck already is not doubled.
    "/add value=present role={role} role={role} role={role}":
      - <we want> [a|an|the|one|some] {role} [[and] [a|an|the|one|some] {role} [[and] [a|an|the|one|some] {role}]] [back] [in] [to the (deck|game)]
    "/add number={number} role={role} role={role} role={role}":
      - add ({number}|a) {role}|add [{number}] [more|extra] {role}|<add> <some roles> [back] [in] [to the (deck|game)]|(put|bring|throw) <some roles> (back|in|back in)|{number} (more|extra) {role}
      - <we want> (another|an extra|one more|a second|a third|more) {role}
      - (another|an extra|one more|more|a second) {role}|what about <some roles>
    "/add role={role} (unsure)": "{role}"
    "/drop role={role} role={role} role={role}":
      - no {role}|never mind <some roles>|<drop> <some roles> [from the (deck|game)]|(take|leave|cut) <some roles> (out|away)
    "/drop number={number} role={role}":
      - "{number} (fewer|less) {role}|{number} {role} (fewer|less)|(remove|drop|take out|take away|lose) {number} [of the] {role}"
    "/drop number=1 role={role}": (fewer|less|too many|not so many) {role}|(remove|drop|take out|take away|lose) (a|an) {role}
    "/count number={number} role={role}": "{number} {role}|(<make it>|only|just) [only|just] {number} {role}"
    "/swap role={role} role={role}": (swap|replace|change|switch|trade|exchange) [the|a|an|one] {role} (for|with|to|into) [a|an|the|another] {role}
    "/instead role={role} role={role}": "[a|an|the|another] {role} (instead of|in place of|rather than) [the|a|an|one] {role}|(<add>|<we want>) [<a>] {role} (instead of|in place of) [<a>] {role}"
    /unknown_role: (<add>|<we want>|<drop>) (a|an|the) {text}|and (a|an) {word} {end}|(what does|what is) (a|an|the) {text} [do]
    /usual_deck: "[the] (usual|normal|standard|default|original) (deck|roles|cards)|reset [the] (deck|roles)|{start} [<we want>|play] the usual {end}"
    /simple_deck:
      - the simple deck|[<we want>|play] [the|a] (simple|simpler|simplest|easy|easier|basic|<beginners>) (deck|roles|cards)|keep it simple
      - "{start} [<we want>|play] [(the|a) (deck|one)|roles] for <beginners> {end}"
    /chaos_deck: the chaos deck|[<we want>|play] [total|some] (chaos|mayhem)|[<we want>|play] [the|a] (chaos|chaotic|wild|crazy) (deck|roles|mode)|make it (chaotic|wild|crazy)
    /surprise_deck: a surprise deck|surprise (us|me) [again]|[<we want>|play] [a|another] (surprise|random) (deck|roles)|you (choose|pick) the (roles|deck)
    /beginners:
      - (what|which) [roles|deck|cards] [(is|are|would be|work) [good|best|easy|easiest|better]|do you (recommend|suggest)|should we (use|have|pick|play with)] (for|with) <beginners>
      - (what|which) [roles|deck] (do|would) you (recommend|suggest)|(recommend|suggest) [a|some] (deck|roles)|(good|best|easy) (roles|deck) for <beginners>|we are [all] <beginners>
    /list_roles:
      - (what|which) [other] roles [are there|do you have|can we (add|have|use)|do we have|are in [the (game|deck)]|are available]|(list|tell us|read|name) the roles
      - what is in the deck|what can we add|<change> [the] (roles|deck)|(add|<we want>) [a|another|more|some] (role|roles)|more roles|roles
    "/explain role={role}":
      - what (does|do|can) [<a>] {role} do|(what|who) (is|are) [<a>] {role}|(explain|tell (us|me) about) [<a>] {role}|how (does|do) [<a>] {role} work
      - (what are|explain|tell us|read|teach us) the rules|how (do (we|you|i)|to) (play|win)|how does (it|the game|this) work|we (have never played|do not know the rules)

    # The way of keeping secrets.
    "/way way={secrets}":
      - use [the] {secrets}|(<we want>|switch to|change to|play on|on|we have [got]) [the|our|a|some|your] {secrets}|{secrets}|i will be the {secrets}
      - (we|i|someone) [have|has] [just] (found|got|brought|do have) [the|our|my|a|some] {secrets} [after all]|there (is|are) [a|some] {secrets}
    "/not_way way={secrets}":
      - no {secrets}|(<drop>|(we|i) (do not have|have not got|have no|do not own|can not find|forgot)) [the|any|a|our] {secrets}
    "/not_way way=cards": (we|i) (do not have|have not got|have no) [any] (props|anything)
    /way: <change> [the] (props|secrets)|(what|which) [other] (props|ways) [are there|can we use]|what else can we use|other (props|ways)
    /show_table: show the table|(show|use|open|start|put it on|put the game on|cast to|connect to|turn on) [it on] [the|our|a] <screen>|table page

    # The timers, in seconds.
    "/timer rule=discussion seconds={duration}":
      - "{duration} to talk|[<make it>] {duration} (to (talk|discuss|argue|debate)|[of|for] [the|each] <talking>|(a|per) day)|<make it> {duration}"
      - "[make|<change>] [the] (<talking>|timer) [time|timer|length] [to|of|is|should be|for|lasts] {duration}|(talk|discuss) for {duration}"
    "/timer rule=speech seconds={duration}":
      - "{duration} each to talk|[<make it>] {duration} (each|(for each|per|a) (speech|player|person|turn)|speeches|turns)|[make|<change>] [the] (speeches|turns) [to|of] {duration}"
    "/timer rule=discussion seconds={duration} (unsure)": "{duration}"
    "/timer rule=window seconds={duration}":
      - "{duration} to choose at night|[<make it>] {duration} (to choose|(at|for the|for each|per) night|for each (role|call))|[make|<change>] [the] night [timer|calls] [to] {duration}"
    "/timer rule=meeting seconds={duration}": "{duration} to meet on the first night|[<make it>] {duration} (to meet|for the (first night|meeting|introductions))"
    "/timer rule=defence seconds={duration}": "{duration} for a defence|[<make it>] {duration} ([for|of] [a|the] (defence|defense)|to defend [yourself|themselves])"
    "/timer rule=last_word seconds={duration}": "{duration} for a last word|[<make it>] {duration} [for|of] [a|the] last (word|words)"
    "/timer rule=tie_speech seconds={duration}": "{duration} each after a tie|[<make it>] {duration} for [a] tie [speech|speeches]"
    "/timer rule=ballot seconds={duration}": "{duration} for the ballot|[<make it>] {duration} (to vote|for the vote)"
    "/longer rule=discussion":
      - more time to talk|(more|extra) time [(to|for) (<talking>|discuss)]|[a] longer (<talking>|timer|timers|speeches)
      - make the (<talking>|timer) longer|longer to talk|{duration} is (too short|not enough)
    "/shorter rule=discussion":
      - less time to talk|less (time|talking) [(to|for) (<talking>|discuss)]|[a] (shorter|quicker|faster) (<talking>|timer|timers|speeches|game)
      - make (the (<talking>|timer)|it) (shorter|quicker|faster)
      - (that|{duration}) is too long|speed it up
    "/longer rule=window": longer nights|more time (at night|to choose)|make the (night|nights) longer
    "/shorter rule=window": (shorter|quicker|faster) nights|less time (at night|to choose)|make the (night|nights) (shorter|quicker|faster)

    # The house rules.
    "/rule rule=vote value=hands": vote by show of hands|vote (by|with) [a show of|raising|raised] hands|[a] show of hands|(count|raise) hands|nominations|<on> nominations
    "/rule rule=vote value=point": vote by pointing|(point|pointing) [to vote|vote]|<off> nominations
    "/rule rule=vote value=phones": vote on the phones|vote (on|by|with) [the|our] (phone|phones)|[a] secret (ballot|vote)
    "/rule rule=night value=together": everyone acts at once at night|(everyone|all) (acts|act|chooses|choose|taps) (at once|together|at the same time) [at night]|simultaneous (night|nights)
    "/rule rule=night value=called": call the roles in turn|call the roles one (by one|at a time)
    "/rule rule=trial value=yes": a defence and a verdict|<on> [a|the] (defence|defense|trial|trials|verdict)
    "/rule rule=trial value=no": no defence|<off> [a|the|any] (defence|defense|defences|trial|trials|verdict)
    "/rule rule=last_word value=0": no last word|<off> [a|the|any] last (word|words)
    "/rule rule=last_word value=15": <on> [a|the] last (word|words)
    "/rule rule=last_word_for value=all": a last word for everyone|last words for (everyone|all)
    "/rule rule=last_word_for value=voted": a last word only after a vote
    "/rule rule=first_night value=live":
      - someone can be taken on the first night|[<on>] [a] (kill|kills|killing|victim|murder) on the first night|start with a (kill|victim)
      - "[a] live first night|(<gang> [can|may|should|get to|gets to]|let <gang>) <kill> [someone] <night one>|someone dies <night one>"
    "/rule rule=first_night value=quiet":
      - a quiet first night|(<off> [a|the] (kill|kills|killing|victim|murder)|nobody dies|no one dies) on the first night
      - <gang> (do|does|can|may|should) not <kill> [anyone] <night one>
    "/rule rule=first_vote value=yes": a vote on the first day|[<on>] (vote|voting) on the first day
    "/rule rule=first_vote value=no": no vote on the first day|(<off> [a|the] (vote|voting)|do not vote) on the first day|<off> the first vote
    "/rule rule=reveal value=all": show every card|(show|reveal) [all|the|all the] (cards|roles)
    "/rule rule=reveal value=day": show cards only after a vote|(show|reveal) [the] (cards|roles) only (by day|in the day|after (a|the) vote)
    "/rule rule=reveal value=none": keep the cards hidden|keep [the] (cards|roles) (hidden|secret)|hide [the] (cards|roles)|(do not|never) (show|reveal) [the|any] (cards|roles)|no (reveal|reveals)
    "/rule rule=tie value=revote": vote again after a tie|(revote|vote again) (on|after|if there is) [a] (tie|ties)
    "/rule rule=tie value=nobody": nobody leaves after a tie|(nobody|no one) (leaves|dies|goes|is out) (on|after|in) a tie|<off> [a|the] (revote|revotes)
    "/rule rule=self_protect value=yes": protecting yourself is allowed|(<healer> (can|may)|let <healer>) <heal> <oneself>|<on> self (heal|healing|protection|protect|saves)
    "/rule rule=self_protect value=no": no protecting yourself|<healer> (can|may) not <heal> <oneself>|<off> self (heal|healing|protection|protect|saves)
    "/rule rule=repeat_protect value=yes": one player can be protected two nights running|<healer> (can|may) <heal> the same (player|person) (twice|again) [in a row|running]
    "/rule rule=repeat_protect value=no": nobody is protected two nights running|<healer> (can|may) not <heal> the same (player|person) (twice|again) [in a row|running]
    "/rule rule=scare value=yes": a check scares attackers off|<on> scaring
    "/rule rule=scare value=no": a check scares nobody off|<off> scaring [off]|<healer> does not scare [anyone] [off]
    "/rule rule=gang_wins value=half": half the table is enough to win|[the] {team} (win|wins) (at|with) (half|parity)
    "/rule rule=gang_wins value=all": the gang must get everyone|[the] {team} (must|have to) (kill|get|eat) everyone
    "/rule rule=gang_wins value=majority": it takes a majority to win|[the] {team} (need|needs|(win|wins) with) a majority
    "/rule rule=duel value=ends": end a game that is decided|end [decided] duels
    "/rule rule=duel value=plays": play to the very end|play (duels out|out duels)
    "/rule rule=explain value=always": explain the roles before every game|always explain [the (roles|rules)]
    "/rule rule=explain value=first": explain the roles only to beginners|do not explain [the (roles|rules)]
    "/rule rule=mayor value=yes": elect a (mayor|sheriff|captain)|(<add>|<we want>) [a|the] mayor|[a] mayor
    "/rule rule=mayor value=ties": the mayor breaks ties|[the] mayor (breaks|settles|decides) (ties|a tie)
    "/rule rule=loyal_lovers value=yes": loyal lovers|[the] lovers (are loyal|can't (hurt|harm|kill) each other)
    "/rule rule=loyal_lovers value=no": lovers may harm each other|[the] lovers (can|may) (hurt|harm|kill|betray) each other|no loyal lovers
    "/rule rule=mayor value=no": no mayor|<drop> [a|the] mayor
    "/rule rule=boxed value=yes":
      - cards with the roles on them|(we|i) (have|own|brought|have got|are using|use) (the|a|our|my) (box|boxed (game|set|version)|printed (kit|cards))
      - (we|i) [have] printed the (kit|cards)|[we (have|use)|use] [our own|the|real|proper] (role|werewolf|mafia) cards
    "/rule rule=boxed value=no": ordinary playing cards|(<we want>|we have|we only have) (ordinary|normal|regular|plain) [playing] cards|(we|i) do not have the (box|boxed game)
    "/rule rule=surprises value=yes": with surprises|[<on>] [some] (surprises|twists|events)
    "/rule rule=surprises value=no": no surprises|<off> [the|any] (surprises|twists|events)
    "/rule rule=withdraw value=yes": a nomination can be withdrawn|<on> (withdrawals|withdrawing)
    "/rule rule=withdraw value=no": no withdrawing|<off> (withdrawals|withdrawing)
    "/rule rule=best_move value=yes": play with a best move|<on> [the] best move
    "/rule rule=best_move value=no": no best move|<off> [the] best move
    "/rule rule=removal_cancels_vote value=yes": a removal cancels the vote
    "/rule rule=removal_cancels_vote value=no": a removal does not cancel the vote
    "/rule rule=stalemate number={number}": a draw after {number} quiet rounds|[a] (draw|stalemate) after {number} [quiet] (rounds|days)
    /usual_rules: "[the] (usual|normal|standard|default) (rules|timers|settings)|reset [the] (rules|timers)"

    # The evening.
    /score:
      - the score|(what (is|are)|tell (us|me)|give us|read|show) [us] the (score|scores|standings|tally)|score|scores|scoreboard|standings|leaderboard
      - who (is (winning|ahead|leading|in the lead)|has won [the] most|won [the] most)|how (are we doing|many [games] (have|has|did) (we|{seat}) (played|won|win))
    /all_time:
      - the all time score|[what is|tell (us|me)|give us|read|show [us]] [the] (all time|overall|total|lifetime) (score|scores|standings|tally|leaderboard|record)
      - who (has won|won) [the] most [games] (ever|overall|of all time|in total|altogether)|[what is] the score (of all time|overall|including (last time|past games))
    /summary:
      - the summary|summary|sum up|recap|(what (is|are)|read|tell us) [the|our] (settings|set up|setup|house rules)
      - what (are we playing|have we got|do we have)|who is playing|how many (are we|players)
    /help:
      - help|what (can|do|should) (we|i) (say|change|do)|what are (the|our) options|what can you do|options|<change> (something|[the] (rules|settings|timer|timers))|house rules
    /wait: (wait|hang on|hold on|just|give (us|me)) [for] (a (second|sec|moment|minute|bit)|one (second|moment|minute))|{start} (wait|hang on|hold on) {end}|not yet|we are not ready [yet]
    /never_mind: never mind|nevermind|forget (it|that|about it)|(scratch|cancel|ignore) that|cancel|(it does not|no) matter|do not (worry|bother)|(i|we) changed (my|our) (mind|minds)
    /start_over: start over|start (again|from (scratch|the (top|beginning)))|reset [everything]|[we are] a (new|different) (table|group)|new (table|group)|different (people|players)
    /finish:
      - we have had enough|(that is|we are) (enough|done|finished) [for (tonight|today|the night|now)]|that is (it|all) for (tonight|today|now)|no more [games]
      - (good night|goodnight|goodbye|bye) [bye]|none [of them]|call it a (night|day)|quit|exit|stop [playing]|time for bed|we are going home
    (filler): game|deck|role|roles|next|extra|as well|else|around|narrator|first|anymore
