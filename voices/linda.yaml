# A gentle American woman, unhurried for children, over a forest.
engine: piper
voice: en_US-ljspeech-medium
pace: 0.92
night_sound: forest
