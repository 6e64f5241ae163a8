library: crags
setting: cliff
map: |
  ===#.......^^.....
  =E=#..::...^^.b.D.
  ===#..::..........
  ...#..............
  ......~~...::.a.D.
  ......~~...::.....
  ..................
  ::.....::..===.cD.
  ::.....::..=t=....
standing: { t: dial }
batches:
  - { a: slinger, b: comber, c: moth }
  - { a: comber, b: slinger, c: slinger }
  - { a: moth, b: comber, c: slinger }
words:
  en: { name: Windy Crag }
  zh: { name: 风啸岩 }
