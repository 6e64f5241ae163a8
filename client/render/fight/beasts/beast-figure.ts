import { TICKS_PER_BEAT } from "../../../../shared/time/ticks.ts";
import type { ExpeditionKind } from "../../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../../shared/protocol/view.ts";
import { strengthIn } from "../../../../shared/rules/strength.ts";
import { positionOnSegment } from "../../../../shared/space/segment.ts";
import { mixColours } from "../../palette.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { DEGREE, mix, progress, slowDown } from "../easing.ts";
import { drawBar } from "../figures/enemy-signs.ts";
import { HIT_STOP_MS, TURNS_AT } from "../figures/figure.ts";
import { Target } from "../figures/target.ts";
import { flashAlpha, hasDecorations, type FightScene } from "../scene.ts";
import { Rig } from "../rig/rig.ts";
import { drawAilments, drawAltitude, drawGathering } from "./beast-signs.ts";
import type { Bearing, Design } from "./design.ts";
import { DESIGNS } from "./designs.ts";
import { drawBeastRemains } from "./remains.ts";
import { poseBeast, stanceOf, type Stance } from "./stance.ts";
import { drawAura, drawChains, drawRoar } from "../../../../content/enemies/warden/effects.ts";

const RISE_MS = 220;
const FLASH_MS = 110;
const RECOIL_MS = 200;
const RIM_PX = 2.2;
/** What a hit does to it. Only a weak one turns pale, and the Warden, which is always under fire, just glints. */
const RECOIL_PX = { weak: 8, strong: 2.5, boss: 0 } as const;
const PALLOR = { weak: 0.9, strong: 0.45, boss: 0 } as const;
/** A sleeper is washed with this colour, by so much. */
const STONE = 0x2c2c40;
const STONINESS = { weak: 0.3, strong: 0.3, boss: 0.55 } as const;
/** A new stage's limbs unfold over so long. */
const UNFOLD_TICKS = TICKS_PER_BEAT * 1.5;
const GHOSTS = 3;
const GHOST_TICKS = 16;

/** One of an Expedition's enemies. */
export class BeastFigure extends Target {
  readonly rig = new Rig();
  readonly design: Design;
  /** Its feet, the middle of its body and the top of its head, in the picture. */
  readonly look = { x: 0, y: 0, chestY: 0, headY: 0, scale: 1, facing: -1 };
  stance: Stance;
  diedMs: number | undefined;

  constructor(
    view: EnemyView,
    readonly kind: ExpeditionKind,
  ) {
    super(view);
    this.design = DESIGNS[kind];
    this.stance = stanceOf(this.design.rest);
  }

  update(scene: FightScene, enemy: EnemyView): void {
    const { look } = this;
    const { nowMs, frame } = scene;
    const { tick, phase } = frame.view;
    const { height } = frame.rules.enemies[this.kind];
    const recoil = RECOIL_PX[strengthIn(enemy, phase)] * (1 - progress(nowMs - this.struckMs, HIT_STOP_MS, RECOIL_MS));
    this.view = enemy;
    this.seenMs = nowMs;
    if (Math.abs(enemy.faceX) > TURNS_AT) look.facing = Math.sign(enemy.faceX);
    look.x = enemy.x + this.pushX * recoil;
    look.y = enemy.y - enemy.z + this.pushY * recoil;
    look.chestY = look.y - height * 0.55;
    look.headY = look.y - height;
    look.scale = (height / this.design.height) * mix(0.6, 1, slowDown(progress(nowMs - this.bornMs, 0, RISE_MS)));
    if (tick >= enemy.frozenTick || enemy.act !== "none") this.stance = poseBeast(this.design, enemy, tick, scene.beat);
    this.assemble(scene);
  }

  /** It cries out, and stays so until it bursts. */
  die(scene: FightScene): void {
    this.diedMs = scene.nowMs;
    this.stance = stanceOf(this.design.rest, this.design.cry);
    this.assemble(scene);
  }

  drawShadow(scene: FightScene): void {
    const { view: enemy, look } = this;
    if (this.diedMs !== undefined || enemy.z > 0) return;
    const size = (scene.frame.rules.enemies[this.kind].radius * 1.5) / UNIT;
    if (this.kind === "warden") drawAura(scene, this);
    scene.batch.draw(SHAPES.disc, look.x, enemy.y, 0, size, size * 0.42, INK_TINT, 0.5);
  }

  draw(scene: FightScene): void {
    const { rig, view: enemy } = this;
    const { batch, nowMs, frame } = scene;
    if (this.diedMs !== undefined) return drawBeastRemains(scene, this, nowMs - this.diedMs);
    const strength = strengthIn(enemy, frame.view.phase);
    const flash = flashAlpha(1 - progress(nowMs - this.flashMs, 30, FLASH_MS), scene);
    // Its shadow goes with it, since it may fall on cover.
    if (enemy.z > 0) drawAltitude(scene, this);
    if (enemy.state === "cast") drawRoar(scene, this);
    this.drawRush(scene);
    if (hasDecorations(scene)) {
      const rim = mixColours(scene.palette.era[frame.view.phase].accent, NO_TINT, flash);
      rig.drawSilhouette(batch, -RIM_PX - flash, -RIM_PX - flash, rim, 1);
    }
    if (enemy.state === "dormant") rig.draw(batch, STONINESS[strength], STONE);
    else rig.draw(batch, flash * PALLOR[strength], this.flashTint);
    if (enemy.state === "dormant" && this.kind === "warden") drawChains(scene, this);
    drawAilments(scene, this);
    if (!frame.view.outcome) drawGathering(scene, this);
  }

  /** A Lunge's tell, and the health of all but the Warden, whose bar is the HUD's. */
  drawSigns(scene: FightScene): void {
    const { look, view: enemy } = this;
    const { view, rules } = scene.frame;
    if (this.diedMs !== undefined || view.outcome) return;
    if (enemy.act === "tell") {
      const size = mix(3, 1.9, slowDown(progress(view.tick, enemy.actTick, enemy.actTick + 8)));
      scene.overlay.draw(SHAPES.alert, look.x + look.facing * 70, look.chestY - 50, 0, size, size, NO_TINT, 1);
    }
    const strength = strengthIn(enemy, view.phase);
    if (strength === "boss" || enemy.hp >= enemy.maxHp || !scene.options.hud) return;
    const width = 20 + rules.enemies[this.kind].height / 2;
    drawBar(scene, look.x, look.y + 22, width, 4, enemy.hp / enemy.maxHp, 0, scene.palette[strength]);
  }

  private assemble({ frame, beat, palette }: FightScene): void {
    const { look, view: enemy } = this;
    const { tick, phase, visit } = frame.view;
    const unfolded = enemy.state === "cast" ? slowDown(progress(tick - enemy.stateTick, 0, UNFOLD_TICKS)) : 1;
    const bearing: Bearing = {
      isWeak: strengthIn(enemy, phase) === "weak",
      isDormant: enemy.state === "dormant",
      tilt: Math.atan2(enemy.faceY, Math.abs(enemy.faceX)) / DEGREE,
      stage: Math.max(1, (visit?.stage ?? 1) - 1 + unfolded),
      ...{ beat, phase, palette },
    };
    this.rig.begin(look.x, look.y, look.scale, look.facing);
    this.design.assemble(this.rig, this.stance, bearing);
  }

  /** A Lunge crosses the room in a few ticks, and leaves copies of the body along its way. */
  private drawRush(scene: FightScene): void {
    const { segment, lastMove, lastMoveTick, x, y } = this.view;
    const { tick } = scene.frame.view;
    const left = 1 - (tick - lastMoveTick) / GHOST_TICKS;
    if (!segment || lastMove !== "lunge" || left <= 0 || left > 1) return;
    const place = { x, y };
    const ghosts = hasDecorations(scene) ? GHOSTS : 1;
    for (let ghost = 0; ghost < ghosts; ghost++) {
      positionOnSegment(
        segment,
        mix(segment.startTick, Math.min(tick, segment.endTick), (ghost + 0.5) / ghosts),
        place,
      );
      this.rig.drawSilhouette(
        scene.batch,
        place.x - x,
        place.y - y,
        NO_TINT,
        flashAlpha(0.1 + 0.07 * ghost, scene) * left,
      );
    }
  }
}
