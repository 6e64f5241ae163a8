import type { PlaneLook } from "../../../client/render/setting-api.ts";
import { INSTRUMENT_CASES } from "./look/cover.ts";
import { LEDGE, PIT } from "./look/relief.ts";
import { SIGHTS } from "./look/sights.ts";
import { CLIFF, STAGE_TINTS, THEMES } from "./look/themes.ts";
import { TONES, WEATHER } from "./look/tones.ts";

/** Terraces above the sea mist, under a moon that never moves: lamplit in the Past, and a frozen ruin in the Future. */
export default {
  view: "top",
  tones: TONES,
  weather: WEATHER,
  ...CLIFF,
  cover: INSTRUMENT_CASES,
  rooms: { themes: THEMES, stageTints: STAGE_TINTS, sights: SIGHTS, relief: { ledge: LEDGE, pit: PIT } },
} satisfies PlaneLook;
