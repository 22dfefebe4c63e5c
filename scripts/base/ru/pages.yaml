# The words on the phones' pages and the table page.
lines:
  page.joining: Занимайте места
  page.scan: Сканируйте, чтобы войти
  page.or_open: Или откройте
  page.table_code: Код для входа
  page.print: Распечатать
  page.your_name: Ваше имя
  page.seat: Место
  page.any_seat: Первое свободное
  page.seat_order: Места идут по часовой стрелке.
  page.take_seat: Занять место
  page.open_table: "Это телевизор: показать стол"
  page.lost_phone: У меня уже было место
  page.who_are_you: Кто вы?
  page.ask_table: Спросить стол
  page.claim_pending: Ведущий спросит стол вслух, как только у всех будут открыты глаза.
  page.free: свободно
  page.keep_open: Вы в игре. Если страница закроется, отсканируйте код снова.
  page.lend: Ещё игрок на этом телефоне
  page.leave: Освободить место
  page.start: Начать игру
  page.fix_seats: Исправить имена и места
  page.new_name: Новое имя
  page.rename: Переименовать
  page.swap_with: Поменять с
  page.swap: Поменять
  page.vacate: Освободить место
  page.remove_seat: Убрать место
  page.add_seat: Добавить место
  page.players: Игроки
  page.player: "{player}"
  page.out: вне игры
  page.you_are_out: Вы вне игры.
  page.fouls: "{count} {count|фол|фола|фолов}"
  page.waiting: ещё не нажато
  page.nominated: на голосовании
  page.votes: "{count} {count|голос|голоса|голосов}"
  page.paused: Пауза
  page.hold: Держите, чтобы увидеть карту
  page.ready: Готово
  page.nobody: Никого
  page.send: Отправить
  page.unlock: Включить кнопки
  page.do_play: Играем
  page.do_pause: Пауза
  page.do_continue: Продолжить
  page.do_undo: Отменить
  page.do_repeat: Повторить
  page.do_more_time: Ещё время
  page.do_skip: Пропустить
  page.do_vote: Голосуем
  page.reconnecting: Восстанавливаем связь с ведущим…
  page.stopped: Ведущий остановлен.
  page.restarted: Ведущий снова здесь и спрашивает у стола, как продолжить.
  page.start_again: В начало
  page.closed: Места занимают перед раздачей, а сейчас это невозможно.
  page.seat_taken: Это место только что заняли. Выберите другое.
  page.choose_seat: Выберите своё место из списка.
  page.full: Свободных мест нет. Если игра позволяет, место можно добавить на странице стола.
  page.too_few: Для этой игры нельзя оставить меньше мест.
  page.bad_name: Такое имя не подойдёт. Нужно до 40 обычных букв, и не число и не слово-ответ.
  page.name_taken: Такое имя уже есть. Если это вы, попросите вернуть место. Если нет, добавьте первую букву фамилии.
  page.claim_waits: Другой телефон уже просит место. Попробуйте, когда стол ответит.
  page.too_late: Слишком поздно: это не засчитано.
  page.pick_first: Сначала нажмите на имя.
  page.old_link: За этой ссылкой нет места. Войдите заново или попросите стол вернуть вам место.
  page.wrong_code: Код не подходит. Посмотрите на страницу стола или попросите ведущего повторить.
  page.needs_code: Для этого нужен код для входа.
  page.foreign: Запрос пришёл через другой сайт. Откройте адрес, который назвал ведущий.
  page.too_fast: Слишком много попыток. Подождите несколько секунд.
  page.too_long: Сообщение слишком длинное.
  page.malformed: Ведущий не понимает это сообщение. Обновите страницу.
  page.not_found: Такой страницы нет.
  page.table_key: Ключ
  page.key_where: Чтобы услышать его, попросите показать стол или, пока входят телефоны, попросите помощи.
  page.needs_key: Для этого нужен ключ стола. Код годится только для входа.
  page.own_claim: Место просил этот телефон, поэтому согласиться должен кто-то другой.
  page.no_choice: Сейчас вам больше нечего выбирать, ничего не изменилось.
  page.not_allowed: Так выбрать нельзя. Выберите ещё раз.
  page.unsent: Это не дошло до ведущего и не засчитано.
  page.retrying: Ваш выбор ещё не дошёл. Пробуем снова…
  page.join_next: Войти в следующую игру
  page.next_game: Вы в следующей игре. Не закрывайте эту страницу.
  page.no_phone: пока без телефона
  page.drop_free: Убрать свободные места ({count})
  page.claimed: Другой телефон просит ваше место и увидит вашу карту.
  page.refuse: Отказать
  page.allow: Это мой
  page.confirm: Выбрать
  page.your_pick: "Ещё не подтверждено:"
  page.night_waits: Ночь. Никому не показывайте телефон.
  page.night_pick: Вопрос — на вашей карте. Затем нажмите на имя и на «Выбрать».
  page.night_sent: Откройте карту, чтобы узнать, что вышло.
  page.you_are_role: Вы — {role}
  page.you_are_the: Вы — {role}
  page.you_won: Вы победили!
  page.you_lost: Не в этот раз
  page.mayor: мэр
  page.day: День {number}
  page.left_at_night: Этой ночью
  page.left_by_vote: По итогам голосования
  page.left_of_grief: От горя
  page.left_by_revenge: Последний выстрел
  page.left_removed: Вне игры
  page.so_far: Что уже было
  page.guess: Кто здесь {gang}?
  page.guess_how: У вас одна попытка. Ошибка отменяет верное имя, а лучшая догадка получит награду.
  page.guessed: "Ваша догадка:"
  page.tap_seat: Нажмите на игрока
  page.tap_seats: Отметьте каждого
  page.type_or_ask: Ответ или вопрос ведущему
  page.change_game: Изменить игру
  page.ask: Вопросы
  page.score: Победы
  page.awards: Награды
  page.next_deck: "Дальше, игроков {count}:"
  page.more_roles: Другие роли ({count})
  page.fair: Честная колода
  page.unfair: Неравная колода
  page.town_share: "{town}: {count}% пробных игр"
  page.timer_discussion: Обсуждение
  page.timer_speech: Речь
  page.timer_window: Ход ночью
  page.timer_defence: Защита
  page.way_cards: Карты
  page.way_host: Ведущий-человек
  page.way_keypad: Клавиатура
  page.way_codes: Листки с кодами
  page.way_phones: Телефоны
