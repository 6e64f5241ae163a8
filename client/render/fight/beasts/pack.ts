import type { FightScene } from "../scene.ts";
import { BeastFigure } from "./beast-figure.ts";
import { isBeast } from "./designs.ts";
import { remainsMs } from "./remains.ts";

/** One that has left the view waits this long, unseen, for word of its death. */
const UNEXPLAINED_MS = 400;

/** A figure for each of an Expedition's enemies. */
export class Pack {
  /** Those to draw in this frame. */
  shown: BeastFigure[] = [];
  private readonly byId = new Map<number, BeastFigure>();

  beast(id: number): BeastFigure | undefined {
    return this.byId.get(id);
  }

  follow(scene: FightScene): void {
    this.shown = [];
    for (const enemy of scene.frame.view.enemies) {
      if (!isBeast(enemy.kind)) continue;
      const figure = this.byId.get(enemy.id) ?? new BeastFigure(enemy, enemy.kind);
      this.byId.set(enemy.id, figure);
      if (figure.diedMs === undefined) figure.update(scene, enemy);
      this.shown.push(figure);
    }
  }

  /** After the frame's events, which say whether one that has left the view died. */
  arrange({ nowMs }: FightScene): void {
    for (const [id, figure] of this.byId) {
      if (this.shown.includes(figure)) continue;
      const { diedMs, seenMs, kind } = figure;
      if (diedMs !== undefined && nowMs - diedMs < remainsMs(kind)) this.shown.push(figure);
      else if (nowMs - seenMs > UNEXPLAINED_MS) this.byId.delete(id);
    }
  }
}
