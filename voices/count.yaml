# A slow, grave man, in a crypt.
engine: piper
voice: en_US-john-medium
pace: 0.88
night_sound: crypt
