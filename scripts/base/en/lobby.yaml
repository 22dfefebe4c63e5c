# Setting a game up, and between games.
lines:
  lobby.standby: Who wants to play? When you are ready, say "narrator, let's play".
  lobby.resume: Our last game was not finished. Shall we go on with it?
  lobby.story: We can play {choices}. Which game would you like?
  lobby.players: How many of you are playing?
  lobby.player_limits: This game is for {fewest} to {most} players.
  lobby.secrets: How shall I learn what happens at night?
  lobby.offer_cards: Say "cards" if you have a pack of playing cards.
  lobby.offer_host: Say "host" if one more person will watch.
  lobby.offer_keypad: Say "keypad" to use my keys.
  lobby.offer_codes: Say "codes" if you have printed slips.
  lobby.which: Which will it be?
  lobby.names_alike: To me, {first} sounds like {second}. Please use seat numbers for them.
  lobby.problem: I have a problem. {problem}
  lobby.again: Same again?
  lobby.bye: Thank you for playing.
  confirm.stop_unsaved: Stop anyway, and lose the latest answers?
  confirm.shut_down: Shall I switch off?
  lobby.shutting_down: Good night. You can unplug me in half a minute.
  lobby.no_slips: Another game needs a fresh set of slips, and none is left. You can print more with "narrator print".
  confirm.leave: Shall we stop for tonight?
