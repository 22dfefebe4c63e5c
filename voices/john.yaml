# A steady American man, over a city at night.
engine: piper
voice: en_US-john-medium
pace: 1.0
night_sound: city
