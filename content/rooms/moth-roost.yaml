library: roosts
setting: cliff
map: |
  ..................
  ......#....#..b.D.
  ..................
  ===#....:::.#.....
  =E=#....:::...a.D.
  ===#....:::.......
  ..................
  ......#..==.#.c.D.
  .........==.......
batches:
  - { a: moth }
  - { b: moth, c: slinger }
  - { a: slinger, b: moth, c: slinger }
  - { a: moth, c: slinger }
words:
  en: { name: Moth Roost }
  zh: { name: 蛾巢 }
