# The computer's own voice, a little slower, which makes its Russian clearer.
engine: system
pace: 0.95
night_sound: city
