# Days that go otherwise than usual.
lines:
  surprise.short: "[sound clock] Сюрприз! Сегодня короткий день, так что говорите быстро."
  surprise.silent: "[sound gong] Сюрприз! У всех пропал голос. До голосования объясняйтесь только жестами."
  surprise.no_vote: "[sound fanfare] Сюрприз! Сегодня праздник. Говорить можно, но голосования не будет."
  surprise.two_votes: "[sound drumroll] Сюрприз! Сегодня два голосования, одно за другим."
  surprise.second_vote: А теперь второе голосование.
  spared.day_off: Как и обещано, сегодня без голосования. Все остаются.
