# What `narrator print` puts on paper. Space is tight: keep each about as short as the English.
slip.seat:
  when: "A code slip, outside: whose it is."
  facts: {number: number}
  shown: yes
slip.set:
  when: "A code slip, outside: its set."
  facts: {number: number, stamp: text}
  shown: yes
slip.fold:
  when: "A code slip: under the line that it is folded to."
  shown: yes
slip.step_role:
  when: "A code slip: the first of its three lines."
  shown: yes
slip.step_code:
  when: "A code slip: the second of its three lines."
  shown: yes
slip.step_codes:
  when: "A code slip: the second line, where everyone says two codes."
  shown: yes
slip.step_omen:
  when: "A code slip: the third of its three lines."
  shown: yes
slip.role:
  when: A role's name, on a slip or a card.
  facts: {role: role}
  shown: yes
slip.gang:
  when: "A code slip: whom a member of the gang picks."
  shown: yes
slip.strike:
  when: "A code slip: whom a lone striker picks."
  shown: yes
slip.protect:
  when: "A code slip: whom a protector picks."
  shown: yes
slip.shield:
  when: "A code slip: whom a role that shields from the vote picks."
  shown: yes
slip.check:
  when: "A code slip: whom a role that looks for the gang picks."
  shown: yes
slip.check_for:
  when: "A code slip: whom a role that looks for other roles picks."
  facts: {roles: roles}
  shown: yes
slip.heir:
  when: "A code slip: what a stand-in does."
  facts: {role: role}
  shown: yes
slip.suspect:
  when: "A code slip: whom a role with no power picks."
  shown: yes
slip.both:
  when: "A code slip: a role with two choices."
  facts: {first: text, second: text}
  shown: yes
slip.top:
  when: "A code slip: a role with one choice, where everyone says two codes."
  facts: {task: text}
  shown: yes
slip.row:
  when: "A code slip: above the rows' numbers."
  shown: yes
slip.practice:
  when: "A code slip: the rehearsal's row. One word."
  shown: yes
slip.players:
  when: "A code slip: above the seats' numbers."
  shown: yes
slip.nobody:
  when: "A code slip: above the codes for nobody. One word."
  shown: yes
slip.omen:
  when: "A code slip: above the omen words."
  shown: yes
slip.guilty:
  when: "A code slip: an omen that means that a check has found someone. A few letters."
  shown: yes
slip.innocent:
  when: "A code slip: an omen that means that it has not. A few letters."
  shown: yes
kit.gang:
  when: "The guide: the gang's name."
  shown: yes
kit.roles:
  when: "The cards kit: above the role cards."
  shown: yes
kit.card:
  when: "The cards kit: the playing card that a role card stands for."
  facts: {role: role}
  shown: yes
kit.side:
  when: "The cards kit: a role card's team."
  facts: {team: team}
  shown: yes
kit.looks:
  when: "The cards kit: above the look cards."
  shown: yes
kit.red:
  when: "The cards kit: the honest look card."
  shown: yes
kit.black:
  when: "The cards kit: the guilty look card."
  shown: yes
guide.players:
  when: "The guide: under the title."
  facts: {count: number}
  shown: yes
guide.idea:
  when: "The guide: a heading."
  shown: yes
guide.before:
  when: "The guide: a heading."
  shown: yes
guide.roles:
  when: "The guide: a heading."
  shown: yes
guide.night:
  when: "The guide: a heading."
  shown: yes
guide.call:
  when: "The guide: what one role does at night."
  facts: {who: text, how: text}
  shown: yes
guide.talking:
  when: "The guide: a heading."
  shown: yes
guide.commands:
  when: "The guide: how to answer the narrator, and how to correct it."
  shown: yes
kit.spares:
  when: "The cards kit: above the spare cards."
  shown: yes
guide.morning:
  when: "The guide: what happens at the end of the night, and in the morning."
  shown: yes
guide.sideways:
  when: "The guide's picture: beside a card that is sideways."
  shown: yes
guide.scrap:
  when: "The guide's picture: beside a card that hides a scrap."
  shown: yes
