# Model-written, and not yet read by a native speaker.
# Setting a game up by voice, and between games.
lines:
  lobby.offer_phones: Скажите «телефоны», если они есть у всех.

  # The summary before a deal.
  setup.last_time: В прошлый раз было так.
  setup.table: "{title}, {count} {count|игрок|игрока|игроков}."
  setup.players: "{players}."
  setup.deck: "{role.plural}: {count}. А ещё {roles}."
  setup.deck_of_one: "{role.plural}: {count}."
  setup.deck_also: "{role.plural}: {count}."
  setup.way_cards: Играем с колодой карт.
  setup.way_boxed: Играем с вашими картами.
  setup.way_host: Играем с картами и помощником.
  setup.way_keypad: Играем с клавиатурой.
  setup.way_codes: Играем с листками кодов.
  setup.way_phones: Играем с телефонами.
  setup.needs_scraps: Ещё нужны клочки бумаги, всего {count}.
  setup.needs_markers: Ещё нужны метки, например, ложка или вилка, всего {count}.
  setup.needs_cards: Ещё нужна колода карт.
  setup.rule: "{words}."
  setup.time: "{time}"
  setup.hint: Всё это можно изменить. Ещё можно сказать «запомни имена».
  setup.hint_remembered: Скажите, что изменилось, или скажите «начать сначала».
  setup.hint_between: Скажите, если кто-то пришёл или ушёл. Ещё можно сменить игру, или спросить счёт.
  setup.deal: Раздаём?
  setup.what: Скажите, что изменить, или скажите «раздавай».
  setup.a_change: что изменить
  setup.or_stop: Скажите «на сегодня хватит» или выберите другую игру.
  setup.help: "Можно сказать, например: «нас восемь», «какие есть роли», «две минуты на обсуждение», «без последнего слова», «у нас нет карт», «другая игра», «запомни имена», или «назад»."
  setup.unknown: Этого я не знаю. Скажите «помощь», и я расскажу, что можно изменить.
  setup.noted: Хорошо, учту чуть позже.
  setup.no_change: Так уже и есть.

  # Changes that can't be made, and what follows from those that can.
  setup.too_few: Для этой игры нужно не меньше, чем {fewest} {fewest|игрок|игрока|игроков}, а вас {count}.
  setup.too_many: В этой игре не больше, чем {most} {most|место|места|мест}, а вас {count}.
  setup.no_seat: Номера {number} за столом нет.
  setup.bad_deck: Такая колода не подходит для этого стола.
  setup.fixed_deck: В этой игре роли всегда одни и те же.
  setup.plain_role: "{role.plural}: это все, кому не досталось другой роли. Добавьте или уберите другую роль."
  setup.leader_role: "{role} всегда один, и считается вместе со своей командой."
  setup.needs_gang: Без {role.gen} игры не получится.
  setup.one_only: "{role} может быть только один."
  setup.no_role: В этой игре нет такой роли.
  setup.spare_roles: "Можно добавить такие роли: {roles}."
  setup.no_spare_roles: За этим столом больше некого добавить.
  setup.roles_elsewhere: С телефонами, или с клавиатурой и экраном, можно добавить ещё {count} {count|роль|роли|ролей}.
  setup.drawing: Минутку, подберу честную колоду.
  setup.for_beginners: "Новичкам я советую такой состав:"
  setup.use_simple_deck: Чтобы играть так, скажите «простая колода».
  setup.deck_reset: Ваша колода больше не подходит, поэтому берём обычную.
  setup.too_hard: "Учтите: с такой колодой у {team.gen} мало шансов, примерно {percent} из ста."
  setup.too_easy: "Учтите: с такой колодой у {team.gen} слишком много шансов, примерно {percent} из ста."
  setup.no_rule: В этой игре нет такого правила.
  setup.too_long: Таймер можно поставить самое большее на час.
  setup.needs_way: "Для такой игры подходит только это: {choices}."
  setup.role_needs_way: "Для игры, где есть {roles}, подходит только это: {choices}."
  setup.role_beside_its_like: "{role} и {other} проснутся вместе, и увидят друг друга. Уберите одну из этих ролей, или играйте с телефонами, выбирая все сразу."
  setup.needs_props: Для этого нужна клавиатура, телефоны или листки с кодами, а подходящих нет.
  setup.no_keypad: У меня нет клавиш, или нет экрана либо лампочки для ответов.
  setup.no_codes: Для этой игры нет неиспользованного набора листков. Напечатайте его.
  setup.no_phones: Для телефонов нужна сеть, а я к ней не подключён.
  setup.broken_story: "Игру {name} предложить не могу: в её файле ошибка."

  # People who come and go.
  setup.goodbye: До встречи, {players}.
  setup.welcome: Добро пожаловать, {players}.
  setup.gone_home: Дальше {players|не играет|не играют} {players}.
  setup.not_neighbours: По моему списку {players} сидят не рядом. Проверьте порядок, пожалуйста.
  setup.late_arrival: Как раз вовремя. Скажите «новый игрок».
  setup.who_left: Кто уходит?
  setup.renumber: Места сдвинулись. Рассчитайтесь заново по часовой стрелке, от 1 до {count}.
  names.begin: Идём по часовой стрелке. Если я ошибусь, скажите «нет».
  names.ask: Номер {number}, как вас зовут?
  names.next: Номер {number}?
  names.again: Простите, номер {number}. Ещё раз, как вас зовут?
  names.spell: Номер {number}, назовите имя по буквам, или скажите «пас».
  names.hint: своё имя
  names.heard: "{players}."
  names.right: Я правильно услышал?
  names.skipped: Тогда вы номер {number}.
  names.no_seat: "Не хватило мест: {names}. До раздачи можно сказать, кто ещё играет."
  names.unusable: Это имя уже занято, или похоже на ответ. Назовите прозвище, или добавьте фамилию.
  names.whose: Чьё имя? Назовите номер места.
  names.forgotten: Тогда играем по номерам.

  # The score.
  score.none: Пока не окончена ни одна игра.
  score.games: "Сыграно игр: {count}."
  score.all_time: "За всё время сыграно игр: {count}."
  score.leaders: "За всё время игр: {games}. Впереди {players}, побед: {count}."
  score.side: "{side}, побед: {count}."
  score.draws: "Ничьих: {count}."
  score.players: "{players}, побед: {count}."
  score.who: Кто в игре номер {number} остался из команды {team.gen}?
