import type { FightScene } from "../scene.ts";
import { ChaserFigure } from "./chaser-figure.ts";
import { LINGER_MS } from "../../../../content/enemies/chaser/death-effect.ts";
import { spreadOut } from "../enemies/crowd.ts";

/** One that has left the view waits this long, unseen, for word of its death. */
const UNEXPLAINED_MS = 400;

/** A figure for each chaser. */
export class Horde {
  /** Those to draw in this frame. */
  readonly shown: ChaserFigure[] = [];
  private readonly byId = new Map<number, ChaserFigure>();
  private readonly inView = new Set<ChaserFigure>();

  chaser(id: number): ChaserFigure | undefined {
    return this.byId.get(id);
  }

  follow(scene: FightScene): void {
    spreadOut(
      [...this.inView].filter(({ fate, view }) => !fate && view.size === 1),
      scene.elapsedMs,
    );
    this.inView.clear();
    for (const enemy of scene.frame.view.enemies) {
      if (enemy.kind !== "chaser") continue;
      const figure = this.byId.get(enemy.id) ?? new ChaserFigure(enemy);
      this.byId.set(enemy.id, figure);
      this.inView.add(figure);
      if (!figure.fate) figure.update(scene, enemy);
    }
  }

  /** After the frame's events. The end of a round takes the horde away with no deaths, and it dissolves. */
  arrange({ nowMs, frame: { view } }: FightScene): void {
    const isRoundOver =
      view.upgradeStep !== undefined || view.outcome === "won" || view.tick >= (view.round?.endTick ?? Infinity);
    this.shown.length = 0;
    for (const [id, figure] of this.byId) {
      const isInView = this.inView.has(figure);
      if (!isInView && !figure.fate && isRoundOver) Object.assign(figure, { fate: "dissolved", fateMs: nowMs });
      const { fate } = figure;
      if (fate ? nowMs - figure.fateMs < LINGER_MS[fate] : isInView) this.shown.push(figure);
      else if (!isInView && nowMs - figure.seenMs > UNEXPLAINED_MS) this.byId.delete(id);
    }
  }
}
