# The trial, and teaching as the game goes.
lines:
  lesson.undo: To correct me, say "narrator, undo".
  teach.later: I will explain other roles as they wake.
  teach.out: Whoever is out may watch, but gives no hints.
  talk.hello: There is no vote today, so just say hello, and who you are. You each have {time}. Say "pass" when you have finished.
  talk.defence: "{player}, you have {time} to defend yourself."
  trial.verdict: Everyone but {player}, thumbs down for guilty, or up for innocent. [pause 2] It takes {count} {count|thumb|thumbs} down. What is the verdict?
  spared.innocent:
    - Not proven. Nobody leaves today.
    - The benefit of the doubt. You all stay.
    - Cleared, for now. Nobody leaves today.
  spared.first_day: On the first day, everybody stays.
  end.duel: Only two are left, and there is only one way that this can end.
  guide.trial: Whoever gets most votes may answer. Then the others show thumbs, and it takes more than half of them to say "guilty".
