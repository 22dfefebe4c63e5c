# A brisk woman for tournaments, over a steady pulse.
engine: piper
voice: en_US-ljspeech-medium
pace: 1.05
night_sound: pulse
