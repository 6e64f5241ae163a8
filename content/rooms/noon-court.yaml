library: dials
setting: gallery
map: |
  ..........===.....
  ......#...=t=..bD.
  ........#.===.....
  ===#..............
  =E=#...::.....a.D.
  ===#...::.........
  ...........#......
  ......#.......c.D.
  ..........::......
standing: { t: dial }
batches:
  - { a: slinger, b: slinger }
  - { a: comber, c: moth }
  - { a: slinger, b: comber, c: slinger }
  - { b: moth, c: comber, a: slinger }
words:
  en: { name: Noon Court }
  zh: { name: 正午庭 }
