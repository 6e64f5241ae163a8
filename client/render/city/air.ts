import { Container, type Renderer } from "pixi.js";
import { approach, type Moment } from "../moment.ts";
import { StampSheet } from "../stamps.ts";
import { FlipRing } from "./flip-ring.ts";
import { Flip } from "./flip.ts";
import { Lighting } from "./lighting.ts";
import { MARKS, type Marks } from "./marks.ts";
import type { Studio } from "./scenery.ts";
import { TimeAnchor } from "./time-anchor.ts";

/** Factors on the light. */
export type Tint = readonly [red: number, green: number, blue: number];

/** What a climax does to the red, green and blue of each era's light. */
const CLIMAX_SHADE = { past: [0.82, 0.71, 0.72], future: [1.04, 0.8, 0.96] };
const DEFEAT_BRIGHTNESS = 0.45;
/** The radius of a ring that has passed every pixel. */
const EVERYWHERE = 100_000;

/** What every place in the city has: the era's light, the time anchor, and the ring that a flip spreads. */
export class Air extends Container {
  readonly studio: Studio;
  readonly marks: Marks;
  readonly anchor: TimeAnchor;
  readonly flip = new Flip();
  /** From 0 to 1, as a climax sets in. */
  climax = 0;
  private readonly ring = new FlipRing();
  private brightness = 1;
  /** The tint, as far as it has set in. */
  private cast = [1, 1, 1];
  private hasDrawn = false;

  constructor(renderer: Renderer, sharpness: number) {
    super();
    this.studio = { renderer, lighting: new Lighting(), sharpness };
    this.marks = new StampSheet(MARKS, Math.ceil(sharpness));
    this.anchor = new TimeAnchor(this.marks);
    this.addChild(this.ring.mesh);
  }

  /** Before anything that it lights. */
  draw(moment: Moment, world: Container, isClimax: boolean, tint: Tint = [1, 1, 1]): void {
    const { frame, camera, pulse, options, localMs, elapsedMs } = moment;
    const { phase, outcome } = frame.view;
    const { flip, studio } = this;
    const { lighting } = studio;
    const { uniforms } = lighting.group;
    flip.update(frame, camera);
    const { x, y } = world.toGlobal(flip);
    this.climax = approach(this.climax, isClimax && outcome !== "won" ? 1 : 0, elapsedMs, 700);
    this.brightness = approach(this.brightness, outcome === "lost" ? DEFEAT_BRIGHTNESS : 1, elapsedMs, 500);
    this.cast = tint.map((target, index) => approach(this.cast[index] ?? target, target, elapsedMs, 250));
    uniforms.uPixels = studio.renderer.resolution;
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
    // Wrapped, because a float on the GPU loses the fraction of a large time.
    uniforms.uSeconds = (localMs / 1000) % 1000;
    uniforms.uShade.set(
      CLIMAX_SHADE[phase].map(
        (channel, index) => (1 + (channel - 1) * this.climax) * this.brightness * (this.cast[index] ?? 1),
      ),
    );
    lighting.group.update();
    this.anchor.draw(moment);
    this.ring.draw(moment, flip);
    this.ring.mesh.visible = lighting.isFlipping;
  }
}
