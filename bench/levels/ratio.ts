import { CAMPAIGN } from "../../content/campaign.ts";
import type { Mode } from "../../shared/protocol/names.ts";

/** No level may cost more than this many times what the first does. */
export const MOST_RATIO = 1.5;

const [first = "", ...later] = CAMPAIGN.map(({ id }) => id);

export const FIRST_LEVEL: Mode = first;

/** The levels that are compared with it. `BENCH_LEVELS=level4,level5` narrows them. */
export const LATER_LEVELS: readonly Mode[] = later.filter(
  (id) => process.env.BENCH_LEVELS?.split(",").includes(id) ?? true,
);
