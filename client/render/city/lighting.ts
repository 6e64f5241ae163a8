import { GlProgram, UniformGroup } from "pixi.js";

/** What every surface of the city is lit by in one frame. */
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
    /** Multiplies every colour. */
    uShade: { value: new Float32Array([1, 1, 1]), type: "vec3<f32>" },
  });
}

const VERTEX = `
attribute vec2 aPosition;
attribute vec2 aUV;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
varying vec2 vUV;
varying vec2 vLocal;
varying vec2 vView;

void main() {
  vec3 view = uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0);
  gl_Position = vec4((uProjectionMatrix * view).xy, 0.0, 1.0);
  vUV = aUV;
  vLocal = aPosition;
  vView = view.xy;
}`;

const DECLARATIONS = `
uniform sampler2D uTexture;
uniform float uEra;
uniform vec4 uRing;
uniform float uPulse;
uniform float uSeconds;
uniform vec3 uShade;
varying vec2 vUV;
varying vec2 vLocal;
varying vec2 vView;`;

const CALM = "float era = uEra; vec3 shade = uShade;";

/** Each pixel picks its own era, so a flip draws the city once, like any other frame. */
const FLIPPING = `
  float inside = uRing.z - distance(vView, uRing.xy);
  float outside = step(inside, 0.0);
  float wake = max(0.0, 1.0 - abs(inside) * 0.007);
  float era = abs(uEra - outside);
  vec3 shade = uShade * (1.0 + wake * wake * uRing.w * (1.1 - outside * 1.6));`;

/** Two programs rather than one with a branch, because a software renderer runs both sides of a branch. */
export interface CityPrograms {
  readonly calm: GlProgram;
  readonly flipping: GlProgram;
}

/** `body` is GLSL that sets gl_FragColor from `era` and `shade`. */
export function cityPrograms(name: string, uniforms: string, body: string): CityPrograms {
  const program = (light: string): GlProgram =>
    GlProgram.from({
      name,
      vertex: VERTEX,
      fragment: `${DECLARATIONS}\n${uniforms}\nvoid main() {\n${light}\n${body}\n}`,
      preferredFragmentPrecision: "highp",
    });
  return { calm: program(CALM), flipping: program(FLIPPING) };
}
