library: dials
setting: gallery
map: |
  ...::.............
  ...::...#...#.b.D.
  ..................
  .........===......
  .....#...=t=..a.D.
  ...#.....===......
  ===#..............
  =E=#...::...#.c.D.
  ===#...::.........
standing: { t: dial }
batches:
  - { a: slinger, b: slinger }
  - { a: comber, c: moth }
  - { a: slinger, b: comber, c: slinger }
  - { b: moth, c: comber, a: slinger }
words:
  en: { name: Hour Garden }
  zh: { name: 时辰园 }
