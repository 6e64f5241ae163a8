import { Mesh, Shader, type Geometry, type GlProgram, UniformGroup } from "pixi.js";
import type { Rect } from "../../../shared/protocol/view.ts";
import { quadsOf, type Baked } from "./bake.ts";
import { cityProgram, type Lighting } from "./lighting.ts";

export type Surface = Mesh<Geometry, Shader>;

/** Lamps, windows and signs are the only bright paint on a piece, so brightness alone tells what keeps the beat. */
const PULSE = `
  float lamp = clamp((max(paint.r, max(paint.g, paint.b)) - 0.76 * paint.a) * 6.0, 0.0, 1.0);
  gl_FragColor = vec4(paint.rgb * shade * (1.0 + lamp * uPulse), paint.a);`;
const SAMPLE = "vec4 paint = texture2D(uTexture, vec2(vUV.x, (vUV.y + era) * 0.5));";

const PROGRAMS = {
  plain: (): GlProgram => cityProgram("plain", "", `${SAMPLE} gl_FragColor = vec4(paint.rgb * shade, paint.a);`),
  lit: (): GlProgram => cityProgram("lit", "", SAMPLE + PULSE),
};

const rippledProgram = (): GlProgram =>
  cityProgram(
    "rippled",
    "uniform vec4 uRipple; uniform vec2 uFade;",
    `float away = abs(vLocal.y);
     float turn = away * uRipple.z - uSeconds * uRipple.w;
     vec2 swell = abs(fract(vec2(turn, turn * 0.37 + uSeconds * 0.3)) * 2.0 - 1.0);
     swell = swell * swell * (3.0 - 2.0 * swell);
     float u = vUV.x + (swell.x + swell.y - 1.0) * (uRipple.x + away * uRipple.y);
     vec4 paint = texture2D(uTexture, vec2(u, (vUV.y + era) * 0.5)) * max(0.0, uFade.x - away * uFade.y);
     gl_FragColor = vec4(paint.rgb * shade, paint.a);`,
  );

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

export function surfaceOf(
  { source }: Baked,
  geometry: Geometry,
  glProgram: GlProgram,
  groups: Record<string, UniformGroup>,
): Surface {
  return new Mesh({ geometry, shader: new Shader({ glProgram, resources: { uTexture: source, ...groups } }) });
}

export const stillSurface = (baked: Baked, lighting: Lighting, kind: keyof typeof PROGRAMS): Surface =>
  surfaceOf(baked, quadsOf(baked, baked.painted()), PROGRAMS[kind](), { lighting });

export function rippledSurface(baked: Baked, lighting: Lighting, part: Rect, ripple: Ripple): Surface {
  const width = baked.bounds.right - baked.bounds.left;
  const { sway, growth, wavelength, wavesPerSecond, alpha, reach } = ripple;
  const wave = new UniformGroup({
    uRipple: { value: [sway / width, growth / width, 1 / wavelength, wavesPerSecond], type: "vec4<f32>" },
    uFade: { value: [alpha, alpha / reach], type: "vec2<f32>" },
  });
  return surfaceOf(baked, quadsOf(baked, [part]), rippledProgram(), { lighting, wave });
}
