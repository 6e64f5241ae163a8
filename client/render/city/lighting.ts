import { GlProgram, UniformGroup } from "pixi.js";

/** What every surface of the city is lit by in one frame. */
export const createLighting = () =>
  new UniformGroup({
    /** 0 in the Past and 1 in the Future. While a ring spreads, it is the era inside the ring. */
    uEra: { value: 0, type: "f32" },
    /** The ring's centre and radius in view px, and its brightness. A negative radius means no ring. */
    uRing: { value: new Float32Array([0, 0, -1, 0]), type: "vec4<f32>" },
    /** How much brighter than painted the lights are: above 0 on the beat and below it between beats. */
    uPulse: { value: 0, type: "f32" },
    uSeconds: { value: 0, type: "f32" },
    /** Multiplies every colour. */
    uShade: { value: new Float32Array([1, 1, 1]), type: "vec3<f32>" },
  });

export type Lighting = ReturnType<typeof createLighting>;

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

/** Each pixel picks its own era, so a flip draws the city once, like any other frame. */
const FRAGMENT_HEAD = `
uniform sampler2D uTexture;
uniform float uEra;
uniform vec4 uRing;
uniform float uPulse;
uniform float uSeconds;
uniform vec3 uShade;
varying vec2 vUV;
varying vec2 vLocal;
varying vec2 vView;

void main() {
  float era = uEra;
  vec3 shade = uShade;
  if (uRing.z >= 0.0) {
    float inside = uRing.z - distance(vView, uRing.xy);
    float wake = max(0.0, 1.0 - abs(inside) / 150.0);
    era = inside < 0.0 ? 1.0 - era : era;
    shade *= 1.0 + wake * wake * uRing.w * (inside < 0.0 ? -0.55 : 1.3);
  }`;

/** `body` is GLSL that sets gl_FragColor from `era` and `shade`. */
export const cityProgram = (name: string, uniforms: string, body: string): GlProgram =>
  GlProgram.from({
    name,
    vertex: VERTEX,
    fragment: `${uniforms}${FRAGMENT_HEAD}${body}}`,
    preferredFragmentPrecision: "highp",
  });
