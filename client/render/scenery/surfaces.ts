import { Geometry, Mesh, Shader, UniformGroup } from "pixi.js";
import { quadsOf, type BakedArt, type Quads, type Region } from "./bake.ts";
import { trianglesOf } from "./coverage.ts";
import { sceneryPrograms, type SceneryPrograms, type Lighting, type SurfaceCode } from "./lighting.ts";

/** Part of a baked piece, drawn in the era that the lighting gives each pixel. */
export class Surface extends Mesh<Geometry, Shader> {
  private readonly shaders: Record<keyof SceneryPrograms, Shader>;
  private readonly stillness: UniformGroup<{ uIsStill: { value: number; type: "f32" } }>;

  constructor(
    readonly baked: BakedArt,
    parts: readonly Region[],
    programs: SceneryPrograms,
    private readonly lighting: Lighting,
    own = {},
  ) {
    const stillness = new UniformGroup({ uIsStill: { value: 0, type: "f32" } });
    const resources = { uTexture: baked.source, lighting: lighting.group, stillness, ...own };
    const calm = new Shader({ glProgram: programs.calm, resources });
    const { places, uvs } = quadsOf(baked, parts);
    const attributes = { aPosition: [...places], aUV: [...uvs] };
    super({ geometry: new Geometry({ attributes, indexBuffer: trianglesOf(parts.length) }), shader: calm });
    this.stillness = stillness;
    this.shaders = { calm, flipping: new Shader({ glProgram: programs.flipping, resources }) };
  }

  /** Its shaders listen to the lighting and the texture, which would otherwise keep them for ever. */
  override destroy(): void {
    this.geometry.destroy(true);
    super.destroy();
    for (const shader of Object.values(this.shaders)) shader.destroy();
  }

  /** Replaces its quads. */
  reshape({ places, uvs }: Quads): void {
    const { geometry } = this;
    const quads = places.length / 8;
    geometry.getBuffer("aPosition").data = new Float32Array(places);
    geometry.getBuffer("aUV").data = new Float32Array(uvs);
    if (geometry.indexBuffer.data.length !== quads * 6) geometry.indexBuffer.data = new Uint32Array(trianglesOf(quads));
  }

  /**
   * `density` is the canvas's pixels in one of the surface's px. `isStill` is false for a surface that turns, scales or
   * moves by less than a pixel.
   */
  fit(density: number, isStill: boolean): void {
    this.baked.fit(density, isStill);
    const snaps = Number(this.baked.source.style.scaleMode === "nearest");
    if (snaps === this.stillness.uniforms.uIsStill) return;
    this.stillness.uniforms.uIsStill = snaps;
    this.stillness.update();
  }

  /** Call this in each frame, once the lighting is set. */
  relight(): void {
    this.shader = this.shaders[this.lighting.isFlipping ? "flipping" : "calm"];
  }
}

const STILL = {
  plain: { pixel: "vec4 paint = texture2D(uTexture, uv); gl_FragColor = vec4(paint.rgb * shade, paint.a);" },
  // Lamps, windows and signs are the only bright paint on a piece, so brightness alone tells what pulses on the beat.
  lit: {
    varyings: "varying float vPulse;",
    corner: "vPulse = uPulse;",
    pixel: `
      vec4 paint = texture2D(uTexture, uv);
      float lamp = clamp((max(paint.r, paint.g) - 0.76 * paint.a) * 6.0, 0.0, 1.0);
      gl_FragColor = vec4(paint.rgb * shade * (1.0 + lamp * vPulse), paint.a);`,
  },
};

/** `vWave` is the phases of two waves, how far they sway the texture, and the opacity. */
const RIPPLED: SurfaceCode = {
  uniforms: "uniform vec4 uRipple; uniform vec2 uFade;",
  varyings: "varying vec4 vWave;",
  corner: `
    float away = abs(aPosition.y);
    vec2 drift = fract(uSeconds * vec2(-uRipple.w, 0.3 - uRipple.w * 0.37));
    vWave = vec4(away * uRipple.z * vec2(1.0, 0.37) + drift, uRipple.x + away * uRipple.y, uFade.x - away * uFade.y);`,
  pixel: `
    vec2 swell = fract(vWave.xy) - 0.5;
    swell *= 4.0 - 8.0 * abs(swell);
    vec4 paint = texture2D(uTexture, vec2(uv.x + (swell.x + swell.y) * vWave.z, uv.y)) * max(0.0, vWave.w);
    gl_FragColor = vec4(paint.rgb * shade, paint.a);`,
};

/** A sideways wave that travels away from a piece's baseline: water, a reflection, or cloth in the wind. */
export interface Ripple {
  /** How far it sways at the baseline, in px, and how much more for each px away from there. */
  readonly sway: number;
  readonly growth: number;
  readonly wavelength: number;
  readonly wavesPerSecond: number;
  readonly alpha: number;
  /** How far from the baseline it has faded to nothing. */
  readonly reach: number;
}

export const stillSurface = (
  baked: BakedArt,
  parts: readonly Region[],
  lighting: Lighting,
  kind: keyof typeof STILL,
): Surface => new Surface(baked, parts, sceneryPrograms(kind, STILL[kind]), lighting);

export function rippledSurface(baked: BakedArt, parts: readonly Region[], lighting: Lighting, ripple: Ripple): Surface {
  const width = baked.bounds.right - baked.bounds.left;
  const { sway, growth, wavelength, wavesPerSecond, alpha, reach } = ripple;
  const wave = new UniformGroup({
    uRipple: { value: [sway / width, growth / width, 1 / wavelength, wavesPerSecond], type: "vec4<f32>" },
    uFade: { value: [alpha, alpha / reach], type: "vec2<f32>" },
  });
  return new Surface(baked, parts, sceneryPrograms("rippled", RIPPLED), lighting, { wave });
}
