library: belfries
setting: court
map: |
  ....................
  .E.#......a...~~..D.
  ...#..........~~.b..
  ..##...##...........
  ...........#..u.....
  ......^^...#......D.
  ......^^.........c..
  ..........##........
  ....##.........#....
  .........d...e.#t.D.
  ....................
standing: { t: turret, u: bell }
batches:
  - { a: hound, c: flyer, d: hound }
  - { b: flyer, c: hound, e: flyer }
  - { a: flyer, b: hound, d: flyer, e: hound }
words:
  en: { name: Tide Mill }
  zh: { name: 潮汐磨坊 }
