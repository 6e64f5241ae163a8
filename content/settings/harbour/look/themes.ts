import { FLOOR } from "../../../../client/render/arena/art/floor.ts";
import { PENS, SCREENS, STREET } from "../../../../client/render/rooms/art/facades.ts";
import {
  BASALT,
  MARBLE,
  MARBLE_DIAL,
  MATS,
  PLANKS,
  SETTS,
  SHALLOWS,
} from "../../../../client/render/rooms/art/floors.ts";
import type { RoomLooks } from "../../../../client/render/setting-api.ts";
import { court, hall, lair, market, pier, quay, shrine, terrace } from "./props.ts";

export const THEMES: RoomLooks["themes"] = {
  minion: {
    quay: { floor: FLOOR, placeProps: quay, tint: [1, 1, 1], vignette: 0.1 },
    pier: { floor: PLANKS, placeProps: pier, tint: [1, 1.04, 1.06], vignette: 0.15 },
    market: { floor: SETTS, facade: STREET, placeProps: market, tint: [1.06, 1, 0.96], vignette: 0.25 },
    court: { floor: SHALLOWS, placeProps: court, tint: [0.8, 1, 1.04], vignette: 0.25 },
  },
  event: {
    shrine: { floor: MATS, facade: SCREENS, placeProps: shrine, tint: [1.04, 0.96, 0.9], vignette: 0.8 },
    hold: { floor: PLANKS, facade: SCREENS, placeProps: shrine, tint: [1, 0.98, 1], vignette: 0.8 },
  },
  scenery: {
    bridge: { floor: PLANKS, placeProps: terrace, tint: [1.1, 1.08, 1.08], vignette: 0 },
    garden: { floor: SETTS, placeProps: terrace, tint: [1.06, 1.1, 1.14], vignette: 0 },
  },
  elite: {
    lair: { floor: BASALT, facade: PENS, placeProps: lair, tint: [0.84, 0.92, 1], vignette: 0.6 },
    reef: { floor: BASALT, placeProps: lair, tint: [0.64, 0.6, 0.95], vignette: 0.5 },
  },
  boss: {
    hall: { floor: MARBLE, middle: MARBLE_DIAL, placeProps: hall, tint: [1, 1, 1], vignette: 0.2 },
  },
};

/** The light of a boss's room in each stage, from lamplight to the blue of deep water. */
export const STAGE_TINTS: RoomLooks["stageTints"] = [
  [0.72, 0.72, 0.82],
  [0.94, 0.92, 1],
  [0.74, 1.12, 1.16],
  [0.64, 0.88, 1.4],
];
