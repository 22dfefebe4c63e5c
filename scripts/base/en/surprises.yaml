# Days that go otherwise than usual.
lines:
  surprise.short:
    - "[sound clock] Surprise! Today is a short day, so talk fast."
    - "[sound whistle] Surprise! You have all overslept, so today is short."
  surprise.silent:
    - "[sound gong] Surprise! You have all lost your voices. Until the vote, you may only point and mime."
    - "[sound magic] Surprise! Today is a day of silence. Until the vote, only point and mime."
  surprise.no_vote: "[sound fanfare] Surprise! It is a holiday. You may talk, but there is no vote today."
  surprise.two_votes: "[sound drumroll] Surprise! Today there are two votes, one after the other."
  surprise.second_vote: And now, the second vote.
  spared.day_off: As promised, there is no vote. You all stay.
