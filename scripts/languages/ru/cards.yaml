# How Russian speakers describe a playing card. A result lists the ranks and suits that it could have, with t for ten.

sentences:
  pip:
    "2": двойк*|два|2
    "3": тройк*|три|3
    "4": четвёрк*|четыре|4
    "5": пятёрк*|пять|5
    "6": шестёрк*|шесть|6
    "7": семёрк*|семь|7
    "8": восьмёрк*|восемь|8
    "9": девятк*|девять|9
    "t": десятк*|десять|10
    "23456789t": с числом|с цифрой
  face:
    a: туз|туза|тузом
    j: валет|валета|вальта
    q: дама|даму|дамой
    k: король|короля|королём
    jqk: картинк*
  suit:
    s: пик|пики|пика|пику|пиков*
    h: черв*
    d: буб*
    c: треф*|крест*
  colour:
    hd: красн*
    sc: чёрн*

  # A number alone is a seat.
  card:
    "{face}": "{face}"
    "{suit}": "{suit} [карта]"
    "{colour}": "{colour} [карта]"
    "{pip}{suit}": "{pip} {suit}|{suit} [карта] {pip}"
    "{pip}{colour}": "{pip} {colour}|{colour} [карта] {pip}"
    "{face}{suit}": "{face} {suit}|{suit} {face}"
    "{face}{colour}": "{face} {colour}|{colour} {face}"
