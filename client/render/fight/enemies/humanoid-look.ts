import type { Phase } from "../../../../shared/protocol/names.ts";
import { tickToMs } from "../../../../shared/time/ticks.ts";
import type { Shape } from "../art/shape.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { mix, progress, pulse, slowDown, TURN } from "../easing.ts";
import { ClipPlayer } from "../rig/clip-player.ts";
import { playEnemyClip, type EnemyClips } from "../rig/enemy-clips.ts";
import { ghostOf } from "../rig/ghost.ts";
import { drawRimLight, Humanoid } from "../rig/humanoid.ts";
import { samplePose } from "../rig/pose.ts";
import type { Rig } from "../rig/rig.ts";
import type { Skin } from "../rig/skin.ts";
import { flashAlpha, hasDecorations, type RenderScene } from "../scene.ts";
import type { EnemyFigure } from "./enemy-figure.ts";
import {
  lightOf,
  type Appearance,
  type EnemyAnimator,
  type EnemyLook,
  type EnemyLookOptions,
  type EnemyPainter,
} from "./enemy-look.ts";

/** Struck armour shows a white edge this wide, for this long. */
const STRUCK_RIM_PX = 3;
const STRUCK_RIM_MS = 90;
/** The beat at which a sleeping figure's lights are drawn: just before one, when they are dimmest. */
const DORMANT_BEAT = 0.99;

export interface HumanoidForm {
  readonly skin: Skin;
  readonly clips: EnemyClips;
}

export interface HumanoidLookSpec extends EnemyLookOptions {
  /** It changes form with its strength, or with the phase. */
  readonly forms: Readonly<Record<"strong" | "weak", HumanoidForm>> | Readonly<Record<Phase, HumanoidForm>>;
  /** The states in which it leaves after-images. */
  readonly rushStates: readonly string[];
}

type FormChoice = Pick<Appearance, "strength" | "phase">;

const formOf = ({ forms }: HumanoidLookSpec, { strength, phase }: FormChoice): HumanoidForm =>
  "past" in forms ? forms[phase] : forms[strength === "weak" ? "weak" : "strong"];

/** A look that plays keyframed clips on a two-legged skeleton. */
export function humanoidLook(spec: HumanoidLookSpec): EnemyLook {
  const forms: HumanoidForm[] = Object.values(spec.forms);
  const ghosts = new Map(
    forms.map((form) => {
      const { dash, idle } = form.clips;
      return [form, ghostOf((rig) => new Humanoid(form.skin).sample(dash ?? idle, 0).addTo(rig, NO_TINT, 0))];
    }),
  );
  const ghost = (choice: FormChoice): Shape => ghosts.get(formOf(spec, choice)) ?? SHAPES.disc;
  const first = formOf(spec, { strength: "strong", phase: "past" });
  return {
    ...spec,
    height: first.skin.proportions.height,
    art: [spec.art, ...ghosts.values()],
    ghost,
    drawRim: drawRimLight,
    createAnimator: () => new HumanoidAnimator(spec, new Humanoid(first.skin), ghost),
    assembleStill(rig, appearance) {
      const { skin, clips } = formOf(spec, appearance);
      const beat = appearance.isDormant ? DORMANT_BEAT : appearance.beat;
      const clip = (appearance.isDormant ? clips.dormant : undefined) ?? clips.idle;
      new Humanoid(skin).sample(clip, beat).addTo(rig, lightOf(appearance), beat);
    },
  };
}

class HumanoidAnimator implements EnemyAnimator {
  private readonly player = new ClipPlayer();
  private rushMs = -Infinity;

  constructor(
    private readonly spec: HumanoidLookSpec,
    private readonly body: Humanoid,
    private readonly ghost: (choice: FormChoice) => Shape,
  ) {}

  update(scene: RenderScene, figure: EnemyFigure): void {
    const { player, body } = this;
    const { view: enemy } = figure;
    const { state } = enemy;
    const { tick, outcome } = scene.frame.view;
    const { skin, clips } = formOf(this.spec, figure);
    if (this.spec.rushStates.includes(state)) this.rushMs = scene.nowMs - tickToMs(tick - enemy.stateTick);
    const isEvading = state === "escape" && tick < enemy.invulnerableTick;
    figure.whiteness = isEvading ? 0.7 + flashAlpha(0.3 * Math.sin(tick * 0.9), scene) : 0;
    player.track(scene, figure, enemy.z > 0);
    if (outcome && state !== "dormant") player.play(clips.idle, scene.beat);
    else playEnemyClip(player, enemy, clips, scene);
    player.apply(body.pose, figure.facing);
    body.skin = skin;
    body.solve().addTo(figure.rig, figure.colour, state === "dormant" ? DORMANT_BEAT : scene.beat);
  }

  /** It reels back, and stays so until it shatters. */
  die({ beat }: RenderScene, figure: EnemyFigure): void {
    const { stagger } = formOf(this.spec, figure).clips;
    if (stagger) samplePose(stagger, 0, this.body.pose);
    else this.body.pose.lean -= 16;
    this.body.solve().addTo(figure.rig, figure.colour, beat);
  }

  takeHit(nowMs: number, px: number): void {
    this.player.takeHit(nowMs, px);
  }

  land(nowMs: number): void {
    this.player.cueMs = nowMs;
  }

  /** Struck armour lights up only at its edges. A flash all over would make it pale, which is how a weak enemy looks. */
  drawOutline(scene: RenderScene, figure: EnemyFigure): void {
    const { batch, nowMs, options } = scene;
    const { rig } = figure;
    const isBoss = figure.info.rank === "boss";
    const isStruck = nowMs - figure.struckMs < STRUCK_RIM_MS && !options.reducedFlash;
    // After-images are never in the enemy's own red, which would read as danger.
    if (hasDecorations(scene) && !scene.frame.view.outcome)
      this.player.drawAfterImages(scene, rig, this.ghost(figure), this.rushMs, isBoss ? INK_TINT : NO_TINT);
    if (isStruck && (hasDecorations(scene) || !isBoss)) drawRimLight(batch, rig, NO_TINT, STRUCK_RIM_PX);
    if (!hasDecorations(scene)) return;
    if (isStruck) drawRimLight(batch, rig, NO_TINT, -STRUCK_RIM_PX);
    else drawRimLight(batch, rig, scene.palette.era[figure.phase].accent);
  }

  drawSigns(scene: RenderScene, { view: enemy, rig, x, headY, facing, colour }: EnemyFigure): void {
    if (enemy.state === "stagger") this.drawStars(scene, rig);
    if (enemy.act !== "tell") return;
    const size = mix(1.7, 1, slowDown(progress(scene.frame.view.tick, enemy.actTick, enemy.actTick + 8)));
    scene.overlay.draw(SHAPES.alert, x + facing * 36, headY - 2, facing * 0.2, size, size, colour, 1);
  }

  private drawStars({ overlay, beat, palette }: RenderScene, rig: Rig): void {
    const { head } = this.body.bones;
    for (let star = 0; star < 4; star++) {
      const angle = (beat / 2 + star / 4) * TURN;
      const size = 0.36 + 0.1 * Math.sin(angle);
      const [x, y] = [rig.worldX(head.x + 8) + 46 * Math.cos(angle), rig.worldY(head.y - 56) + 11 * Math.sin(angle)];
      overlay.draw(SHAPES.glint, x, y, angle, size, size, palette.energy, 1);
    }
  }
}

/** A pool of the enemy's own light on the ground, for a look's `drawGround`. */
export const drawGroundGlow: EnemyPainter = (scene, { x, groundY, radius, colour }) => {
  const alpha = 0.4 + 0.3 * pulse(scene.beat);
  if (hasDecorations(scene))
    scene.batch.draw(SHAPES.glow, x, groundY + 6, 0, (radius * 3.4) / UNIT, 0.7, colour, alpha);
};
