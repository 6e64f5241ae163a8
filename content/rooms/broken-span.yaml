library: crags
setting: cliff
map: |
  .......::..===....
  .......::..=t=.bD.
  ...........===....
  ===#...~~.........
  =E=#...~~..::.a.D.
  ===#.......::.....
  .......::.........
  .......::..^^.c.D.
  ...........^^.....
standing: { t: dial }
batches:
  - { a: slinger, b: comber, c: moth }
  - { a: comber, b: slinger, c: slinger }
  - { a: moth, b: comber, c: slinger }
words:
  en: { name: Broken Span }
  zh: { name: 断桥 }
