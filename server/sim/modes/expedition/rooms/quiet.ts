import type { RoomDesign } from "../layout.ts";

/** A hero may take one boon of a room's. */
export const EVENTS: readonly RoomDesign[] = [
  {
    name: "sea-shrine",
    map: `
      ..............
      ....#...#...D.
      ......A.......
      ..............
      .E..........D.
      ..............
      ......A.......
      ....#...#...D.
      ..............`,
    boons: ["relic", "mend"],
  },
  {
    name: "wreck",
    map: `
      ..............
      ...###......D.
      .......A......
      ..............
      .E..........D.
      ..............
      .....A........
      ........##..D.
      ..............`,
    boons: ["hoard", "brace"],
  },
  {
    name: "anchor-forge",
    map: `
      ..............
      ......##....D.
      ....A....A....
      ..............
      .E..........D.
      ..............
      ......A.......
      ...#.....#..D.
      ..............`,
    boons: ["whet", "stride", "mend"],
  },
  {
    name: "pawnshop",
    map: `
      ..............
      ..#...A...#.D.
      ..............
      ..............
      .E..........D.
      ..............
      ....A....A....
      ..#.........D.
      ..............`,
    boons: ["relic", "hoard", "whet"],
  },
];

/** Somewhere to breathe, with a spring that mends. */
export const SCENERY: readonly RoomDesign[] = [
  {
    name: "lantern-bridge",
    map: `
      ................
      ..............D.
      .E.....A......D.
      ..............D.
      ................`,
    boons: ["mend"],
  },
  {
    name: "lighthouse-walk",
    map: `
      ................
      ....#.....#...D.
      .......A......D.
      .E............D.
      ................`,
    boons: ["mend"],
  },
];
