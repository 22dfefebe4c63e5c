# Model-written, and not yet read by a native speaker.
# Replies to the table's questions.
lines:
  answer.not_started: Мы ещё не начали, так что в игре все.
  answer.night_lost: Этой ночью {players|выбывает|выбывают} {players}.
  answer.night_quiet: Этой ночью никто не выбыл.
  answer.night_untold: Как раз это мы сейчас и выясняем.
  answer.no_vote_yet: Голосования ещё не было.
  answer.vote_lost: В день номер {number} по итогам голосования {players|проигрывает|проигрывают} {players}.
  answer.vote_tied: В день номер {number} голоса разделились, и никто не выбыл.
  answer.vote_spared: В день номер {number} на голосовании никто не выбыл.
  answer.votes: "{player}: {count} {count|голос|голоса|голосов}."
  answer.voters: "{player}. Голоса против: {players}."
  answer.still_in: "{players} ещё в игре."
  answer.out: "Вне игры: {players}."
  answer.none_shown: Карт ещё никто не открывал.
  answer.card: "{player} — {role}."
  answer.card_hidden: "{player} вне игры, но карта не открыта."
  answer.secret: Это вам и предстоит выяснить. Я храню все тайны до конца игры.
  answer.not_in_deck: Роли «{role}» в этой игре нет.
  answer.no_such_role: Такой роли в этой истории нет.
  answer.gang_left: "{gang}: в игре {count} {count|игрок|игрока|игроков}."
  answer.gang_between: Судя по открытым картам, {gang} — это сейчас от {least} до {most}.
  answer.role_left: "{role.plural}: в игре {count} {count|игрок|игрока|игроков}."
  answer.role_between: "Не все карты открыты. {role}: таких сейчас от {least} до {most}."
  answer.role_in: "{role} ещё в игре."
  answer.role_out: "{role} уже вне игры."
  answer.may_have_changed: Из них открыто {count}, но в этой игре можно сменить сторону.
  answer.gang_dealt: "{gang} в колоде — это {count} {count|карта|карты|карт}."
  answer.dealt: "{role}: в колоде {count} {count|карта|карты|карт}."
  answer.seat: "{player} — номер {player.seat}."
  answer.by_number: Я знаю вас только по номерам, от 1 до {count}, по часовой стрелке.
  answer.day: Идёт день номер {number}.
  answer.floor: Сейчас говорит {player}.
  answer.all_talk: Сейчас очереди нет. Говорить могут все, кто в игре.
  answer.no_turn: Сейчас ничья не очередь. Я жду ответа.
  answer.now_talk: Обсудите, кого подозреваете, а потом проголосуем. Чтобы начать раньше, скажите «ведущий, голосуем».
  answer.now_answer: Я жду, чтобы кто-то из вас ответил.
  answer.no_mayor: В этой игре мэра нет.
  answer.mayor: Мэр — {player}. Этот голос считается за два.
  answer.mayor_unchosen: Сейчас мэра нет.
  answer.which_role: Спросите меня про любую из них.
  answer.no_cards: В этой игре карты не нужны. Роли раздаю я.
  answer.card_means: "{role.card} — это {role}."
  answer.night_order: "Ночью по порядку просыпаются: {roles}."
  answer.night_together: В этой игре роли не просыпаются по очереди. Ночью выбор делают все, и никто не выделяется.
  answer.no_choice: "{role} ночью никого не выбирает."
  answer.length: Примерно {time}, или меньше, если голосовать быстро.
  answer.length_left: Ещё примерно {time}, но может кончиться и раньше.
  answer.tie_revote: При ничьей голосуем ещё раз, между лидерами. Если снова поровну, никто не выбывает.
  answer.tie_nobody: При ничьей в этот день никто не выбывает.
  answer.tie_tournament: Лидеры говорят ещё раз, и вы голосуете между ними. Если снова поровну, решаете, уходят ли они все.
  answer.may_abstain: Голосовать не обязательно. Чтобы все остались, ответьте «никто», когда я спрошу.
  answer.must_vote: Если никто не выставлен, голосования нет. Иначе голосуют все, а неотданный голос идёт последнему кандидату.
  answer.most_votes: Выбывает тот, у кого больше всех голосов. Половины не требуется.
  answer.trial: Набравшего больше голосов судят. Он выбывает, если против него больше половины остальных.
  answer.trial_count: Сейчас для этого нужно {count}.
  answer.self_yes: "{role} может выбрать себя."
  answer.self_no: "{role} не может выбрать себя."
  answer.gang_own_yes: "{gang} {gang|может|могут} выбрать и своего."
  answer.gang_own_no: "{gang} не {gang|может|могут} выбрать своего."
  answer.self_vote: Днём голосовать против себя не запрещено.
  answer.repeat_yes: "{role} может выбирать одного игрока две ночи подряд."
  answer.repeat_no: "{role} не может выбирать одного игрока две ночи подряд."
  answer.repeat_any: В этой игре ночной выбор можно повторять.
  answer.only_once: "{role} применяет каждую способность лишь раз за игру."
  answer.rule_out: Выбывшие не голосуют, не говорят и не подают знаков до конца игры.
  answer.last_word_voted: У проигравшего голосование есть {time} на последнее слово.
  answer.last_word_all: У выбывающего есть {time} на последнее слово.
  answer.rule_claim: О своей роли можно говорить что угодно, и правду, и ложь. Но показывать её нельзя.
  answer.rule_swap: Ваша роль остаётся прежней, пока я не скажу, что она изменилась.
  answer.props_cards: Обычная колода карт. Писать ничего не нужно.
  answer.props_host: Обычная колода карт и помощник, который следит за ночью и не играет.
  answer.props_keypad: Только экран и клавиатура, чтобы все могли дотянуться.
  answer.props_light: Обычная колода карт и клавиатура, до которой все дотянутся.
  answer.props_codes: Только распечатанный набор листков с кодами, по одному на игрока.
  answer.props_phones: По телефону на каждого, в одной сети со мной. Устанавливать ничего не нужно.
  answer.no_score: Счёта у меня сейчас нет.
  answer.other: Этого я не знаю. Можно спросить, кто выбыл, или что делает роль.
  answer.other_again: "Снова не понимаю. Попробуйте покороче, например: {choices}."
  answer.did_you_mean: "Вы имели в виду: {choices}?"
  answer.boxed: На ваших картах написаны названия ролей.
  answer.role_unknown: Не все карты открыты, так что я не скажу, в игре ли {role}.
