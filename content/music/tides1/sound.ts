import type { Theme } from "../../../client/audio/score/theme.ts";
import { FLOOD, RIPPLE, SCALE } from "./sections.ts";

/** The first and gentlest selection from "Thirteen Tides". */
export default { scale: SCALE, sections: [RIPPLE, FLOOD] } satisfies Theme;
