# The result, protests and the recap.
lines:
  end.win: "[pause 1] The game is over. {the team} {team|wins|win}!"
  end.draw: "[pause 1] The game is over, and nobody is left. It is a draw."
  end.stalemate: "[pause 1] Too long has passed with nobody leaving. The game is a draw."
  end.show_cards: Everyone, turn your cards over. [pause 3]
  end.role: "{player} was {the role}."
  end.roles: "{players} were the {role.plural}."
  end.changed: "{player} began as {a role}, and ended as {a other}."
  end.winners: "So the win goes to {players}."
  end.farewell: And that is the whole story. Well played, everyone.
  protest.ask: Say "no", or name the team. Is there a protest?
  protest.backers: "{team}, hands up for the protest. [pause 2] How many?"
  protest.remedy: The protest carries. You may annul the game, replay it, or change the result. Which will it be?
  protest.failed: The protest from {the team} did not carry.
  protest.annul: On a protest from {the team}, the table annulled this game.
  protest.replay: On a protest from {the team}, the table chose to replay this game.
  protest.change: On a protest from {the team}, the table changed the result.
  recap.opens: Here is what really happened.
  recap.night: Night {number}.
  recap.quiet: Nobody was {killed}.
  recap.gang_struck:
    - "{the gang} got {player}, {a other}."
    - "{player}, {a other}, fell to {the gang}."
    - "{player}, {a other}, was {killed} by {the gang}."
  recap.struck: "{the role} got {player}, {a other}."
  recap.gang_foiled: "{the gang} went for {player}, but {the other} was in the way."
  recap.foiled: "{the role} went for {player}, but {the other} was in the way."
  recap.gang_stopped: "{the other} stopped {the gang}."
  recap.stopped: "{the other} stopped {the role}."
  recap.missed: "{the gang} aimed at {players}, and missed."
  recap.check:
    - "{the role} checked {player}, {a other}."
    - "{the role} looked into {player}, who was {a other}."
    - "{the role} wondered about {player}, {a other}."
  recap.protect:
    - "{the role} protected {player}."
    - "{the role} watched over {player}."
    - "{the role} chose to guard {player}."
  recap.shield: "{the role} defended {player}."
  recap.voted:
    - On day {number}, you voted out {player}, {a role}.
    - Day {number}. The vote went against {player}, {a role}.
    - Day {number}. {player}, {a role}, was {executed}.
  recap.spared: On day {number}, nobody was voted out.
  recap.removed: "{player}, {a role}, left the table."
  recap.suspects: "{player} suspected {players}, and got {count} right."
  recap.fell: "{player}, {a other}, did not last the night."
  recap.in_time: "{the other} stopped an attack."
