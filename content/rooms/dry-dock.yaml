library: garrisons
setting: pier
map: |
  ....................
  .E.#.......a......D.
  ...#..##......##.b..
  ..##................
  ........~~~~........
  .....#..~~~~...t..D.
  .....#..............
  ............#.....c.
  ........#.d.#.......
  ........#......e..D.
  ....................
standing: { t: turret }
batches:
  - { d: hound, b: flyer }
  - { a: flyer, c: hound, e: hound }
  - { a: hound, b: flyer, d: flyer, e: hound }
words:
  en: { name: Dry Dock }
  zh: { name: 干船坞 }
