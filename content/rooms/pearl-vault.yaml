library: branches
setting: court
map: |
  ..................
  .E.#.....a...t..D.
  ...#...^^^........
  ..##...........b..
  ........#..~~...D.
  ....~~.....~~.....
  ....~~........c...
  ........^^.d..u.D.
  ..................
standing: { t: turret, u: turret }
batches:
  - { a: hound, b: flyer, d: hound }
  - { a: flyer, b: hound, c: hound, d: flyer }
words:
  en: { name: Pearl Vault }
  zh: { name: 珍珠库 }
