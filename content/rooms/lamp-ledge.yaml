library: roosts
setting: cliff
map: |
  ===#.....::.......
  =E=#.....::...b.D.
  ===#..............
  .......#....#.....
  ..............a.D.
  ....==....#.......
  ....==............
  .......#..::..c.D.
  ..........::......
batches:
  - { a: moth }
  - { b: moth, c: slinger }
  - { a: slinger, b: moth, c: slinger }
  - { a: moth, c: slinger }
words:
  en: { name: Lamp Ledge }
  zh: { name: 灯台崖 }
