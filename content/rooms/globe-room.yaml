library: galleries
setting: gallery
map: |
  .......~~...::....
  .......~~.....b.D.
  ....#..#..........
  ..........#.......
  ......::......a.D.
  ......::..........
  ===#.......===....
  =E=#...#...=t=.cD.
  ===#.......===....
standing: { t: dial }
batches:
  - { a: comber, b: slinger, c: moth }
  - { a: slinger, b: comber, c: slinger }
  - { a: moth, b: slinger, c: comber }
  - { a: comber, b: moth, c: slinger }
words:
  en: { name: Globe Room }
  zh: { name: 天球室 }
