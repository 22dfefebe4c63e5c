# Model-written, and not yet read by a native speaker.
# The sound check.
lines:
  checkup.hello: Говорит ведущий. Сядьте там, где будете играть, и молчите, пока я не попрошу назвать число.
  checkup.say: Скажите {number}, после сигнала.
  checkup.good: Я вас слышу. Можно играть.
  checkup.bad: Нужно кое-что поправить. Подробности на экране.
