library: pools
setting: cliff
map: |
  ::......==........
  ::......==.#..b.D.
  .....#............
  ............#.....
  .........::...a.D.
  .....==..::.......
  ===#.==...........
  =E=#....#...#.c.D.
  ===#..............
batches:
  - { a: comber }
  - { a: comber, b: slinger }
  - { a: comber, c: moth, b: slinger }
  - { b: comber, c: slinger }
words:
  en: { name: Spray Gate }
  zh: { name: 浪花门 }
