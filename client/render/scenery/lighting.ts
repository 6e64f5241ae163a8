import { GlProgram, UniformGroup } from "pixi.js";

/** The uniforms that light all scenery in one frame. */
export class Lighting {
  isFlipping = false;
  readonly group = new UniformGroup({
    /** 0 in the Past and 1 in the Future. While a ring spreads, it is the era inside the ring. */
    uEra: { value: 0, type: "f32" },
    /** The ring's centre and radius in view px, and its brightness. */
    uRing: { value: new Float32Array(4), type: "vec4<f32>" },
    /** How much brighter than painted the lights are: above 0 on the beat and below it between beats. */
    uPulse: { value: 0, type: "f32" },
    uSeconds: { value: 0, type: "f32" },
    /** The canvas's pixels in one view px. */
    uPixels: { value: 1, type: "f32" },
    /** Multiplies every colour. */
    uShade: { value: new Float32Array([1, 1, 1]), type: "vec3<f32>" },
  });
}

const UNIFORMS = `
attribute vec2 aPosition;
attribute vec2 aUV;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
uniform float uEra;
uniform vec4 uRing;
uniform float uPulse;
uniform float uSeconds;
uniform float uPixels;
uniform vec3 uShade;
uniform float uIsStill;`;

const VARYINGS = "varying vec2 vUV; varying vec3 vShade; varying float vEra; varying vec4 vRing;";

/** A still surface moves by whole pixels, so that each pixel keeps its texel and nothing shimmers. */
const PLACE = `
  mat3 place = uWorldTransformMatrix * uTransformMatrix;
  vec2 origin = place[2].xy * uPixels;
  vec2 view = (place * vec3(aPosition, 1.0)).xy + (floor(origin + 0.5) - origin) * uIsStill / uPixels;
  gl_Position = vec4((uProjectionMatrix * vec3(view, 1.0)).xy, 0.0, 1.0);
  vUV = vec2(aUV.x, (aUV.y + uEra) * 0.5);
  vShade = uShade;
  vEra = uEra;
  vRing = vec4(vec3(view - uRing.xy, uRing.z) * 0.007, uRing.w);`;

const CALM = "float era = vEra; vec2 uv = vUV; vec3 shade = vShade;";

/** Each pixel picks its own era, so a flip draws the scenery only once, like any other frame. */
const FLIPPING = `
  float inside = vRing.z - length(vRing.xy);
  float outside = step(inside, 0.0);
  float wake = max(0.0, 1.0 - abs(inside));
  float era = abs(vEra - outside);
  vec2 uv = vec2(vUV.x, vUV.y + (era - vEra) * 0.5);
  vec3 shade = vShade * (1.0 + wake * wake * vRing.w * (1.1 - outside * 1.6));`;

/** There are two programs and not one with a branch, because a software renderer runs both sides of a branch. */
export interface SceneryPrograms {
  readonly calm: GlProgram;
  readonly flipping: GlProgram;
}

/**
 * A surface's own GLSL. Only `corner` can read uniforms, and it passes on whatever is linear across a quad in varyings:
 * in software, reading one number from a uniform costs a pixel as much as eight multiplications.
 */
export interface SurfaceCode {
  readonly uniforms?: string;
  readonly varyings?: string;
  readonly corner?: string;
  /** Sets gl_FragColor from `era`, `shade` and `uv`, which is already in that era's half of the texture. */
  readonly pixel: string;
}

export function sceneryPrograms(
  name: string,
  { uniforms = "", varyings = "", corner = "", pixel }: SurfaceCode,
): SceneryPrograms {
  const program = (light: string): GlProgram =>
    GlProgram.from({
      name,
      vertex: [UNIFORMS, uniforms, VARYINGS, varyings, "void main() {", PLACE, corner, "}"].join("\n"),
      fragment: ["uniform sampler2D uTexture;", VARYINGS, varyings, "void main() {", light, pixel, "}"].join("\n"),
      preferredFragmentPrecision: "highp",
    });
  return { calm: program(CALM), flipping: program(FLIPPING) };
}
