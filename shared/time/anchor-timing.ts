import type { AnchorView } from "../protocol/view.ts";
import type { TempoMap } from "./tempo-map.ts";
import { MAX_LAG_TICKS } from "./ticks.ts";

/** A press from the slowest link has this long to arrive after an anchor falls due. It is one beat at 120 BPM. */
const SETTLE_TICKS = MAX_LAG_TICKS + 3;

/** The beat on which an anchor ends, and on which the phase flips unless somebody has held it. */
export const settleBeatOf = ({ dueTick }: Pick<AnchorView, "dueTick">, tempo: TempoMap): number =>
  tempo.nextBeat(dueTick + SETTLE_TICKS);
