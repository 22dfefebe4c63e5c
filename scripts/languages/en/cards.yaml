# How English speakers describe a playing card. A result lists the ranks and suits that it could have, with t for ten.

sentences:
  pip:
    "2": two|deuce|2
    "3": three|3
    "4": four|4
    "5": five|5
    "6": six|6
    "7": seven|7
    "8": eight|8
    "9": nine|9
    "t": ten|10
    "23456789t": numbered
  face:
    a: ace
    j: jack|knave
    q: queen
    k: king
    jqk: (picture|face|court) card
  suit:
    s: spade|spades
    h: heart|hearts
    d: diamond|diamonds
    c: club|clubs
  colour:
    hd: red
    sc: black

  # A number alone is a seat.
  card:
    "{face}": "{face}"
    "{suit}": "{suit}"
    "{colour}": "{colour} (card|one)|{start} [it is] [a] {colour} {end}"
    hd: red
    "{pip}{suit}": "{pip} [of|with the] [red|black] {suit}|{suit} [with] [a|the] {pip}"
    "{pip}{colour}": "{colour} [card|one] [with] [a|the] {pip}|{pip} {colour} card"
    "23456789t{suit}": number {suit}|{suit} with a number
    "23456789t{colour}": "{colour} number [card]|{colour} (card|one) with a number"
    "{face}{suit}": "{face} [of] {suit}|{suit} {face}"
    "{face}{colour}": "{colour} {face}"
