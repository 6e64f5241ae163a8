import type { Judgement } from "../../../shared/time/grading.ts";
import { beatOf, beatToTick, tickToMs } from "../../../shared/time/ticks.ts";
import type { AnchorCause } from "../../../shared/protocol/names.ts";
import type { AnchorView, Point } from "../../../shared/protocol/view.ts";
import type { Mutable } from "../../../shared/space/geometry.ts";
import type { Hero, Run } from "../world.ts";

export type TimeAnchorEvent = Mutable<AnchorView>;

export function announceAnchor(run: Run, dueBeat: number, cause: AnchorCause, { x, y }: Point): void {
  const { world } = run;
  const dueTick = beatToTick(dueBeat);
  world.anchor = { cause, announcedTick: world.tick, dueTick, held: false, x, y };
  run.emit({ type: "anchor", t: tickToMs(world.tick), due: tickToMs(dueTick), cause });
}

/** Every hero who presses in time gains the energy, so that the nearest link does not take it from the rest. */
export function pressAnchor(run: Run, hero: Hero, { beat, grade }: Judgement): void {
  const { anchor } = run.world;
  if (!anchor || grade === "miss" || beat !== beatOf(anchor.dueTick)) return;
  anchor.held = true;
  hero.energy = Math.min(run.rules.hero.maxEnergy, hero.energy + run.rules.anchor.energy);
  run.emit({ type: "hold", t: tickToMs(hero.tick), id: hero.id });
  hero.kit?.held();
}
