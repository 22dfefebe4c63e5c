# A man from Spain. Until it has been downloaded, the computer's own voice stands in.
engine: piper
voice: es_ES-davefx-medium
pace: 0.95
night_sound: city
