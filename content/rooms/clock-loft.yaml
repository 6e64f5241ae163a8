library: galleries
setting: gallery
map: |
  ===#.......===....
  =E=#.......=t=.bD.
  ===#...#...===....
  ..................
  .......::.....a.D.
  ...#...::..#......
  ..................
  ......^^#.....c.D.
  ......^^...::.....
standing: { t: dial }
batches:
  - { a: comber, b: slinger, c: moth }
  - { a: slinger, b: comber, c: slinger }
  - { a: moth, b: slinger, c: comber }
  - { a: comber, b: moth, c: slinger }
words:
  en: { name: Clock Loft }
  zh: { name: 钟阁 }
