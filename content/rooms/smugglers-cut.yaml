library: branches
setting: court
map: |
  ..................
  ......~~..a..t..D.
  ......~~..........
  ...#.....#..^^.b..
  .E.#........^^..D.
  ...#.....#..^^.c..
  ......~~..........
  ......~~..d..u..D.
  ..................
standing: { t: turret, u: turret }
batches:
  - { a: hound, c: flyer, d: hound }
  - { a: flyer, b: hound, c: hound, d: flyer }
words:
  en: { name: Smugglers' Cut }
  zh: { name: 私贩水道 }
