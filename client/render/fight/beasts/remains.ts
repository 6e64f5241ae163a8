import { isElite, type ExpeditionKind } from "../../../../shared/protocol/names.ts";
import { NO_TINT } from "../batch.ts";
import { mix, noise, progress, slowDown, speedUp } from "../easing.ts";
import { HIT_STOP_MS } from "../figures/figure.ts";
import { flashAlpha, type FightScene } from "../scene.ts";
import type { BeastFigure } from "./beast-figure.ts";

/** In px. The Warden's pieces would otherwise leave the picture. */
const HIGHEST_TOSS = 130;

/** From a death until the body bursts. The greater it was, the longer it shudders. */
export const throesMs = (kind: ExpeditionKind): number =>
  kind === "warden" ? 1300 : isElite(kind) ? 450 : HIT_STOP_MS;

/** From a death until nothing of it is left. */
export const remainsMs = (kind: ExpeditionKind): number => 2 * throesMs(kind) + 750;

/** It whitens, and then its own pieces are flung out, fall to the ground and fade. */
export function drawBeastRemains(scene: FightScene, { rig, look, view, kind }: BeastFigure, ageMs: number): void {
  const { batch } = scene;
  const age = progress(ageMs, throesMs(kind), remainsMs(kind));
  if (age === 0) {
    const heat = progress(ageMs, 0, throesMs(kind));
    const shudder = scene.options.reducedShake ? 0 : 7 * heat * Math.sin(ageMs / 9);
    rig.drawSilhouette(batch, shudder, -shudder / 2, NO_TINT, flashAlpha(1, scene));
    rig.draw(batch, flashAlpha(kind === "warden" ? speedUp(heat) : 0.5 + heat, scene));
    return;
  }
  const height = look.y - look.headY;
  const flown = progress(age, 0, 0.6);
  rig.pieces.forEach(({ shape, silhouette, x, y, angle, size, flip, tint }, index) => {
    if (!silhouette) return;
    const toX = x + (x - look.x) * 1.5 + (noise(view.id, index) - 0.5) * height * 1.8;
    const toY = view.y + (noise(view.id, index + 50) - 0.6) * height * 0.7;
    const pieceX = mix(x, toX, slowDown(flown));
    const pieceY =
      mix(y, toY, flown * flown) -
      Math.min(height, HIGHEST_TOSS) * (0.5 + 2 * noise(view.id, index + 90)) * flown * (1 - flown);
    const turned = angle + (noise(view.id, index + 20) - 0.5) * 6 * flown;
    batch.draw(shape, pieceX, pieceY, turned, size * flip, size, tint, 1 - progress(age, 0.65, 1));
    batch.draw(silhouette, pieceX, pieceY, turned, size * flip, size, NO_TINT, flashAlpha(1 - age * 7, scene));
  });
}
