# Model-written, and not yet read by a native speaker.
# The brief forms, for an instruction that the table knows. A story that words only the full form keeps it.
lines:
  lesson.commands_brief: Отвечайте мне только днём, после сигнала. Если я ошибусь, скажите «ведущий, отмена». Если запутаетесь, скажите «ведущий, помощь».
  deck.take_brief: Возьмите {count} {count|карту|карты|карт}.
  deck.one_brief: "{role}: {role.card}. [pause 1]"
  deck.several_brief: "{role.plural}, {count}: каждому {role.card}. [pause 1]"
  deck.ready_brief: Скажите «готово», когда найдёте.
  deal.cards_brief: Перемешайте, раздайте, посмотрите, и положите на середину, рубашкой вверх.
  deal.ready_brief: Потом скажите «готово», и начнём.
  night.drum_brief: Тихо барабаньте по столу.
  sleep.gang_brief: "{gang}, закройте глаза. [pause 1]"
  sleep.role_brief: "{role}, закройте глаза. [pause 1]"
  limit.no_repeat_brief: Другого игрока.
  confirm.victims_brief: "{players|Выбывает|Выбывают} {players}. Это так?"
  dawn.mourned_brief: "{player} выбывает."
  card.ask_brief: "{player}, какая у вас карта?"
  vote.point_brief: Голосуем. Три. Два. Один. Показывайте! [pause 1.5]
  vote.most_brief: У кого больше всех?
  talk.defence_brief: "{player}, защищайтесь."
  talk.last_word_brief: "{player}, последнее слово."
  trial.verdict_brief: "{player} ждёт. Покажите пальцы. [pause 2] Для обвинения нужно {count}. Каков приговор?"
  card.or_lover_brief: "{player}, скажите «влюблённый», если это так. Иначе, ваша карта?"
  limit.last_say_brief: Договоритесь жестами, или решит {role}.
  wake.scrap_brief: "{role}, проснитесь. Заберите бумажку."
  limit.marker_brief: Игрока с меткой нельзя.
  how.straighten_brief: Чтобы вылечить, выпрямите карту.
