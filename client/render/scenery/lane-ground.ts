import { Container, UniformGroup } from "pixi.js";
import { fraction } from "../fight/easing.ts";
import { box } from "../paths.ts";
import type { LaneLook } from "../setting-look.ts";
import type { BakeContext } from "./bake-context.ts";
import { sceneryPrograms, type SurfaceCode } from "./lighting.ts";
import type { SceneryArt } from "./painter.ts";
import {
  BACKDROP_WIDTH,
  baselineAt,
  groundStretch,
  HORIZON_Y,
  OVERLAP,
  PAVING_DEPTH,
  PAVING_LENGTH,
  PAVING_WALL,
  QUAY_BACK,
  QUAY_FRONT,
  QUAY_WALL_HEIGHT,
  TILT_MARGIN,
} from "./perspective.ts";
import type { SceneryCamera } from "./scenery.ts";
import { Surface } from "./surfaces.ts";

/** Two stretches, one above the other: the open lane and the boss's court. */
const pavingOf = (look: LaneLook): SceneryArt => ({
  width: PAVING_LENGTH,
  height: 0,
  below: (PAVING_DEPTH + PAVING_WALL) * 2,
  paint(painter) {
    const stretch = box(-PAVING_LENGTH / 2 - 1, 0, PAVING_LENGTH + 2, PAVING_DEPTH + PAVING_WALL);
    for (const isCourt of [false, true])
      painter.at(0, isCourt ? PAVING_DEPTH + PAVING_WALL : 0, () =>
        painter.within(stretch, () => look.ground(painter, isCourt)),
      );
  },
});

const float = (value: number): string => value.toFixed(5);
const TOP_SHARE = PAVING_DEPTH / (PAVING_DEPTH + PAVING_WALL);

/** Every row of the ground has its own parallax, so that the joints run to the horizon and swing as the camera passes. */
const groundCode = (sheenX: number): SurfaceCode => ({
  uniforms: "uniform vec4 uQuay;",
  varyings: "varying vec4 vPlace; varying vec4 vQuay; varying float vGloss;",
  corner: `
    float wall = (aPosition.y - ${float(baselineAt(QUAY_FRONT))}) * ${float((1 - TOP_SHARE) / QUAY_WALL_HEIGHT)};
    vPlace = vec4(aPosition.x, 1.0 - aPosition.y / ${float(HORIZON_Y)}, wall, (aPosition.x - (${float(sheenX)})) / 240.0);
    vQuay = uQuay;
    vGloss = uPulse * 0.5;`,
  pixel: `
    float nearness = 1.0 / min(vPlace.y, ${float(QUAY_FRONT)});
    float aside = vPlace.x * nearness;
    float across = (${float(1 / QUAY_BACK)} - nearness) * ${float(TOP_SHARE / (1 / QUAY_BACK - 1 / QUAY_FRONT))};
    float row = clamp(across + max(0.0, vPlace.z), 0.006, 0.994) + era * 2.0 + step(vQuay.y, aside);
    vec3 paint = texture2D(uTexture, vec2(aside + vQuay.x, row) * vec2(${1 / PAVING_LENGTH}, 0.25)).rgb;
    float sheen = max(0.0, 1.0 - abs(vPlace.w));
    float wave = max(0.0, 1.0 - abs(abs(aside) - vQuay.z) * 0.0125) * vQuay.w;
    gl_FragColor = vec4(paint * shade * (1.0 + (paint.r + paint.g) * (sheen * sheen * 1.5 + wave + vGloss)), 1.0);`,
});

/** How far the beat's wave runs along the ground, to each side of the camera, before the next. */
const WAVE_REACH = 620;

/** The ground that the fight stands on. */
export class LaneGround extends Container {
  private readonly surface: Surface;
  /** The camera's place along the paving, the gate's distance from it, and the wave's distance and strength. */
  private readonly state = new UniformGroup({ uQuay: { value: new Float32Array(4), type: "vec4<f32>" } });

  constructor(look: LaneLook, bakeContext: BakeContext) {
    super({ y: HORIZON_Y, pivot: { x: 0, y: HORIZON_Y } });
    const baked = bakeContext.bake(pavingOf(look), 1, 0, Math.ceil(bakeContext.sharpness));
    baked.source.style.addressModeU = "repeat";
    const [top, bottom] = [baselineAt(QUAY_BACK), baselineAt(QUAY_FRONT) + QUAY_WALL_HEIGHT + OVERLAP];
    const reach = BACKDROP_WIDTH / 2 + TILT_MARGIN;
    const programs = sceneryPrograms("ground", groundCode(look.sheenX));
    const quad = { left: -reach, right: reach, top, bottom };
    this.surface = this.addChild(new Surface(baked, [quad], programs, bakeContext.lighting, { state: this.state }));
    this.surface.blendMode = "none";
  }

  /** `gateX` is in world px. */
  place({ context, cameraX, rise, worldScale }: SceneryCamera, gateX: number): void {
    const beatShare = fraction(context.beats);
    this.scale.y = groundStretch(rise * worldScale);
    this.state.uniforms.uQuay.set([
      (cameraX * worldScale) % PAVING_LENGTH,
      (gateX - cameraX) * worldScale,
      beatShare * WAVE_REACH,
      (1 - beatShare) * (context.options.reducedFlash ? 0.3 : 1) * 1.6,
    ]);
    this.state.update();
    this.surface.relight();
  }
}
