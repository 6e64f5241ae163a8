import {
  far,
  KERB_WIDTH,
  near,
  offshore,
  row,
  sides,
  standing,
  type PropGroup,
  type RoomLooks,
  type RoomTheme,
} from "../../../../client/render/setting-api.ts";
import type { Point, Rect } from "../../../../shared/protocol/space.ts";
import { EDGES } from "./edges.ts";
import { ARCADE, SHELVES, SKY } from "./facades.ts";
import { PARQUET, SCALES, SKY_CHART, STAR_TILES } from "./floors.ts";
import { ARMILLARY, CYPRESS, GLOBE_LAMP, MOON, orbit, RIB, STACK } from "./props.ts";

/** The moon stands this far right of the middle, clear of the time anchor. In px. */
const MOON_ASIDE = 170;

const moon = (kerb: Rect, { x }: Point): PropGroup => ({
  piece: MOON,
  look: "distant",
  places: [{ x: x + MOON_ASIDE, y: kerb.top - KERB_WIDTH / 2 }],
});

const surroundings = (kerb: Rect): PropGroup[] => [
  standing(STACK, offshore(kerb, 520, 160)),
  standing(GLOBE_LAMP, [...sides(kerb, 280), ...near(kerb, 320)]),
];

export const CLIFF: RoomTheme = {
  ...{ floor: SCALES, facade: SKY, edges: EDGES, tint: [1, 1, 1], vignette: 0.15 },
  placeProps: (kerb, centre) => [
    moon(kerb, centre),
    standing(CYPRESS, far(kerb, 430)),
    standing(GLOBE_LAMP, far(kerb, 290)),
    ...surroundings(kerb),
  ],
};

const GALLERY: RoomTheme = {
  ...{ floor: STAR_TILES, facade: ARCADE, edges: EDGES, tint: [1.04, 1, 1], vignette: 0.3 },
  placeProps: (kerb) => [standing(ARMILLARY, far(kerb, 640)), ...surroundings(kerb)],
};

const ORBITS = [orbit(190, 8), orbit(340, 12), orbit(490, 16)];

export const THEMES: RoomLooks["themes"] = {
  minion: { cliff: CLIFF, gallery: GALLERY },
  elite: { gallery: { ...GALLERY, floor: SKY_CHART, tint: [0.9, 0.95, 1.1], vignette: 0.35 } },
  event: {
    study: {
      floor: PARQUET,
      facade: SHELVES,
      edges: EDGES,
      placeProps: surroundings,
      tint: [1.06, 1, 0.96],
      vignette: 0.7,
    },
  },
  scenery: {
    overlook: {
      ...CLIFF,
      ...{ tint: [1.12, 1.12, 1.12], vignette: 0 },
      placeProps: (kerb, centre) => [
        moon(kerb, centre),
        standing(CYPRESS, row([kerb.left - 20, kerb.left + 50, kerb.right + 20], kerb.top + 12)),
        standing(GLOBE_LAMP, far(kerb, 200)),
        ...surroundings(kerb),
      ],
    },
  },
  boss: {
    // Each of the boss's stages sets one more orbit turning.
    dome: {
      ...{ floor: SKY_CHART, facade: SKY, edges: EDGES, tint: [1, 1, 1], vignette: 0.2 },
      placeProps: (kerb, centre) => [
        moon(kerb, centre),
        ...ORBITS.map((piece, from): PropGroup => ({ piece, look: "wheel", from, places: [centre] })),
        standing(RIB, far(kerb, 300)),
        ...surroundings(kerb),
      ],
    },
  },
};

/** The moonlight grows as the cage breaks. */
export const STAGE_TINTS: RoomLooks["stageTints"] = [
  [0.84, 0.86, 0.9],
  [0.98, 1, 1],
  [0.9, 1.04, 1.2],
  [1.14, 1.1, 1.26],
];
