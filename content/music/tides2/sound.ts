import type { Theme } from "../../../client/audio/score/theme.ts";
import { CROSSCURRENT, FLOOD, RIPTIDE, SCALE } from "../tides1/sections.ts";

/** The second selection from "Thirteen Tides". */
export default { scale: SCALE, sections: [FLOOD, CROSSCURRENT, RIPTIDE] } satisfies Theme;
