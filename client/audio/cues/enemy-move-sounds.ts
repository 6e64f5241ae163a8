import { isWindUp } from "../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import { LONG_AGO } from "../../../shared/time/ticks.ts";
import { attackCueOf, enemySoundOf } from "../content-sounds.ts";
import { STEPS_PER_BEAT } from "../score/notation.ts";
import type { StepGrid } from "../step-grid.ts";
import { STALE_TICKS, type PlacedCue, type SoundCue } from "./cue.ts";
import type { Spatialiser } from "./spatialiser.ts";

const WEAK_TELEGRAPH_LEVEL = 0.65;

type HeardMoves = Pick<EnemyView, "act" | "actTick" | "lastMoveTick">;

const NOTHING_HEARD: HeardMoves = { act: "none", actTick: LONG_AGO, lastMoveTick: LONG_AGO };

function releaseNotesAt(enemy: EnemyView, grid: StepGrid, step: number): SoundCue {
  const isWindUpDue = isWindUp(enemy.act) && step >= grid.stepOfTick(enemy.actEndTick);
  const [move, tick] = isWindUpDue ? [enemy.act, enemy.actEndTick] : [enemy.lastMove, enemy.lastMoveTick];
  const stepInCue = step - grid.stepOfTick(tick);
  return attackCueOf(move, "release", enemySoundOf(enemy.kind)).filter(
    ([, , { after = 0 } = {}]) => Math.round(after * STEPS_PER_BEAT) === stepInCue,
  );
}

/** The notes that fall on a step from the attacks of the enemies that play with the music. Copies of a note count once. */
export function scheduledAttackCue({ enemies }: WorldView, grid: StepGrid, step: number): SoundCue {
  const attackers = enemies.filter(({ kind }) => enemySoundOf(kind).playsWithMusic);
  return [...new Set(attackers.flatMap((enemy) => releaseNotesAt(enemy, grid, step)))];
}

/** Finds enemies' telegraphs and releases in their state, because a shot has no event until its wind-up is over. */
export class EnemyMoveSounds {
  private readonly heard = new Map<number, HeardMoves>();

  constructor(private readonly spatialiser: Spatialiser) {}

  collect(view: WorldView): PlacedCue[] {
    const cues: PlacedCue[] = [];
    for (const id of this.heard.keys()) if (!this.spatialiser.kindOf(id)) this.heard.delete(id);
    for (const enemy of view.enemies) {
      const before = this.heard.get(enemy.id) ?? NOTHING_HEARD;
      const hasChanged =
        enemy.act !== before.act || enemy.actTick !== before.actTick || enemy.lastMoveTick !== before.lastMoveTick;
      if (hasChanged) cues.push(...this.collectOne(enemy, before, view));
    }
    return cues;
  }

  private collectOne(enemy: EnemyView, before: HeardMoves, view: WorldView): PlacedCue[] {
    const { act, actTick, lastMove, lastMoveTick } = enemy;
    const sound = enemySoundOf(enemy.kind);
    const cues: PlacedCue[] = [];
    const isNew = (tick: number, heardTick: number): boolean => tick > heardTick && view.tick - tick < STALE_TICKS;
    // A champion is larger than its kind.
    const isUnlimited = enemy.size > 1 || sound.playsWithMusic;
    // `scheduledAttackCue` covers a move whose wind-up was seen, but not a second move that lands with it.
    const isScheduled = sound.playsWithMusic && lastMove === before.act;
    if (isNew(lastMoveTick, before.lastMoveTick) && !isScheduled) {
      const cue = attackCueOf(lastMove, "release", sound);
      cues.push(this.spatialiser.place(enemy, cue, { category: isUnlimited ? undefined : "release" }));
    }
    // A room's enemies attack in runs of waves, in which each release already warns of the next wave.
    const isNextWave = view.room !== undefined && act === lastMove && actTick === lastMoveTick;
    const isSilent = act === "none" || isNextWave || sound.moves[act]?.telegraph?.length === 0;
    if (isNew(actTick, before.actTick) && !isSilent) {
      const level = strengthIn(enemy, view.phase) === "weak" ? WEAK_TELEGRAPH_LEVEL : 1;
      const options = { level, isPriority: true, category: isUnlimited ? undefined : ("telegraph" as const) };
      cues.push(this.spatialiser.place(enemy, attackCueOf(act, "telegraph", sound), options));
    }
    this.heard.set(enemy.id, { act, actTick: isSilent ? before.actTick : actTick, lastMoveTick });
    return cues;
  }
}
