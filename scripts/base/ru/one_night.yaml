# Model-written, and not yet read by a native speaker.
# The game of one night. There, the lines of one_night.X are said in place of those of X.
roles:
  robber: {name: грабитель, plural: грабители, forms: {gen: грабителя}, card: валет треф, say: [вор, валет треф]}
  troublemaker: {name: смутьян, plural: смутьяны, forms: {gen: смутьяна}, card: дама треф, say: [смутьянка, дама треф]}
  drunk: {name: пьяница, plural: пьяницы, forms: {gen: пьяницы}, card: валет бубен, say: [валет бубен]}
  insomniac: {name: полуночник, plural: полуночники, forms: {gen: полуночника}, card: дама червей, say: [дама червей]}

lines:
  # Teaching
  one_night.lesson.idea: Суть такая. Каждый получит тайную карту, и ещё три лягут в середину. Ночь будет всего одна, и за ночь некоторые карты поменяются местами. [pause] Просыпаетесь и ходите вы только по той карте, которую вам раздали. Но побеждаете с той картой, что окажется у вас в конце, а она может быть уже другой.
  one_night.teach.gang: "{gang} — это {count} {count|карта|карты|карт}. Ночью они видят друг друга. А кто остался один, может посмотреть карту в середине."
  one_night.teach.lone_gang: "{gang} — это всего одна карта. Её игрок может посмотреть карту в середине."
  teach.move_look: "{role} может посмотреть карту другого игрока, или две карты в середине."
  teach.move_rob: "{role} может поменяться картой с другим игроком, и смотрит свою новую карту."
  teach.move_swap: "{role} может, не глядя, поменять местами карты двух других игроков."
  teach.move_drink: "{role}, не глядя, меняет свою карту на карту из середины."
  teach.move_recheck: "{role} просыпается в самом конце, и проверяет, не изменилась ли своя карта."
  one_night.teach.together: "{role.plural} ночью видят друг друга."
  one_night.teach.knows: "{role} ночью тайком видит, кто здесь {roles.plural}."
  one_night.teach.revenge: Если {role} проигрывает голосование, выбывает и тот, на кого {role} показывает.
  one_night.teach.voted_out: "{role} побеждает, если выбывает, и тогда {gang} уже не {gang|победит|победят}."
  one_night.teach.helper: "{role} побеждает, если {team|побеждает|побеждают} {team}. Поймать только эту роль недостаточно."
  one_night.teach.plain: "{role} спит всю ночь."
  one_night.teach.discussion: Утром смотреть карты нельзя. Вы спорите, и лгать можно всем. Потом один раз голосуете, показывая пальцем. Выбывает тот, у кого больше голосов, а при ничьей — все, у кого поровну. Но если ни у кого нет больше одного голоса, не выбывает никто.
  one_night.teach.town_wins: "{town} {town|побеждает|побеждают}, если выбывает кто-то из {gang.gen}. А если все такие карты лежат в середине, не должен выбыть никто: дайте каждому по одному голосу."
  one_night.teach.half: "{gang} {gang|побеждает|побеждают}, если такая карта есть у игрока, и никто из них не выбыл."

  # The deal
  one_night.deal.cards: Перемешайте их, и раздайте по одной каждому, и три в середину, рубашкой вверх. Смотрите только свою.
  one_night.deal.cards_brief: Перемешайте. По одной каждому, и три в середину. Посмотрите свою.
  one_night.deal.ring: Потом положите её перед собой рубашкой вверх, так, чтобы любой мог дотянуться.
  one_night.props.keypad: Поставьте экран и клавиши так, чтобы любой мог дотянуться. Ночью наберите номер места, и нажмите ввод. Карты в середине — это 11, 12 и 13.
  one_night.deal.look: "{player}, смотрите."
  one_night.deal.looked: Закройте глаза.

  # The night
  one_night.wake_gang: "{gang}, откройте глаза, и найдите друг друга. Если вы одни, можете посмотреть одну карту в середине."
  one_night.wake_gang_brief: "{gang}, проснитесь."
  one_night.wake_look: "{role}, откройте глаза. Можете посмотреть карту другого игрока, или две карты в середине."
  one_night.wake_look_brief: "{role}, проснитесь, и смотрите."
  one_night.wake_rob: "{role}, откройте глаза. Можете поменяться картой с другим игроком. Потом посмотрите свою новую карту."
  one_night.wake_rob_brief: "{role}, проснитесь, и меняйтесь."
  one_night.wake_swap: "{role}, откройте глаза. Можете поменять местами карты двух других игроков. Не смотрите на них."
  one_night.wake_swap_brief: "{role}, проснитесь, и меняйте."
  one_night.wake_drink: "{role}, откройте глаза. Поменяйте свою карту на карту из середины. Не смотрите на неё."
  one_night.wake_drink_brief: "{role}, проснитесь. Меняйтесь с серединой."
  one_night.wake_recheck: "{role}, откройте глаза, и посмотрите свою карту."
  one_night.wake_recheck_brief: "{role}, проснитесь, и проверьте."
  one_night.sleep.gang: "{gang}, закройте глаза. [pause 1]"
  one_night.sleep.role: "{role}, закройте глаза. [pause 1]"
  one_night.sleep.gang_brief: Закройте глаза. [pause 0.5]
  one_night.sleep.role_brief: Закройте глаза. [pause 0.5]
  one_night.all_wake: "В темноте просыпаются: {roles}."
  one_night.game.resumed: Продолжаем с того же места. Если я назову роль, которая уже сходила, спите, и не трогайте карты.
  one_night.command.window_again: Снова закройте глаза. Если вы уже сходили, второй раз не ходите. [pause 2]

  # In private
  one_night.key.choose: Номер места, и ввод. Середина — 11, 12 и 13. 0 — никто.
  one_night.alone: Вы одни. Других {gang.gen} среди игроков нет.
  one_night.ask_gang: Выберите карту в середине, чтобы посмотреть её.
  one_night.ask_look: Выберите карту игрока, или первую из двух карт в середине.
  one_night.ask_look_again: Выберите вторую карту в середине.
  one_night.ask_rob: Выберите, с кем поменяться картой, или никого.
  one_night.ask_swap: Выберите первого из двух игроков, чьи карты вы меняете, или никого.
  one_night.ask_swap_again: Выберите второго игрока.
  one_night.ask_drink: Выберите карту из середины, которую вы берёте.
  one_night.tap.suspect: Угадайте, где лежит карта {gang.gen}. Этот выбор ничего не меняет.
  one_night.tapped: Принято. Всё, что вы узнаете, появится здесь до утра.
  one_night.other_card: "Вы видели карту: {player} — {role}."
  one_night.middle_card: "Вы видели карту в середине ({words}): {role}."
  one_night.seen_own: "Вы видели свою карту: {role}."
  one_night.robbed: "Вы поменялись картами: вы и {player}."
  one_night.swapped: "Вы поменяли местами карты: {players}."
  one_night.drank: Вы, не глядя, взяли карту из середины ({words}).
  one_night.own_card: "Ваша карта в конце: {role}."
  one_night.tap.side: "Сторона этой карты: {team}. Но вы играете за ту карту, что окажется у вас в конце."
  one_night.tap.plain: Вы спите всю ночь.
  one_night.tap.you_gang: Если вы одни, можете посмотреть карту в середине. Вы побеждаете, если никто из {gang.gen} не выбыл.
  one_night.tap.you_revenge: Если вы выбываете с этой картой, выбывает и тот, на кого вы показали.

  # The day
  one_night.talk.discussion:
    - Карты не трогаем. Кто вы теперь? У вас {time}.
    - Не подглядывайте. У вас {time}, чтобы понять, у кого что.
    - Руки прочь от карт. У вас {time}, и одно голосование.
  one_night.vote.point: Голосуем. По моему счёту каждый показывает на другого игрока, и не опускает руку. Три. Два. Один. Показывайте! [pause 1.5]
  one_night.vote.most: Ничья, или у кого больше голосов?
  one_night.who_tied: Выбывают все, у кого поровну. Кто это?
  one_night.who_else: А кто ещё?
  confirm.nobody_out: Значит, ни у кого нет больше одного голоса. Так ли это?
  one_night.spared.no_votes: Тогда никто не выбывает.
  one_night.cards_up: Все переворачивают карту, что лежит перед ними. [pause 2]
  one_night.card.ask: "{player}, какая у вас теперь карта?"
  one_night.card.ask_brief: "{player}, ваша карта теперь?"
  one_night.revenge.choose: "{player}, на кого вы показали?"
  confirm.no_revenge: Значит, больше никто не выбывает. Подтверждаете?
  one_night.revenge.nobody: Больше никто не выбывает.
  one_night.holders: Середину не считаем. У кого из игроков карта {role.gen}, или ни у кого?
  confirm.holders: Значит, карту {role.gen} {players|держит|держат} {players}. Подтверждаете?
  confirm.no_holder: Значит, карты {role.gen} ни у кого нет. Подтверждаете?

  # The end
  one_night.why_caught: Вы поймали одного из {gang.gen}.
  one_night.why_fooled: Кто-то именно этого и хотел, так что {gang} тоже без победы.
  one_night.why_hidden: "{gang} — среди вас, и вы никого из них не поймали."
  one_night.why_peace: Среди вас нет {gang.gen}, и вы правильно никого не выгнали.
  one_night.why_framed: Среди вас нет {gang.gen}. Но их помощник цел, а вину свалили на другого.
  one_night.why_mistake: Среди вас нет {gang.gen}, так что выгонять никого не стоило.
  one_night.why_called_off: Так эту партию не доиграть, и она отменяется.
  one_night.end.draw: "[pause 1] Никто не побеждает. Ничья."
  one_night.end.show_cards: Теперь откройте середину, и расскажите, кто что делал ночью. [pause 3]
  one_night.end.role: "{player} в итоге — {role}."
  one_night.end.roles: "{players} в итоге — {role.plural}."
  recap.card_seen: "{player}, {role}, смотрит чужую карту: {other} — {roles}."
  recap.card_seen_middle: "{player}, {role}, смотрит в середину. Там {roles}."
  recap.card_robbed: "{player}, {role}, меняется картой, и {other} остаётся без своей."
  recap.card_swapped: "{player}, {role}, меняет местами две карты: {players}."
  recap.card_drunk: "{player}, {role}, меняется с серединой."
  recap.card_none_moved: Ни одна карта не сдвинулась.
  recap.card_passed: "Карта {role.gen}: сначала {player}, потом {other}."
  recap.card_to_middle: "Карта {role.gen}: сначала {player}, потом середина."
  recap.card_from_middle: "Карта {role.gen}: сначала середина, потом {player}."
  recap.card_on: А потом {player}.
  recap.card_on_to_middle: А потом середина.
  recap.card_middle: "В середине остались: {roles}."

  # Questions
  answer.one_night_moved: Ночью никто не пострадал, но карты могли поменяться местами. В этом вам и надо разобраться.
  answer.one_night_middle: Но три карты лежат в середине, и это могут быть любые три.
  one_night.answer.tie_revote: Выбывают все, у кого голосов больше всех. Но если ни у кого нет больше одного голоса, не выбывает никто.
  one_night.answer.may_abstain: Голосуют все. Чтобы никто не выбыл, каждый показывает на соседа слева, и у всех будет по одному голосу.
  one_night.answer.most_votes: Выбывает тот, у кого больше голосов, и нужно хотя бы два.
  one_night.answer.rule_out: Никто не сидит без дела. Игра кончается голосованием, и победить можно, даже если вы выбыли.
  one_night.answer.rule_claim: Говорите что угодно, правду или ложь. Но до конца голосования нельзя смотреть ни одну карту, даже свою.
  one_night.answer.rule_swap: Вы просыпаетесь и ходите только по той карте, которую вам раздали, даже если её подменили. Но побеждаете с той картой, что лежит перед вами в конце.
  answer.one_night_self: Ночью вы выбираете среди других игроков, или в середине. Днём показываете на другого.
  answer.one_night_once: Ночь всего одна, так что каждая роль ходит один раз.
  one_night.answer.props_cards: Только обычная колода карт.

  # The pages, the set-up, the score and the printed guide
  page.middle_left: "Середина: слева"
  page.middle_centre: "Середина: центр"
  page.middle_right: "Середина: справа"
  mishap.card_may_have_moved: Ваша карта могла поменяться, поэтому до конца голосования смотреть нельзя. Хотите, я раздам заново?
  setup.for_so_few: Но для вас есть игра «{title}». Сыграем в неё?
  setup.deck_full: "В колоде нет места. Сначала уберите роль, или скажите, например: «{role} вместо {other.gen}»."
  one_night.score.who: В игре номер {number} победа за стороной «{team}». Назовите всех, кто победил.
  one_night.guide.morning: Откройте глаза, когда назовут карту, которую вам раздали, и делайте, что скажет ведущий. После этого не смотрите карты до конца голосования.
