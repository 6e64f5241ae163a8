library: branches
setting: pier
map: |
  ..................
  ....^^..a....t..D.
  ....^^....~~......
  ..........~~...b..
  .......#........D.
  ..##......^^..c...
  ...#..~~..^^......
  .E.#..~~....d.u.D.
  ..................
standing: { t: turret, u: turret }
batches:
  - { a: hound, b: flyer, d: hound }
  - { a: flyer, b: hound, c: hound, d: flyer }
words:
  en: { name: Tea Hulk }
  zh: { name: 运茶旧船 }
