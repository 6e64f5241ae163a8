library: garrisons
setting: quay
map: |
  ....................
  .....#...a...^^...D.
  .....#.......^^..b..
  .........##.........
  ...............t....
  ......#...........D.
  ..........~~..#.....
  ..##......~~..#..c..
  ...#...##...........
  .E.#.......d...e..D.
  ....................
standing: { t: turret }
batches:
  - { d: hound, b: flyer }
  - { a: hound, c: flyer, e: hound }
  - { a: flyer, b: hound, c: hound, e: flyer }
words:
  en: { name: Powder Quay }
  zh: { name: 火药码头 }
