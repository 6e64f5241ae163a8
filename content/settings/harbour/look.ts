import type { PlaneLook } from "../../../client/render/setting-api.ts";
import plaza from "../plaza/look.ts";
import { SIGHTS } from "./look/sights.ts";
import { STAGE_TINTS, THEMES } from "./look/themes.ts";

/** The quays, streets and halls round the plaza, as the rooms of the Expedition's first chapter. */
export default { ...plaza, rooms: { themes: THEMES, stageTints: STAGE_TINTS, sights: SIGHTS } } satisfies PlaneLook;
