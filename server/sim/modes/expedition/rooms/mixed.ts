import type { RoomDesign } from "../layout.ts";

/** Hounds and flyers together, and the turret's Beam. */
export const GARRISONS: readonly RoomDesign[] = [
  {
    name: "customs-house",
    map: `
      ....................
      ......##..a....b..D.
      ............#.......
      ........~~..#.......
      ...#....~~..........
      .E.#..#.......t..cD.
      ...#....~~..........
      ........~~..#.......
      ............#.......
      ......##..d....e..D.
      ....................`,
    standing: { t: "turret" },
    batches: [
      { a: "hound", e: "flyer" },
      { b: "flyer", c: "hound", d: "hound" },
      { a: "flyer", b: "hound", c: "hound", e: "flyer" },
    ],
  },
  {
    name: "dry-dock",
    map: `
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
      ....................`,
    standing: { t: "turret" },
    batches: [
      { d: "hound", b: "flyer" },
      { a: "flyer", c: "hound", e: "hound" },
      { a: "hound", b: "flyer", d: "flyer", e: "hound" },
    ],
  },
  {
    name: "powder-quay",
    map: `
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
      ....................`,
    standing: { t: "turret" },
    batches: [
      { d: "hound", b: "flyer" },
      { a: "hound", c: "flyer", e: "hound" },
      { a: "flyer", b: "hound", c: "hound", e: "flyer" },
    ],
  },
];

/** The same with more of them, and the bell's Ring. */
export const BELFRIES: readonly RoomDesign[] = [
  {
    name: "fog-signal",
    map: `
      ....................
      .......#..a.....t.D.
      .......#.....#......
      ..........~~.#..b...
      ...#......~~........
      .E.#...#......u..cD.
      ...#......^^........
      ..........^^.#..d...
      .......#.....#......
      .......#..e.......D.
      ....................`,
    standing: { t: "turret", u: "bell" },
    batches: [
      { a: "hound", d: "flyer", e: "hound" },
      { b: "flyer", c: "hound", d: "flyer" },
      { a: "flyer", b: "hound", d: "hound", e: "flyer" },
    ],
  },
  {
    name: "tide-mill",
    map: `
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
      ....................`,
    standing: { t: "turret", u: "bell" },
    batches: [
      { a: "hound", c: "flyer", d: "hound" },
      { b: "flyer", c: "hound", e: "flyer" },
      { a: "flyer", b: "hound", d: "flyer", e: "hound" },
    ],
  },
  {
    name: "drowned-chapel",
    map: `
      ....................
      .....#..a#...#..t.D.
      ....................
      ............#..b....
      ......~~..^^........
      ......~~..^^..u..cD.
      ............#.......
      ..##...........d....
      ...#.....#...#......
      .E.#.......e......D.
      ....................`,
    standing: { t: "turret", u: "bell" },
    batches: [
      { a: "hound", c: "flyer", e: "hound" },
      { b: "flyer", c: "hound", d: "flyer" },
      { a: "flyer", b: "hound", d: "hound", e: "flyer" },
    ],
  },
];

/** Optional: less cover and more grates, for shards that are worth more. */
export const BRANCHES: readonly RoomDesign[] = [
  {
    name: "smugglers-cut",
    map: `
      ..................
      ......~~..a..t..D.
      ......~~..........
      ...#.....#..^^.b..
      .E.#........^^..D.
      ...#.....#..^^.c..
      ......~~..........
      ......~~..d..u..D.
      ..................`,
    standing: { t: "turret", u: "turret" },
    batches: [
      { a: "hound", c: "flyer", d: "hound" },
      { a: "flyer", b: "hound", c: "hound", d: "flyer" },
    ],
  },
  {
    name: "pearl-vault",
    map: `
      ..................
      .E.#.....a...t..D.
      ...#...^^^........
      ..##...........b..
      ........#..~~...D.
      ....~~.....~~.....
      ....~~........c...
      ........^^.d..u.D.
      ..................`,
    standing: { t: "turret", u: "turret" },
    batches: [
      { a: "hound", b: "flyer", d: "hound" },
      { a: "flyer", b: "hound", c: "hound", d: "flyer" },
    ],
  },
  {
    name: "tea-hulk",
    map: `
      ..................
      ....^^..a....t..D.
      ....^^....~~......
      ..........~~...b..
      .......#........D.
      ..##......^^..c...
      ...#..~~..^^......
      .E.#..~~....d.u.D.
      ..................`,
    standing: { t: "turret", u: "turret" },
    batches: [
      { a: "hound", b: "flyer", d: "hound" },
      { a: "flyer", b: "hound", c: "hound", d: "flyer" },
    ],
  },
];
