import {
  BURSTS,
  type EnemyLook,
  drawCircle,
  flashAlpha,
  fraction,
  hasDecorations,
  LARGE,
  mix,
  noise,
  particleCount,
  progress,
  pulse,
  SHAPES,
  slowDown,
  TURN,
  type EnemyFigure,
  type RenderScene,
} from "../../look-api.ts";

export const LINK_TINT = 0x8d8aa0;

/** Draws the light that a chapter's boss stands in, and motes that rise through it. Each stage has more motes. */
export function drawAura(scene: RenderScene, { view: enemy, x, y }: EnemyFigure): void {
  const { batch, beat, palette, frame } = scene;
  const { accent, glow } = palette.era[frame.view.phase];
  if (enemy.state === "dormant" || !hasDecorations(scene)) return;
  batch.draw(SHAPES.glow, x, y - 200, 0, 7.5, 7.5, accent, 0.4 + flashAlpha(0.15 * pulse(beat), scene));
  for (let mote = particleCount(8 * (frame.view.visit?.stage ?? 1), scene); mote > 0; mote--) {
    const age = fraction(beat / 6 + noise(mote, 0));
    const size = 0.24 * Math.sin(age * Math.PI);
    batch.draw(SHAPES.glint, x + (noise(mote, 1) - 0.5) * 380, y - 380 * age, 0, size, size, glow, 0.8);
  }
}

/**
 * While it roars, its head throws rays and a wave leaves it on each beat. Neither is red, since neither can
 * hurt.
 */
export function drawRoar(scene: RenderScene, { view: enemy, x, headY, chestY }: EnemyFigure): void {
  if (enemy.state !== "cast") return;
  const { batch, beat, palette, frame } = scene;
  const { accent, glow } = palette.era[frame.view.phase];
  const { tick } = frame.view;
  const power = progress(tick - enemy.stateTick, 0, 14) * progress(enemy.stateEndTick - tick, 0, 20);
  const y = headY - 10;
  for (let ray = particleCount(14, scene); ray > 0; ray--) {
    const length = (power * (420 + 260 * noise(ray, 0))) / LARGE;
    batch.draw(
      SHAPES.ray,
      x,
      y,
      ray * 2.4 + beat * 0.12,
      length,
      3 + 3 * noise(ray, 1),
      ray % 2 === 0 ? glow : accent,
      flashAlpha(0.6, scene),
    );
  }
  const age = fraction(beat);
  drawCircle(batch, x, y, mix(90, 520, slowDown(age)), 9 * (1 - age), glow, flashAlpha(power * (1 - age), scene), 0.7);
  for (let link = particleCount(20, scene); link > 0; link--) {
    const flown = progress(tick - enemy.stateTick, 0, 50);
    const [turn, away] = [noise(link, 2) * TURN, (120 + 300 * noise(link, 3)) * slowDown(flown)];
    const linkY = chestY + Math.sin(turn) * away * 0.6 + 160 * flown * flown;
    batch.draw(SHAPES.link, x + Math.cos(turn) * away, linkY, link + flown * 9, 2.6, 2.6, LINK_TINT, 1 - flown ** 4);
  }
}

export const startRoar: NonNullable<EnemyLook["onEvent"]> = ({ nowMs, palette }, effects, { x, headY }, event) => {
  if (event.type !== "state" || event.state !== "cast") return;
  effects.burst(BURSTS.death, x, headY + 30, 150, palette.anchor);
  effects.shake.add(nowMs, 0, 14);
};
