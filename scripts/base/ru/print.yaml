# Model-written, and not yet read by a native speaker.
# What `narrator print` puts on paper.
lines:
  slip.seat: Место {number}
  slip.set: Набор {number}, печать {stamp}
  slip.fold: Загните нижний край до этой линии. Прячьте листок, как карту.
  slip.step_role: "Ведущий назовёт вам слово. Найдите его ниже: рядом ваша роль."
  slip.step_code: Ночью выберите игрока. Когда вызовут, назовите код под его номером в нужной строке.
  slip.step_codes: Ночью выберите двух игроков или одного дважды. В строке этой ночи назовите верхний код первого, затем нижний код второго.
  slip.step_omen: "Потом вы услышите знак. Если роль проверяет, ответ в той же строке. Прочерк: ответа нет."
  slip.role: "{role}"
  slip.gang: выберите {victim.acc} {gang.gen}
  slip.strike: выберите {victim.acc}
  slip.protect: кого уберечь
  slip.shield: за кого заступиться
  slip.check: "проверка: ДА — виновен"
  slip.check_for: "проверка: ДА — {roles}, нет — кто-то другой"
  slip.heir: в деле, когда выбудет {role}
  slip.suspect: кого подозреваете
  slip.both: верхний код — {first}; нижний — {second}
  slip.top: верхний код — {task}
  slip.row: Строка
  slip.practice: проба
  slip.players: Кого вы выбираете
  slip.nobody: никого
  slip.omen: Ваш знак
  slip.guilty: ДА
  slip.innocent: нет
  kit.gang: "{gang}"
  kit.roles: Карты ролей. Вырежьте, загните узор назад и склейте.
  kit.card: "В колоде: {role.card}"
  kit.side: "Сторона: {team}"
  kit.looks: Карты для проверки, каждому по одной каждого цвета. Вырежьте, загните узор назад и склейте.
  kit.red: Красная
  kit.black: Чёрная
  guide.players: "Памятка: {count} {count|игрок|игрока|игроков}"
  guide.idea: Об игре
  guide.before: Перед началом
  guide.roles: Кто есть кто и кто побеждает
  guide.night: Ночью, когда вас вызвали
  guide.call: "{who}: {how}"
  guide.talking: Как говорить с ведущим
  guide.commands: После сигнала отвечает кто-то один, коротко. Если ведущий ошибся, скажите «ведущий, назад». В остальных случаях скажите «ведущий, помощь».
  kit.spares: Запасные карты. Лежат лицом вверх, для того, кому помешали напасть.
  guide.morning: Бумажки забирают, пока глаза закрыты. Утром скажите ведущему, чьи карты лежат поперёк.
  guide.sideways: "Поперёк: игрок выбыл"
  guide.scrap: "Спрятана бумажка: игрок в безопасности"
