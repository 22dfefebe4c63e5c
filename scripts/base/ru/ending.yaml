# Model-written, and not yet read by a native speaker.
# The result, protests and the recap.
lines:
  end.win: "[pause 1] Игра окончена. {team|Побеждает|Побеждают} {team}!"
  end.draw: "[pause 1] Игра окончена. Никого не осталось, так что ничья."
  end.stalemate: "[pause 1] Слишком долго никто не выбывал. Ничья."
  end.show_cards: Все переворачивают свои карты. [pause 3]
  end.role: "{role} — это {player}."
  end.roles: "{role.plural} — это {players}."
  end.changed: "{player}: в начале игры — {role}, а в конце — {other}."
  end.winners: "Итак, {players|побеждает|побеждают} {players}."
  end.farewell: Вот и вся история. Спасибо за игру.
  protest.ask: Скажите «нет», или назовите команду. Кто-нибудь подаёт протест?
  protest.backers: "{team}, поднимите руки за протест. [pause 2] Сколько?"
  protest.remedy: Протест принят. Можно отменить игру, переиграть её, или изменить итог. Что выбираете?
  protest.failed: Протест {team.gen} отклонён.
  protest.annul: По протесту {team.gen} игра отменена.
  protest.replay: По протесту {team.gen} игра будет переиграна.
  protest.change: По протесту {team.gen} итог игры изменён.
  recap.opens: А вот как всё было на самом деле.
  recap.night: Ночь номер {number}.
  recap.quiet: Никто не выбывает.
  recap.gang_struck:
    - Жертва {gang.gen} — {player}, {other}.
    - "{player}, {other}, становится {victim.ins} {gang.gen}."
    - От рук {gang.gen} выбывает {player}, {other}.
  recap.struck: Жертва {role.gen} — {player}, {other}.
  recap.gang_foiled: Цель {gang.gen} — {player}. Но вмешивается {other}.
  recap.foiled: Цель {role.gen} — {player}. Но вмешивается {other}.
  recap.gang_stopped: "{other} срывает планы {gang.gen}."
  recap.stopped: "{other} срывает планы {role.gen}."
  recap.missed: У {gang.gen} промах. Под прицелом {players}.
  recap.check:
    - На проверке у {role.gen} — {player}, {other}.
    - "{player}, {other}, проходит проверку у {role.gen}."
    - Под подозрением у {role.gen} — {player}, {other}.
  recap.protect:
    - Под защитой {role.gen} — {player}.
    - "{player} проводит ночь под защитой {role.gen}."
    - Выбор {role.gen} — {player}.
  recap.shield: "{player} получает заступничество {role.gen}."
  recap.voted:
    - День номер {number}. По вашему решению уходит {player}, {role}.
    - День номер {number}. Голосование проигрывает {player}, {role}.
    - День номер {number}. Выбывает {player}, {role}.
  recap.spared: День номер {number}. Никто не уходит.
  recap.removed: Из-за стола уходит {player}, {role}.
  recap.suspects: "{player} называет подозреваемых. Это {players}. Угадано: {count}."
  recap.fell: Этой ночью выбывает {player}, {other}.
  recap.in_time: "{other} срывает нападение."
