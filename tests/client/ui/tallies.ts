import { Tallier, type HeroTally } from "../../../shared/stats/tally.ts";

/** The tally of a hero whose presses had these errors, in ms, with any other figures laid over it. */
export function heroWith(figures: Partial<HeroTally>, errorsMs: number[] = []): HeroTally {
  const tallier = new Tallier();
  tallier.add({ type: "spawn", t: 0, id: 1, kind: "hero", x: 0, y: 0 });
  for (const errorMs of errorsMs) tallier.add({ type: "judge", t: 0, id: 1, action: "strike", grade: "good", errorMs });
  return { ...tallier.run.heroes[0]!, ...figures };
}
