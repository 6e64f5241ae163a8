import { UniformGroup } from "pixi.js";
import { bake } from "./bake.ts";
import { sceneryPrograms, type SurfaceCode } from "./lighting.ts";
import {
  BACKDROP_WIDTH,
  baselineAt,
  HORIZON_Y,
  OVERLAP,
  QUAY_BACK,
  QUAY_FRONT,
  QUAY_WALL_HEIGHT,
  SUN,
} from "./perspective.ts";
import { PAVING, PAVING_DEPTH, PAVING_LENGTH, PAVING_WALL } from "./art/paving.ts";
import type { BakeContext } from "./scenery.ts";
import { Surface } from "./surfaces.ts";

const float = (value: number): string => value.toFixed(5);
const TOP_SHARE = PAVING_DEPTH / (PAVING_DEPTH + PAVING_WALL);

/** Every row of the ground has its own parallax, so that the joints run to the horizon and swing as the camera passes. */
const GROUND: SurfaceCode = {
  uniforms: "uniform vec4 uQuay;",
  varyings: "varying vec4 vPlace; varying vec4 vQuay; varying float vGloss;",
  corner: `
    float wall = (aPosition.y - ${float(baselineAt(QUAY_FRONT))}) * ${float((1 - TOP_SHARE) / QUAY_WALL_HEIGHT)};
    vPlace = vec4(aPosition.x, 1.0 - aPosition.y / ${float(HORIZON_Y)}, wall, (aPosition.x - ${float(SUN.x)}) / 240.0);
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
};

/** How far the beat's wave runs along the ground, to each side of the camera, before the next. */
const WAVE_REACH = 620;

/** The ground that the fight stands on. */
export class Quay {
  readonly surface: Surface;
  /** The camera's place along the paving, the gate's distance from it, and the wave's distance and strength. */
  private readonly state = new UniformGroup({ uQuay: { value: new Float32Array(4), type: "vec4<f32>" } });

  constructor({ lighting, sharpness }: BakeContext) {
    const baked = bake(PAVING, 1, 0, Math.ceil(sharpness));
    baked.source.style.addressModeU = "repeat";
    const [top, bottom] = [baselineAt(QUAY_BACK), baselineAt(QUAY_FRONT) + QUAY_WALL_HEIGHT + OVERLAP];
    const quad = { left: -BACKDROP_WIDTH / 2, right: BACKDROP_WIDTH / 2, top, bottom };
    const programs = sceneryPrograms("quay", GROUND);
    this.surface = new Surface(baked, [quad], programs, lighting, { state: this.state });
    this.surface.blendMode = "none";
  }

  /** Positions are in scenery px. `beatShare` runs from 0 on a beat to 1 at the next. */
  place(cameraX: number, gateX: number, beatShare: number, strength: number): void {
    this.state.uniforms.uQuay.set([
      cameraX % PAVING_LENGTH,
      gateX - cameraX,
      beatShare * WAVE_REACH,
      (1 - beatShare) * strength * 1.6,
    ]);
    this.state.update();
    this.surface.relight();
  }
}
