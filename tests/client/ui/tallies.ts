import { emptyTally, tallyEvent, type HeroTally } from "../../../shared/stats/tally.ts";

/** The tally of a hero whose presses had these errors, in ms, with any other figures laid over it. */
export function heroWith(figures: Partial<HeroTally>, errorsMs: number[] = []): HeroTally {
  const run = emptyTally();
  tallyEvent(run, { type: "spawn", t: 0, id: 1, kind: "hero", x: 0, y: 0 });
  for (const errorMs of errorsMs)
    tallyEvent(run, { type: "judge", t: 0, id: 1, action: "strike", grade: "good", errorMs });
  return { ...run.heroes[0]!, ...figures };
}
