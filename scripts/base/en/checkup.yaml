# The sound check.
lines:
  checkup.hello: This is the narrator. Sit where you will play, and stay quiet until I ask for a number.
  checkup.say: After the chime, say {number}.
  checkup.good: I can hear you. You are ready to play.
  checkup.bad: Something needs changing. The screen says what.
