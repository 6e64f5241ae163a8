import { Mesh, Shader, UniformGroup, type Geometry } from "pixi.js";
import { quadsOf, type Baked, type Part } from "./bake.ts";
import { cityPrograms, type CityPrograms, type Lighting } from "./lighting.ts";

/** Part of a baked piece, drawn in the era that the lighting gives each pixel. */
export class Surface extends Mesh<Geometry, Shader> {
  private readonly shaders: Record<keyof CityPrograms, Shader>;

  constructor(
    baked: Baked,
    parts: readonly Part[],
    programs: CityPrograms,
    private readonly lighting: Lighting,
    own = {},
  ) {
    const resources = { uTexture: baked.source, lighting: lighting.group, ...own };
    const calm = new Shader({ glProgram: programs.calm, resources });
    super({ geometry: quadsOf(baked, parts), shader: calm });
    this.shaders = { calm, flipping: new Shader({ glProgram: programs.flipping, resources }) };
  }

  /** Its shaders listen to the lighting and the texture, which would otherwise keep them for ever. */
  override destroy(): void {
    super.destroy();
    for (const shader of Object.values(this.shaders)) shader.destroy();
  }

  /** Each frame, once the lighting is set. */
  relight(): void {
    this.shader = this.shaders[this.lighting.isFlipping ? "flipping" : "calm"];
  }
}

const SAMPLE = "vec4 paint = texture2D(uTexture, vec2(vUV.x, (vUV.y + era) * 0.5));";

const STILL = {
  plain: `${SAMPLE} gl_FragColor = vec4(paint.rgb * shade, paint.a);`,
  // Lamps, windows and signs are the only bright paint on a piece, so brightness alone tells what keeps the beat.
  lit: `${SAMPLE}
    float lamp = clamp((max(paint.r, paint.g) - 0.76 * paint.a) * 6.0, 0.0, 1.0);
    gl_FragColor = vec4(paint.rgb * shade * (1.0 + lamp * uPulse), paint.a);`,
};

const RIPPLED = `
  float away = abs(vLocal.y);
  float turn = away * uRipple.z - uSeconds * uRipple.w;
  vec2 swell = abs(fract(vec2(turn, turn * 0.37 + uSeconds * 0.3)) * 2.0 - 1.0);
  swell = swell * swell * (3.0 - 2.0 * swell);
  float u = vUV.x + (swell.x + swell.y - 1.0) * (uRipple.x + away * uRipple.y);
  vec4 paint = texture2D(uTexture, vec2(u, (vUV.y + era) * 0.5)) * max(0.0, uFade.x - away * uFade.y);
  gl_FragColor = vec4(paint.rgb * shade, paint.a);`;

/** A sideways wave that travels away from a piece's baseline: water, a reflection, or cloth in the wind. */
export interface Ripple {
  /** In px at the baseline, and the px that it gains with each px from there. */
  readonly sway: number;
  readonly growth: number;
  readonly wavelength: number;
  readonly wavesPerSecond: number;
  readonly alpha: number;
  /** How far from the baseline it has faded to nothing. */
  readonly reach: number;
}

export const stillSurface = (
  baked: Baked,
  parts: readonly Part[],
  lighting: Lighting,
  kind: keyof typeof STILL,
): Surface => new Surface(baked, parts, cityPrograms(kind, "", STILL[kind]), lighting);

export function rippledSurface(baked: Baked, parts: readonly Part[], lighting: Lighting, ripple: Ripple): Surface {
  const width = baked.bounds.right - baked.bounds.left;
  const { sway, growth, wavelength, wavesPerSecond, alpha, reach } = ripple;
  const wave = new UniformGroup({
    uRipple: { value: [sway / width, growth / width, 1 / wavelength, wavesPerSecond], type: "vec4<f32>" },
    uFade: { value: [alpha, alpha / reach], type: "vec2<f32>" },
  });
  return new Surface(
    baked,
    parts,
    cityPrograms("rippled", "uniform vec4 uRipple; uniform vec2 uFade;", RIPPLED),
    lighting,
    { wave },
  );
}
