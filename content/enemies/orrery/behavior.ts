import { stagedBehavior } from "../../../server/sim/enemies/staged-behavior.ts";
import { CYCLES } from "./cycles.ts";

export default stagedBehavior(CYCLES);
