# Setting a game up, and between games.
lobby.standby:
  when: The narrator waits for a table.
lobby.resume:
  when: The last game was not finished.
lobby.story:
  when: Asks which story.
  facts: {choices: choices}
lobby.players:
  when: Asks how many are playing.
  facts: {fewest: number, most: number}
lobby.player_limits:
  when: The story can't seat that many.
  facts: {fewest: number, most: number}
lobby.secrets:
  when: Before the ways of keeping secrets are offered.
lobby.offer_cards:
  when: Offers cards.
lobby.offer_host:
  when: Offers cards with a host.
lobby.offer_keypad:
  when: Offers the keypad.
lobby.offer_codes:
  when: Offers code slips.
lobby.which:
  when: After the offers.
lobby.names_alike:
  when: Two players' names sound alike.
  facts: {first: text, second: text}
lobby.problem:
  when: Something stops a game, and there is no screen to show it on.
  facts: {problem: text}
lobby.again:
  when: After a game.
lobby.bye:
  when: The table has had enough.
confirm.stop_unsaved:
  when: The table wants to stop, and the disk won't take its latest answers.
confirm.shut_down:
  when: Reads back shutting down.
lobby.shutting_down:
  when: The machine is switching off.
lobby.no_slips:
  when: A redeal would need a new set of code slips, and there is none.
confirm.leave:
  when: Reads back a wish to stop, outside a game.
