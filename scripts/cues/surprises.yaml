# Days that go otherwise than usual.
surprise.short:
  when: "A surprise: today has a third of the time to talk."
surprise.silent:
  when: "A surprise: today is short, and the table may only mime."
surprise.no_vote:
  when: "A surprise: today has no vote."
surprise.two_votes:
  when: "A surprise: today has two votes."
surprise.second_vote:
  when: The second vote of a day that has two.
spared.day_off:
  when: The end of a day that had no vote, by surprise.
