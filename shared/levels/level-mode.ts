import type { ModeDefinition } from "../content/mode.ts";
import { difficultyOf } from "../protocol/names.ts";
import type { Ladder } from "../rules/ladder.ts";
import { VIEW_OVERLAYS } from "../rules/view-overlays.ts";
import { rule } from "../rules/spec.ts";
import { STANDARD_TEMPO, type Tempo } from "../time/tempo-map.ts";
import type { Level, LevelAction } from "./level.ts";

/** The ids of the enemies that an action brings, one for each enemy. */
export function enemiesOfAction(action: LevelAction): string[] {
  if (action.do === "reinforce") return action.enemies.map(({ enemy }) => enemy);
  return "enemy" in action ? [action.enemy] : [];
}

const isLinked = (action: LevelAction): boolean => action.do === "spawn" && action.link !== undefined;

function tempoOf({ bpm, maxBpm, beats, beatsPerBar = STANDARD_TEMPO.beatsPerBar }: Level["tempo"]): Tempo {
  if (beats) return { beats, beatsPerBar };
  if (bpm && maxBpm) return { bpm, beatsPerBar, changes: { maxBpm, scale: 1 } };
  return bpm ? { bpm, beatsPerBar } : { ...STANDARD_TEMPO, beatsPerBar };
}

const ladderOf = ({ difficulties = {} }: Level): Ladder =>
  Object.fromEntries(Object.entries(difficulties).map(([key, step]) => [difficultyOf(key) ?? key, step]));

/** The common rules that only some levels play by, each with the test of whether a level does. */
const USES: Readonly<Record<string, (level: Level, actions: readonly LevelAction[]) => boolean>> = {
  "campaign.fallDamage": ({ terrain }) => (terrain.pits ?? []).length > 0,
  "campaign.checkpointHeal": ({ stages }) => stages.some(({ checkpoint }) => checkpoint),
  "campaign.linkSlackBeats": (_, actions) => actions.some(isLinked),
  "campaign.riseHp": (_, actions) => actions.some(isLinked),
};

export const LEVEL_RULES = Object.keys(USES);

/** A level as something that can be played. Its named numbers are its rules. */
export function modeOfLevel(level: Level): ModeDefinition {
  const numbers = Object.entries(level.numbers ?? {});
  const actions = level.stages.flatMap((stage) => stage.actions ?? []);
  return {
    id: level.id,
    order: level.order,
    rules: Object.fromEntries(
      numbers.map(([name, { value, unit, description = name, ...limits }]) => [
        name,
        rule(value, unit, description, limits),
      ]),
    ),
    view: level.view,
    tempo: tempoOf(level.tempo),
    enemies: [...new Set([...actions.flatMap(enemiesOfAction), ...(level.breakables ?? []).map(({ enemy }) => enemy)])],
    hazards: [...new Set((level.hazards ?? []).map(({ attack }) => attack))],
    hasGrowth: false,
    isPractice: level.practice ?? false,
    // A level places every enemy itself, so a party meets tougher enemies and never more of them.
    overlays: [VIEW_OVERLAYS[level.view], { coop: { numbersPerHero: 0 } }, level.rules ?? {}],
    difficulties: ladderOf(level),
    unusedRules: ["coop.numbersPerHero", ...LEVEL_RULES.filter((path) => !USES[path]?.(level, actions))],
    level,
  };
}
