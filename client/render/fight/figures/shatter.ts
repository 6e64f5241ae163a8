import { NO_TINT } from "../batch.ts";
import { noise, progress, speedUp, turnedX, turnedY } from "../easing.ts";
import type { Puppet } from "../rig/puppet.ts";
import { flashAlpha, type FightScene } from "../scene.ts";
import { HIT_STOP_MS } from "./figure.ts";

/** The boss shudders for a beat before it bursts. */
export const shatterDelayMs = (isBoss: boolean): number => (isBoss ? 500 : HIT_STOP_MS);
/** From a death until nothing of the figure is left. */
export const REMAINS_MS = 2200;
/** In px per second squared. */
const GRAVITY = 1500;

/** The figure's own pieces fly apart, fall to the ground and fade. */
export function drawShattering(
  scene: FightScene,
  puppet: Puppet,
  groundY: number,
  ageMs: number,
  isBoss: boolean,
): void {
  const { batch } = scene;
  const seconds = (ageMs - shatterDelayMs(isBoss)) / 1000;
  if (seconds <= 0) {
    const shudder = scene.options.reducedShake ? 0 : 3 * Math.sin(ageMs / 9);
    puppet.washTint = NO_TINT;
    puppet.wash = flashAlpha(isBoss ? speedUp(progress(ageMs, 0, shatterDelayMs(isBoss))) : 1, scene);
    puppet.x += shudder;
    puppet.draw(batch);
    puppet.x -= shudder;
    return;
  }
  const alpha = 1 - progress(seconds, isBoss ? 1.2 : 0.55, isBoss ? 1.7 : 0.9);
  const floor = (groundY - puppet.y) / puppet.scale;
  let index = 0;
  for (const piece of puppet.skin.attachments) {
    index++;
    if (piece.material !== "plain" && piece.material !== "far" && piece.material !== "wheel") continue;
    const { part, scale } = piece;
    // It tumbles about its own middle, which is not where it was jointed.
    const middleX = ((part.left + part.right) / 2) * scale;
    const middleY = ((part.top + part.bottom) / 2) * scale;
    const thickness = Math.min(part.right - part.left, part.bottom - part.top) * scale;
    const startAngle = puppet.angleOf(piece);
    const startX = puppet.pieceX(piece) + turnedX(middleX, middleY, startAngle);
    const startY = puppet.pieceY(piece) + turnedY(middleX, middleY, startAngle);
    const rise = (150 + 280 * noise(index, 1)) * (isBoss ? 1.5 : 1);
    const drift = (noise(index, 2) - 0.62) * 420 + startX * 2.5;
    const drop = Math.max(0, floor - thickness * 0.4 - startY);
    const flown = Math.min(seconds, (rise + Math.sqrt(rise * rise + 2 * GRAVITY * drop)) / GRAVITY);
    const angle = startAngle + (noise(index, 3) - 0.5) * (isBoss ? 7 : 18) * flown;
    const x = startX + drift * flown - turnedX(middleX, middleY, angle);
    const y = startY + ((GRAVITY * flown) / 2 - rise) * flown - turnedY(middleX, middleY, angle);
    puppet.sprite(batch, part, x, y, angle, scale, puppet.tintOf(piece), alpha);
    puppet.sprite(batch, part.silhouette, x, y, angle, scale, NO_TINT, flashAlpha(1.2 - seconds * 8, scene));
  }
}
