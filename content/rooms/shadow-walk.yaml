library: dials
setting: gallery
map: |
  ===#....::........
  =E=#..#.::....b.D.
  ===#..............
  ...#.......#......
  ......#.......a.D.
  ..................
  ..........===.....
  ...::...#.=t=..cD.
  ...::.....===.....
standing: { t: dial }
batches:
  - { a: slinger, b: slinger }
  - { a: comber, c: moth }
  - { a: slinger, b: comber, c: slinger }
  - { b: moth, c: comber, a: slinger }
words:
  en: { name: Shadow Walk }
  zh: { name: 影廊 }
