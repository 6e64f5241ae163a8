library: flights
setting: quay
map: |
  ....................
  .....#....a.......D.
  .............##..b..
  .......#............
  .......#...#........
  ...........#..c...D.
  ....................
  ..##...##......#....
  ...#........d..#.e..
  .E.#..............D.
  ....................
batches:
  - { c: flyer }
  - { a: flyer, d: flyer }
  - { b: flyer, c: flyer, e: flyer }
  - { a: flyer, d: flyer, e: flyer }
words:
  en: { name: Kite Terrace }
  zh: { name: 风筝台 }
