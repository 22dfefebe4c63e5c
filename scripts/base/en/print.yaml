# What `narrator print` puts on paper.
lines:
  slip.seat: Seat {number}
  slip.set: Set {number}, stamp {stamp}
  slip.fold: Fold the bottom edge up to this line. Keep your slip as secret as a card.
  slip.step_role: The narrator gives you a word. Find it just below, and beside it is your role.
  slip.step_code: Each night, pick a player. When you are called, say the code under their number, in tonight's row.
  slip.step_codes: Each night, pick two players, or one twice. In tonight's row, say the first one's top code, then the second one's bottom code.
  slip.step_omen: Then you get an omen. If your role checks, that row has the answer. A dash means no reading.
  slip.role: "{role}"
  slip.gang: pick {a victim} with {the gang}
  slip.strike: pick {a victim}
  slip.protect: protect someone
  slip.shield: defend someone
  slip.check: "check someone: YES is guilty"
  slip.check_for: "check someone: YES is {the roles}, no is anyone else"
  slip.heir: take over when {the role} is out
  slip.suspect: pick a suspect
  slip.both: "top code, {first}; bottom code, {second}"
  slip.top: "top code, {task}"
  slip.row: Row
  slip.practice: practice
  slip.players: The player you pick
  slip.nobody: nobody
  slip.omen: Your omen
  slip.guilty: "YES"
  slip.innocent: "no"
  kit.gang: "{gang}"
  kit.roles: Role cards. Cut them out, fold the pattern behind the face, and glue.
  kit.card: Stands for {role.card}
  kit.side: "Side: {team}"
  kit.looks: Look cards, one of each for every player. Cut them out, fold the pattern behind, and glue.
  kit.red: Red
  kit.black: Black
  guide.players: A guide for {count} players
  guide.idea: The game
  guide.before: Before you start
  guide.roles: Who is who, and who wins
  guide.night: At night, when you are called
  guide.call: "{who}: {how}"
  guide.talking: Talking to the narrator
  guide.commands: After the chime, one of you answers, in a word or two. If it gets you wrong, say "narrator, undo". For anything else, say "narrator, help".
  kit.spares: Spare cards. They lie face up, for an attacker who is stopped.
  guide.morning: Any scraps are taken back before eyes open. In the morning, tell the narrator whose cards are sideways.
  guide.sideways: "Sideways: this player is gone"
  guide.scrap: "A hidden scrap: this player is safe"
