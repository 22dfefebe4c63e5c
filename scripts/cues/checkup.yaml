# The sound check.
checkup.hello:
  when: "`narrator doctor` tries the speaker, and then measures the quiet room."
checkup.say:
  when: "`narrator doctor` tries the microphone."
  facts: {number: number}
checkup.good:
  when: "`narrator doctor` found that a game can be played by voice."
checkup.bad:
  when: "`narrator doctor` found that a game can't be played by voice."
