import { Container, type Renderer } from "pixi.js";
import type { Phase } from "../../../shared/protocol/names.ts";
import { approach, type StageContext } from "../stage-context.ts";
import { SpriteSheet } from "../sprite-sheet.ts";
import { FlipRing } from "./flip-ring.ts";
import { FlipWave } from "./flip-wave.ts";
import { SCENERY_SPRITES, type ScenerySprites } from "./sprites.ts";
import { BakeContext } from "./bake-context.ts";
import type { Tones } from "./tones.ts";
import { TimeAnchor } from "./time-anchor.ts";

/** Factors on the light. */
export type Tint = readonly [red: number, green: number, blue: number];

/** What a climax does to each era's light. */
export type ClimaxShade = Readonly<Record<Phase, Tint>>;

const CLIMAX_SHADE: ClimaxShade = { past: [0.82, 0.71, 0.72], future: [1.04, 0.8, 0.96] };
const DEFEAT_BRIGHTNESS = 0.45;
/** The radius of a ring that has passed every pixel. */
const EVERYWHERE = 100_000;

/** What every environment has: the era's light, the time anchor, and the ring that a flip spreads. */
export class Atmosphere extends Container {
  readonly bakeContext: BakeContext;
  readonly sprites: ScenerySprites;
  readonly anchor: TimeAnchor;
  readonly flip = new FlipWave();
  /** Rises from 0 to 1 as a climax begins. */
  climax = 0;
  private readonly ring = new FlipRing();
  private brightness = 1;
  /** The tint in use, which eases toward the one that is asked for. */
  private currentTint = [1, 1, 1];
  private hasDrawn = false;

  constructor(
    renderer: Renderer,
    sharpness: number,
    tones: Tones,
    private readonly climaxShade = CLIMAX_SHADE,
  ) {
    super();
    this.bakeContext = new BakeContext(renderer, sharpness, tones);
    this.sprites = new SpriteSheet(SCENERY_SPRITES, Math.ceil(sharpness));
    this.anchor = new TimeAnchor(this.sprites);
    this.addChild(this.ring.mesh);
  }

  /** Frees the textures of all that it has lit. */
  override destroy(): void {
    super.destroy({ children: true });
    this.anchor.destroy({ children: true });
    this.bakeContext.destroy();
    this.sprites.source.destroy();
  }

  /** Call this before drawing anything that it lights. */
  draw(context: StageContext, world: Container, isClimax: boolean, tint: Tint = [1, 1, 1]): void {
    const { frame, camera, pulse, options, localMs, elapsedMs } = context;
    const { phase, outcome } = frame.view;
    const { flip, bakeContext } = this;
    const { lighting } = bakeContext;
    const { uniforms } = lighting.group;
    flip.update(frame, camera, context.rise);
    const { x, y } = world.toGlobal(flip);
    this.climax = approach(this.climax, isClimax && outcome !== "won" ? 1 : 0, elapsedMs, 700);
    this.brightness = approach(this.brightness, outcome === "lost" ? DEFEAT_BRIGHTNESS : 1, elapsedMs, 500);
    this.currentTint = tint.map((target, index) => approach(this.currentTint[index] ?? target, target, elapsedMs, 250));
    uniforms.uPixels = bakeContext.renderer.resolution;
    uniforms.uEra = phase === "past" ? 0 : 1;
    uniforms.uRing.set([
      x,
      y,
      flip.progress < 1 ? flip.radius * world.scale.x : EVERYWHERE,
      options.reducedFlash ? 0 : 1 - flip.progress ** 3,
    ]);
    // The first frame is drawn as a flip is, so that no fight stalls while those shaders compile.
    lighting.isFlipping = flip.progress < 1 || !this.hasDrawn;
    this.hasDrawn = true;
    uniforms.uPulse = pulse * 0.5 - 0.14;
    // The time wraps, because a float on the GPU loses the fraction of a large number.
    uniforms.uSeconds = (localMs / 1000) % 1000;
    uniforms.uShade.set(
      this.climaxShade[phase].map(
        (channel, index) => (1 + (channel - 1) * this.climax) * this.brightness * (this.currentTint[index] ?? 1),
      ),
    );
    lighting.group.update();
    this.anchor.draw(context);
    this.ring.draw(context, flip);
    this.ring.mesh.visible = lighting.isFlipping;
  }
}
