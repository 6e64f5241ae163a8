library: roosts
setting: cliff
map: |
  .......===......::
  .......===..#.b.D.
  ....#.............
  ..........#.......
  .......::.....a.D.
  .......::.........
  ===#........#.....
  =E=#..#.......c.D.
  ===#......::......
batches:
  - { a: moth }
  - { b: moth, c: slinger }
  - { a: slinger, b: moth, c: slinger }
  - { a: moth, c: slinger }
words:
  en: { name: Hanging Garden }
  zh: { name: 悬圃 }
