# How Spanish speakers describe a playing card. A result lists the ranks and suits that it could have, with t for ten.

sentences:
  pip:
    "2": dos|2
    "3": tres|3
    "4": cuatro|4
    "5": cinco|5
    "6": seis|6
    "7": siete|7
    "8": ocho|8
    "9": nueve|9
    "t": diez|10
    "23456789t": con número|numerada
  face:
    a: as
    j: jota|sota
    q: reina|dama
    k: rey
    jqk: figura
  suit:
    s: pica|picas
    h: corazón|corazones
    d: diamante|diamantes|rombo|rombos
    c: trébol|tréboles
  colour:
    hd: roja|rojo
    sc: negra|negro

  # A number alone is a seat.
  card:
    "{face}": "{face}"
    "{suit}": "[carta de] {suit}"
    "{colour}": "[carta] {colour}"
    "{pip}{suit}": "{pip} de {suit}|[carta de] {suit} {pip}"
    "{pip}{colour}": "{pip} {colour}|[carta] {colour} {pip}"
    "{face}{suit}": "{face} de {suit}"
    "{face}{colour}": "{face} {colour}"
