import type { Theme } from "../../../client/audio/score/theme.ts";
import { CROSSCURRENT, FLOOD, GALLOP, RIPTIDE, SCALE, SPRING_TIDE } from "../tides1/sections.ts";

/** The fourth selection from "Thirteen Tides", with two sections played harder. */
export default {
  scale: SCALE,
  sections: [
    RIPTIDE,
    { ...CROSSCURRENT, intensity: "high" },
    SPRING_TIDE,
    { ...FLOOD, intensity: "boss", bass: GALLOP },
  ],
} satisfies Theme;
