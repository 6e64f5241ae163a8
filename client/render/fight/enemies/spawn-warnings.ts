import type { Level1Kind } from "../../../../shared/protocol/names.ts";
import type { Point, WarningView } from "../../../../shared/protocol/view.ts";
import { ENEMY_GHOSTS, GHOST_SHRINK } from "../art/ghosts.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { drawArrival } from "../beasts/arrival.ts";
import { isBeast } from "../beasts/designs.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { fraction, mix, noise, progress, pulse, TURN } from "../easing.ts";
import { particleCount, type FightScene } from "../scene.ts";
import { drawSpawnPool } from "../attacks/top-hitboxes.ts";

/** A warning's place can jump, and its mark glides after it with this time constant. */
const GLIDE_MS = 60;

/** Where an enemy is about to appear, its shadow gathers in a column of light. */
export class SpawnWarnings {
  private readonly shown = new Map<number, Point>();

  draw(scene: FightScene): void {
    const { warnings, outcome } = scene.frame.view;
    if (outcome) return;
    if (warnings.length === 0 && this.shown.size > 0) this.shown.clear();
    for (const warning of warnings) {
      const before = this.shown.get(warning.id) ?? warning;
      const lag = Math.exp(-scene.elapsedMs / GLIDE_MS);
      const [x, y] = [mix(warning.x, before.x, lag), mix(warning.y, before.y, lag)];
      this.shown.set(warning.id, { x, y });
      if (warning.kind === "chaser") drawSpawnPool(scene, warning, x, y);
      else if (isBeast(warning.kind)) drawArrival(scene, warning.kind, warning, x, y);
      else drawWarning(scene, warning.kind, warning, x);
    }
  }
}

function drawWarning(scene: FightScene, kind: Level1Kind, { y, startTick, spawnTick }: WarningView, x: number): void {
  const { batch, beat, frame } = scene;
  const { tick, phase, heroes } = frame.view;
  const { danger } = scene.palette;
  const { height } = frame.rules.enemies[kind];
  const fill = progress(tick, startTick, spawnTick);
  const closing = mix(2.4, 1.2, fill);
  const across = GHOST_SHRINK * (x < (heroes[0]?.x ?? x) ? 1 : -1);
  const swell = 1.1 + 0.3 * pulse(beat);
  batch.draw(SHAPES.curtain, x - 38, y, 0, 76 / UNIT, (height * (1.4 + fill)) / UNIT, danger, 0.6 + 0.3 * pulse(beat));
  batch.draw(SHAPES.disc, x, y, 0, 1.2, 0.3, INK_TINT, 0.85);
  batch.draw(SHAPES.disc, x, y, 0, 1.2 * fill, 0.3 * fill, danger, 1);
  batch.draw(SHAPES.footRing, x, y, 0, 1.2, 1.2, NO_TINT, 1);
  batch.draw(SHAPES.footRing, x, y, 0, closing, closing, NO_TINT, fill);
  batch.draw(ENEMY_GHOSTS[kind][phase], x, y, 0, across, GHOST_SHRINK, INK_TINT, 0.25 + 0.7 * fill);
  for (let mote = particleCount(8, scene); mote > 0; mote--) {
    const age = fraction(beat + noise(mote, 0));
    const moteX = x + (noise(mote, 1) - 0.5) * 70;
    batch.draw(SHAPES.spark, moteX, y - age * height * 1.3, -TURN / 4, 0.9, 0.6, NO_TINT, 1 - age);
  }
  batch.draw(SHAPES.alert, x, y - height - 24, 0, swell, swell, NO_TINT, 1);
}
