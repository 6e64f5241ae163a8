import { t } from "../../../text/text.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { mix, progress, slowDown, TURN } from "../easing.ts";
import type { FightScene } from "../scene.ts";
import type { EnemyFigure } from "../enemies/enemy-figure.ts";

export function drawBar(
  { overlay }: FightScene,
  x: number,
  y: number,
  width: number,
  height: number,
  share: number,
  trailing: number,
  tint: number,
): void {
  const left = x - width / 2;
  overlay.draw(SHAPES.bar, left - 1.5, y, 0, (width + 3) / UNIT, (height + 3) / UNIT, INK_TINT, 0.85);
  overlay.draw(SHAPES.bar, left, y, 0, (width * trailing) / UNIT, height / UNIT, NO_TINT, 1);
  overlay.draw(SHAPES.bar, left, y, 0, (width * share) / UNIT, height / UNIT, tint, 1);
}

function drawDaze({ overlay, beat, palette }: FightScene, { puppet }: EnemyFigure): void {
  const { head } = puppet.bones;
  for (let star = 0; star < 4; star++) {
    const angle = (beat / 2 + star / 4) * TURN;
    const size = 0.36 + 0.1 * Math.sin(angle);
    overlay.draw(
      SHAPES.glint,
      puppet.worldX(head.x + 8) + 46 * Math.cos(angle),
      puppet.worldY(head.y - 56) + 11 * Math.sin(angle),
      angle,
      size,
      size,
      palette.energy,
      1,
    );
  }
}

/** Over an enemy's head: a minion's health and its tell, and the boss's cast bar and daze. */
export function drawEnemySigns(scene: FightScene, figure: EnemyFigure): void {
  const { view: enemy, x, headY, puppet } = figure;
  const { tick, outcome } = scene.frame.view;
  if (figure.diedMs !== undefined || outcome) return;
  if (enemy.state === "stagger") drawDaze(scene, figure);
  if (enemy.act === "tell") {
    const size = mix(1.7, 1, slowDown(progress(tick, enemy.actTick, enemy.actTick + 8)));
    scene.overlay.draw(
      SHAPES.alert,
      x + puppet.facing * 36,
      headY - 2,
      puppet.facing * 0.2,
      size,
      size,
      puppet.colour,
      1,
    );
  }
  if (!scene.options.hud) return;
  if (enemy.state === "cast") {
    drawBar(scene, x, headY + 6, 130, 9, progress(tick, enemy.stateTick, enemy.stateEndTick), 0, scene.palette.energy);
    scene.labels.write(t("fight.retreating"), "word", x, headY - 12, 0.9, NO_TINT, 1);
  }
  if (enemy.kind !== "boss" && enemy.hp < enemy.maxHp) {
    // The two kinds often stand in one place.
    const y = figure.groundY + (enemy.kind === "melee" ? 18 : 25);
    drawBar(scene, x, y, 44, 3.5, enemy.hp / enemy.maxHp, figure.shownHp, puppet.colour);
  }
}
