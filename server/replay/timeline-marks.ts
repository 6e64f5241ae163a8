import { ENEMIES } from "../../content/catalog.ts";
import { enemiesOfAction } from "../../shared/levels/level-mode.ts";
import type { Level, LevelAction } from "../../shared/levels/level.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import { isHeroId } from "../../shared/protocol/names.ts";
import { MAX_MARKS } from "../../shared/replay/limits.ts";
import type { TimelineMark } from "../../shared/replay/recording.ts";
import { msToTicks } from "../../shared/time/ticks.ts";

const KIND_BY_EVENT: Readonly<Record<string, string>> = { phase: "flip", round: "round", room: "room", stage: "boss" };

const bringsBoss = (action: LevelAction): boolean =>
  enemiesOfAction(action).some((kind) => ENEMIES.get(kind).rank === "boss");

/** The goals of the stages in which a boss appears or is woken. */
function bossGoalsOf(level: Level | undefined): Set<string> {
  const goals = new Set<string>();
  let isBossAsleep = false;
  for (const { goal, actions = [] } of level?.stages ?? []) {
    for (const action of actions) {
      if (action.do === "spawn" && action.asleep) isBossAsleep ||= bringsBoss(action);
      else if (action.do === "wake" ? isBossAsleep : bringsBoss(action)) goals.add(goal);
      if (action.do === "wake") isBossAsleep = false;
    }
  }
  return goals;
}

/** Collects the moments that a replay's timeline marks, from a run's events. */
export class TimelineMarks {
  readonly all: TimelineMark[] = [];
  private readonly bossGoals: ReadonlySet<string>;

  constructor(level: Level | undefined) {
    this.bossGoals = bossGoalsOf(level);
  }

  note(event: GameEvent): void {
    const kind = this.kindOf(event);
    if (kind && event.t > 0 && this.all.length < MAX_MARKS) this.all.push({ tick: msToTicks(event.t), kind });
  }

  private kindOf(event: GameEvent): string | undefined {
    if (event.type === "death") return isHeroId(event.id) ? "down" : undefined;
    if (event.type === "goal") return this.bossGoals.has(event.goal) ? "boss" : undefined;
    return KIND_BY_EVENT[event.type];
  }
}
