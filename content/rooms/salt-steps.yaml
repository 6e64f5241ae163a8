library: pools
setting: cliff
map: |
  ===#.......::.....
  =E=#.......::.b.D.
  ===#..............
  ..................
  ...........#..a.D.
  ...#..............
  .......===........
  ::...#.===..#.c.D.
  ::................
batches:
  - { a: comber }
  - { a: comber, b: slinger }
  - { a: comber, c: moth, b: slinger }
  - { b: comber, c: slinger }
words:
  en: { name: Salt Steps }
  zh: { name: 盐阶 }
