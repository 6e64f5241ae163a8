import type { Theme } from "../../../client/audio/score/theme.ts";
import { CROSSCURRENT, RIPTIDE, SCALE, SPRING_TIDE } from "../tides1/sections.ts";

/** The third selection from "Thirteen Tides". */
export default { scale: SCALE, sections: [CROSSCURRENT, RIPTIDE, SPRING_TIDE] } satisfies Theme;
