# Model-written, and not yet read by a native speaker.
# Setting a game up, and between games.
lines:
  lobby.standby: Кто хочет сыграть? Скажите «ведущий, давай играть», когда соберётесь.
  lobby.resume: Прошлая игра не окончена. Доиграем её?
  lobby.story: "На выбор: {choices}. Во что сыграем?"
  lobby.players: Сколько вас играет?
  lobby.player_limits: Для этой игры нужно от {fewest} до {most} игроков.
  lobby.secrets: Как мне узнавать, что происходит ночью?
  lobby.offer_cards: Скажите «карты», если есть колода карт.
  lobby.offer_host: Скажите «помощник», если ещё один человек будет наблюдать.
  lobby.offer_keypad: Скажите «клавиатура», чтобы играть с моими клавишами.
  lobby.offer_codes: Скажите «коды», если у вас есть распечатанные листки.
  lobby.which: Что выбираете?
  lobby.names_alike: Имена {first} и {second} для меня звучат похоже. Называйте этих игроков по номерам.
  lobby.problem: У меня неполадка. {problem}
  lobby.again: Сыграем снова?
  lobby.bye: Спасибо за игру.
  confirm.stop_unsaved: Всё равно остановиться, и потерять последние ответы?
  confirm.shut_down: Мне выключиться?
  lobby.shutting_down: Спокойной ночи. Через полминуты меня можно отключить от розетки.
  lobby.no_slips: Для новой игры нужен новый набор листков, а они закончились. Напечатайте ещё.
  confirm.leave: Заканчиваем на сегодня?
