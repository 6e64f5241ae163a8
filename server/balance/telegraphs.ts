import { isWindUp, type EnemyMove } from "../../shared/protocol/names.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { connectDelay } from "../../shared/time/grading.ts";
import type { TempoMap } from "../../shared/time/tempo-map.ts";
import { tickToMs } from "../../shared/time/ticks.ts";

/** How long an attack was shown before the beat on which it landed or was fired. The Good window is not counted. */
export interface Telegraph {
  readonly ms: number;
  readonly beats: number;
}

/** For each move that was made, the least of each figure. */
export type Telegraphs = Partial<Record<EnemyMove, Telegraph>>;

export function noteTelegraph(shortest: Telegraphs, move: EnemyMove, { ms, beats }: Telegraph): void {
  const before = shortest[move] ?? { ms, beats };
  shortest[move] = { ms: Math.min(before.ms, ms), beats: Math.min(before.beats, beats) };
}

/** Measures telegraphs from what a player sees: a blow's marked ground, or the wind-up of whoever fires a shot. */
export class TelegraphRecorder {
  readonly shortest: Telegraphs = {};
  /** By enemy, the tick at which the wind-up that it showed on the last tick began. */
  private windUps = new Map<number, number>();
  private readonly seen = new Set<number>();

  constructor(
    private readonly rules: Rules,
    private readonly tempo: TempoMap,
  ) {}

  /** Call this on every tick. */
  observe({ tick, enemies, hitboxes, volleys, seekers }: WorldView): void {
    for (const { id, move, startTick, landTick } of hitboxes) this.note(id, move, startTick, landTick);
    for (const { id, move, source, launchTick, damageSpec } of [...volleys, ...seekers]) {
      if (damageSpec) this.note(id, move, this.windUps.get(source) ?? tick, launchTick - connectDelay(this.rules));
    }
    this.windUps = new Map(enemies.filter(({ act }) => isWindUp(act)).map(({ id, actTick }) => [id, actTick]));
  }

  private note(id: number, move: EnemyMove, fromTick: number, toTick: number): void {
    if (this.seen.has(id)) return;
    this.seen.add(id);
    const { tempo } = this;
    // A beat falls anywhere within the tick that holds it, so a telegraph from one beat to another is timed by the beats.
    const beatAt = (tick: number): number =>
      tempo.isBeatTick(tick) ? tempo.beatOf(tick) : tempo.beatAt(tickToMs(tick));
    const [from, to] = [beatAt(fromTick), beatAt(Math.max(fromTick, toTick))];
    noteTelegraph(this.shortest, move, { ms: tempo.msAt(to) - tempo.msAt(from), beats: to - from });
  }
}
