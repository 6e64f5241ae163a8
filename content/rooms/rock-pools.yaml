library: pools
setting: cliff
map: |
  ......::..........
  ......::..==..b.D.
  ..........==......
  ===#..#...........
  =E=#....#.#.#.a.D.
  ===#..............
  ..........==......
  ......::..==..c.D.
  ......::..........
batches:
  - { a: comber }
  - { a: comber, b: slinger }
  - { a: comber, c: moth, b: slinger }
  - { b: comber, c: slinger }
words:
  en: { name: Rock Pools }
  zh: { name: 礁池 }
