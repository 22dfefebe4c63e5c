# A game played with printed code slips.
codes.fetch:
  when: "Codes: the table gets its slips out."
confirm.set:
  when: "Codes: makes sure that the table holds this set. The stamp is two numbers."
  facts: {number: number, stamp: text}
codes.which_set:
  when: "Codes: the table holds another set than the one offered."
codes.bad_set:
  when: "Codes: the table names a set that can't be played."
  facts: {choices: choices}
codes.hand_out:
  when: "Codes: the slips are handed out."
codes.spare:
  when: "Codes: the set has more slips than there are players."
  facts: {number: number}
codes.fresh_set:
  when: "Codes: every row of the slips has been used."
codes.practice:
  when: "Codes, the rehearsal: how to find a code."
codes.practice_two:
  when: "Codes, the rehearsal: how to find two codes."
codes.practised:
  when: "Codes, the rehearsal: what a code meant."
  facts: {player: player}
codes.practised_nobody:
  when: "Codes, the rehearsal: a code meant nobody."
codes.practice_row:
  when: "Codes, the rehearsal: a second code that is not in the row."
codes.practice_why:
  when: "Codes, the rehearsal: why a code gives nothing away."
codes.practice_omen:
  when: "Codes, the rehearsal: how to read an omen."
  facts: {word: text}
codes.deal:
  when: "Codes: the deal begins."
codes.word:
  when: "Codes: a player's deal word or omen. Keep the word a sentence of its own."
  facts: {player: player, word: text}
codes.found:
  when: "Codes: asks whether the deal worked."
codes.deal_again:
  when: "Codes: somebody has not found their word."
codes.gang:
  when: "Codes: the gang wakes to agree."
  repeats: yes
codes.last_say:
  when: "Codes: whose code counts for a gang with a leader."
  facts: {role: role}
codes.lowest_says:
  when: "Codes: whose code counts for a gang with no leader."
codes.look:
  when: "Codes: everyone looks for their code."
  facts: {number: number}
  repeats: yes
codes.how:
  when: "Codes, the first night with choices: what to look for."
codes.how_two:
  when: "Codes, the first night with choices: everyone gives two codes."
  facts: {role: role}
codes.no_repeat:
  when: "Codes: a protector must change players."
  facts: {role: role}
  repeats: yes
codes.ready:
  when: "Codes, the first night with choices: waits for everyone to find a code."
codes.go_on:
  when: "Codes: the round goes on after a removal."
  facts: {number: number}
codes.say:
  when: "Codes: a player's turn to say their code. Keep it very short."
  facts: {player: player}
codes.invalid:
  when: "Codes: a code that is not in the row."
codes.row:
  when: "Codes: a second code that is not in the row."
  facts: {number: number}
confirm.codes:
  when: "Codes: the last chance to correct a misheard code."
  repeats: yes
codes.whose:
  when: "Codes: asks whose code was misheard."
codes.omens:
  when: "Codes: the omens begin."
  repeats: yes
codes.omens_how:
  when: "Codes: the first omens begin."
codes.best:
  when: "Codes, the recap: who suspected an enemy on most nights."
  facts: {players: players, count: number}
codes.none_right:
  when: "Codes, the recap: nobody's suspect was an enemy."
