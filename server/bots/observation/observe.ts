import type * as Seen from "../../../shared/bot-api.d.ts";
import type { Level } from "../../../shared/levels/level.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { comingChange } from "../../../shared/time/tempo-changes.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import { comingWave } from "../../../shared/protocol/waves.ts";
import { alliesOn, enemiesOn, ownHero } from "./actors.ts";
import { breakablesOn, hazardsOn } from "./hazards.ts";
import { callOn, hitboxesOn, ringsOn, shotsOn } from "./attacks.ts";
import { currentsOn, floorsOn, goalOn, reliefOn } from "./floors.ts";
import { gateOn, pickupsOn, pointersOn, roomOn, warningsOn, weaponFindOn } from "./places.ts";
import { Screen, wholeRect } from "./screen.ts";
import { shopOn } from "./shop.ts";

/** It rounds down, because a press that is stamped later than its tick is a Miss. */
const songTimeOf = (tick: number): number => Math.floor(tickToMs(tick));

function beatAt(tick: number, tempo: TempoMap): Seen.Beat {
  const index = tempo.beatOf(tick);
  const timeMs = songTimeOf(tick);
  return {
    index,
    inBar: index % tempo.beatsPerBar,
    isNow: tempo.isBeatTick(tick),
    sinceMs: Math.max(0, timeMs - Math.floor(tempo.msAt(index))),
    nextInMs: Math.floor(tempo.msAt(index + 1)) - timeMs,
  };
}

function tempoChangeOn(screen: Screen, tempo: TempoMap): Seen.TempoChange | null {
  const change = comingChange(screen.view.timingPoints, tempo.beatOf(screen.tick));
  return change ? { bpm: change.bpm, inMs: screen.msUntil(tempo.tickOf(change.beat)) } : null;
}

function anchorOn(screen: Screen): Seen.Anchor | null {
  const { anchor } = screen.view;
  if (!anchor) return null;
  const { dueTick, held, cause } = anchor;
  return { inMs: screen.msUntil(dueTick), isNow: screen.tick === dueTick, isHeld: held, cause };
}

/**
 * What `hero`'s player sees as they decide their input for `tick`. Every field is copied by name, so that nothing
 * hidden comes along and nothing done to the result reaches the run.
 */
export function observe(
  view: WorldView,
  hero: HeroView,
  tick: number,
  { rules, tempo, level }: { readonly rules: Rules; readonly tempo: TempoMap; readonly level?: Level | undefined },
): Seen.Observation {
  const screen = new Screen(view, hero, tick, rules);
  const { round, terrain } = view;
  const wave = comingWave(view);
  return {
    tick,
    timeMs: songTimeOf(tick),
    beat: beatAt(tick, tempo),
    tempoChange: tempoChangeOn(screen, tempo),
    phase: view.phase,
    anchor: anchorOn(screen),
    goal: goalOn(screen),
    hero: ownHero(screen, tempo),
    allies: alliesOn(screen),
    enemies: enemiesOn(screen, tempo),
    shots: shotsOn(screen),
    rings: ringsOn(screen),
    hitboxes: hitboxesOn(screen),
    ...callOn(screen, tempo),
    warnings: warningsOn(screen),
    pickups: pickupsOn(screen),
    ...weaponFindOn(screen),
    pointers: pointersOn(screen),
    bounds: wholeRect(terrain),
    cover: screen.rectsOf(terrain.cover),
    gate: gateOn(screen),
    round: round ? { number: round.number, leftMs: Math.max(0, screen.msUntil(round.endTick)) } : null,
    ...(wave && { wave: { era: wave.era, size: wave.size, inMs: screen.msUntil(wave.startTick) } }),
    room: roomOn(screen),
    shop: shopOn(screen),
    ...floorsOn(screen, tempo),
    ...reliefOn(screen),
    ...hazardsOn(screen, level, rules, tempo),
    ...breakablesOn(screen, level),
    ...currentsOn(screen, tempo),
  };
}
