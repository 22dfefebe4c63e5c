# English answers that come in several parts: a list of players, the votes of each, the thumbs at a trial.

parts:
  scored: "[only|just|both|each|all] (got|gets|has|had|have|has got|have got|is got|received|took|is on|are on|was on|on|with) [only|just]"
  ballots: vote|votes|fingers|finger|hands|hand|points|people|of them|of us
  thumbs: thumb|thumbs|vote|votes|hands|people|players|of (us|them) [thumbs]
  voted: "[are|is|were|was|went|go|say|says|said|vote|voted|voting|for|pointing|showing|show|put|gave|give|have|think]"
  down: "[[a|the|their] (thumb|thumbs)] down|downs|(say|says|said|vote|voted|votes|for|think [he is|she is]|find (him|her|them)) guilty|guilty (vote|votes|thumbs)|to (convict|hang [him|her])"
  up:
    - "[[a|the|their] (thumb|thumbs)] up|ups|(say|says|said|vote|voted|votes|for|think [he is|she is]|find (him|her|them)) (innocent|not guilty)"
    - innocent (vote|votes|thumbs)|to (acquit|spare [him|her])
  all thumbs: all [the|our] [<thumbs>]|everyone [is]|every (thumb|one)|we all

sentences:
  seat:
    speaker: (me|myself|mine) and {seat}|{seat} [is] and (me|myself|mine|i {end})
    speaker (weak):
      - "{start} [it is|it was|that is|that was|that would be|they (got|killed|picked)|just|only] (me|myself|mine [is]|my (card|one) [is]) [sideways|again|too] {end}"
      - "{start} (i (am|was|did|do|have|died|got (it|the most [votes]))|i (am|was|got) (dead|out|killed|sideways|the one)|it is i) {end}"

  votes:
    "{seat}={number}":
      - "{seat} <scored> {number} [<ballots>] [each]|{seat} {number} (vote|votes|fingers|hands)"
      - "{number} [<ballots>] [went|go|are|were|pointed|pointing|voted] (for|against|on|at) [player|number] {seat}|{number} [<ballots>] [went|go] to {names}"
    "{seat}=0": "{seat} (<scored> (none|nothing|no <ballots>)|did not get (any|a) [<ballots>])|(no <ballots>|none|nobody voted|no one voted) (for|against) {seat}"
    "{seat}={number} {seat}={number} {seat}={number}": "{seat} <scored> {number} [<ballots>] [and] [player|number] {seat} [only|just] {number} [[and] {seat} {number}]"
    "{names}={number} {names}={number} {names}={number} {names}={number}":
      - "{names} {number} [and] {names} {number} [[and] {names} {number} [[and] {names} {number}]]"
      - "{number} [<ballots>] {names} [and] {number} [<ballots>] {names} [[and] {number} {names}]"
    "{names}={number}": "{start} [and|but] {names} [only|just] {number} {end}"
    "{seat}": "{seat} (beat|beats|(got|has|had) more [<ballots>] than) {seat}"
    (talk): "{seat} <scored> [the] (fewest|least|fewer|less)"
    (doubt): (me|myself|mine) and|and (me|myself|mine)

  answer tie:
    tie: "{number} [<ballots>] (each|apiece|all)|[got|have|had] the same [number] [of] [<ballots>]|neck and neck"
    (filler): "{number} to {number}|no (tie|draw)"

  seats:
    "-{seat}": "{seat} [is] (is|was) (not [sideways|turned|dead]|straight|fine|okay|alive|safe)"
    "+{seat}": "{seat} [is] (too|as well|also) {end}|also {seat}"
    "1 (unsure)": (just|only) one
    (doubt): (me|myself|mine) and|and (me|myself|mine)|and {end}
    nobody:
      - "[they|cards] [are] all [the cards|of them] [are] straight|every (card|one) is straight|no (card|cards)|(nobody|no one) is [card] [is]"
      - there is not (one|any)|none of the cards|everyone is (fine|okay|alive|here)
    (filler):
      - card|moved|lying|sideway|side ways|the wrong way|sideways|turned|cards|side|sides|crooked|rotated|ones|too|as well
      - both of them|{number} (card|cards|person|people|players|of them)|[and] (that is (all|it)|(nobody|no one) else)

  verdict:
    guilty:
      - "[most [of the]|more|[the|a] majority [of]|mostly] (thumb|thumbs) [are|is] down|(most|mostly|majority) [are|is] down"
      - more [thumbs] down than up|{seat} (is|was) guilty|enough [thumbs] [down]
    innocent:
      - "[most [of the]|more|[the|a] majority [of]|mostly] (thumb|thumbs) [are|is] up|(most|mostly|majority) [are|is] up|more [thumbs] up than down"
      - "{seat} (is|was) (innocent|not guilty)|(not enough|too few) [thumbs|votes] [down]|tie|tied|draw|even|split|half and half|fifty fifty"
      - no majority|{number} (each|all)|[only|exactly] half [<thumbs>] [are] down|let (him|her|them) (go|live|stay)
    "guilty={number}": "{number} [<thumbs>] <voted> <down>|{number} (of|out of) [the] {number} [<thumbs>] <voted> <down>"
    "innocent={number}": "{number} [<thumbs>] <voted> <up>|{number} (of|out of) [the] {number} [<thumbs>] <voted> <up>"
    "{number}": "{number} (of|out of) [the] {number}"
    "guilty={number} innocent={number}":
      - "{number} guilty [and|to] {number} (innocent|not [guilty])|guilty {number} [and] (innocent|not guilty) {number}|[thumbs] down {number} [and] [thumbs] up {number}"
    "innocent={number} guilty={number}":
      - "{number} (innocent|not guilty) [and|to] {number} guilty|(innocent|not guilty) {number} [and] guilty {number}|[thumbs] up {number} [and] [thumbs] down {number}"
    "guilty={number} (unsure)": "{start} [and] {number} guilty {end}|{start} [and] (guilty|[thumbs] down) {number} {end}"
    "innocent={number} (unsure)": "{start} [and] {number} (innocent|not guilty) {end}|{start} [and] (innocent|[thumbs] up) {number} {end}"
    innocent (unsure): "{start} no guilty"
    "guilty=0": (no [<thumbs>|one]|none [of (us|them|the thumbs)]|nobody|not (a single|one) [thumb]) <voted> <down>
    "innocent=0": (no [<thumbs>|one]|none [of (us|them)]|nobody|not (a single|one) [thumb]) <voted> <up>
    "guilty=1": (a single|(only|just) (a|my)) (thumb|vote) [is] down
    "guilty=-0": <all thumbs> <voted> <down>
    "innocent=-0": <all thumbs> <voted> <up>
    "guilty=-{number}":
      - <all thumbs> (but|except) {number} [<thumbs>] <voted> <down>|<all thumbs> <voted> <down> (but|except [for]) {number}
      - "{number} [<thumbs>] <voted> <up> [and] (the (rest|others)|everyone else) <voted> <down>"
    "innocent=-{number}": <all thumbs> (but|except) {number} [<thumbs>] <voted> <up>|<all thumbs> <voted> <up> (but|except [for]) {number}
    "0": none|nobody
    unsettled (weak): <all thumbs>|all of (us|them)|unanimous|unanimously
    unsettled: (a few|some|a couple [of]|several|lots of|not many|not all [the]|half [the]|(more|less|fewer) than {number}|at (least|most) {number}) [<thumbs>] <voted> (<down>|<up>)
    (filler):
      - he|she|they|him|her|them|{names}|(player|number|seat) {seat}|(find|found|finds) {seat}|find|found|verdict|jury|table|town|thumb|thumbs|vote|votes|voted
      - against|versus|vs|count|counted|by|as charged|unanimous|unanimously|everyone|as (sin|hell)|(the (rest|others)|everyone else) <voted> (<up>|<down>)|your (honour|honor)
      - (need|needed|needs|takes) {number}|{number} (abstained|abstain|abstaining|did not vote|sideways)
    (doubt): about|around|roughly|nearly|almost
    (talk): (look|looks|looking|feel|feels|sound|sounds|seems|acting) [so|very|really] (guilty|innocent)|i am [not] (guilty|innocent)|put your (thumb|thumbs) (up|down)

  extra time:
    "{duration}": "{duration}"
    "{number}": "{number} (more|extra) (second|seconds|secs)"
    "{number}:0": "{number} (more|extra) (minute|minutes|min|mins)"
    "90": (another|a) minute and a half
    "60": (another|an extra) minute
    "120": "[a] couple [of] [more|extra] minutes"
    "180": "[a] few [more|extra] minutes"

  answer both:
    both: red and black|black and red
  answer neither:
    neither: there (is|are) (not|no) (one|any|card|cards|anything)|nothing|no card|empty|neither of them|not either
    (filler): card|cards|spare|centre|center|middle|of them
