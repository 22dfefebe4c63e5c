# Days that go otherwise than usual.
lines:
  surprise.short:
    - "[sound clock] ¡Sorpresa! Hoy el día es corto, así que hablen rápido."
    - "[sound whistle] ¡Sorpresa! Se han levantado tarde, así que hoy el día es corto."
  surprise.silent:
    - "[sound gong] ¡Sorpresa! Se han quedado sin voz. Hasta la votación, solo valen los gestos."
    - "[sound magic] ¡Sorpresa! Hoy es día de silencio. Hasta la votación, solo valen los gestos."
  surprise.no_vote: "[sound fanfare] ¡Sorpresa! Hoy es fiesta. Pueden hablar, pero no hay votación."
  surprise.two_votes: "[sound drumroll] ¡Sorpresa! Hoy hay dos votaciones, una tras otra."
  surprise.second_vote: Y ahora, la segunda votación.
  spared.day_off: Lo prometido es deuda. Hoy no se vota, y todos se quedan.
