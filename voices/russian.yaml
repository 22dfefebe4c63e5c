# A Russian man. Until it has been downloaded, the computer's own voice stands in.
engine: piper
voice: ru_RU-dmitri-medium
pace: 0.95
night_sound: city
