import { Container, UniformGroup } from "pixi.js";
import type { Point, Rect } from "../../../shared/protocol/space.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { fraction, TURN } from "../fight/easing.ts";
import { flicker, turnOnBeat } from "../scenery/animations.ts";
import { bake, type BakedArt, type Region } from "../scenery/bake.ts";
import { sceneryPrograms, type SurfaceCode } from "../scenery/lighting.ts";
import type { SceneryArt } from "../scenery/painter.ts";
import { CLOTH, MIRROR_SQUASH, ON_QUAY } from "../scenery/scenery.ts";
import type { BakeContext } from "../scenery/bake-context.ts";
import { rippledSurface, stillSurface, Surface, type Ripple } from "../scenery/surfaces.ts";
import type { StageContext } from "../stage-context.ts";
import { BakeCache } from "./bake-cache.ts";
import { artOf, type ArenaLayout, type PropGroup, type TileLayer } from "./layout.ts";

const SWELL: Ripple = { sway: 3.5, growth: 0, wavelength: 34, wavesPerSecond: 0.5, alpha: 1, reach: Infinity };
const REFLECTION: Ripple = { ...ON_QUAY, alpha: 0.6, reach: 260 };
/** Props are painted in the tones of the quayside. */
const PROP_PARALLAX = 0.8;
/** The share of the camera's movement that a distant prop follows. */
const DISTANT_FOLLOW = 0.92;
/** The sun's reflection on the floor lies this far right of the camera, in px, under the sun itself. */
const SUN_PATH = 236;
/** How far the beat's wave runs from the middle of the floor before the next, in px. */
const WAVE_REACH = 900;
/** From the crest of that wave to its edge, in px. */
const WAVE_WIDTH = "111.0";

/**
 * Only bright paint is glossy, so the sun's path and the beat pick out puddles, brass and the grid. The wave goes by the
 * square of the distance, which spares each pixel a root.
 */
const FLOOR_LIGHT: SurfaceCode = {
  uniforms: "uniform vec4 uSun; uniform vec4 uWave; uniform float uDusk;",
  varyings: "varying vec4 vFrom; varying vec4 vWave; varying vec4 vLight;",
  corner: `
    vec2 edges = uWave.z + vec2(-${WAVE_WIDTH}, ${WAVE_WIDTH});
    edges *= abs(edges);
    float breadth = (edges.y - edges.x) * 0.5;
    vec2 fromMiddle = aPosition - uWave.xy;
    vFrom = vec4((aPosition - uSun.xy) * vec2(0.0021, 0.0011), fromMiddle * vec2(0.0016, 0.0023));
    vWave = vec4(fromMiddle / sqrt(breadth), edges.x / breadth + 1.0, uWave.w);
    vLight = vec4(uPulse * 0.4, uDusk, uSun.zw);`,
  pixel: `
    vec3 paint = texture2D(uTexture, uv).rgb;
    float sheen = max(0.0, 1.0 - dot(vFrom.xy, vFrom.xy));
    float wave = max(0.0, 1.0 - abs(dot(vWave.xy, vWave.xy) - vWave.z)) * vWave.w;
    float glint = (paint.r + paint.g) * (sheen * sheen * 1.25 + wave + vLight.x);
    float fire = max(0.0, mix(paint.r - 0.31, paint.g - 0.15, era)) * vLight.z;
    float dusk = 1.0 + vLight.y * (0.3 - min(1.0, dot(vFrom.zw, vFrom.zw)));
    vec3 lit = paint * (vLight.w + glint * (vec3(1.3, 0.95, 0.5) + vec3(-0.3, 0.45, 0.7) * era));
    gl_FragColor = vec4((lit + fire * vec3(2.6, 1.7 - 1.5 * era, 0.4 + 1.8 * era)) * shade * dusk, 1.0);`,
};

const overlaps = (a: Rect, b: Rect): boolean =>
  a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;

const boxOf = ({ left, right, top, bottom, at: { x, y } = { x: 0, y: 0 } }: Region): Rect => ({
  left: left + x,
  right: right + x,
  top: top + y,
  bottom: bottom + y,
});

interface ArenaMesh {
  readonly surface: Surface;
  /** The bounds of each of its copies. The mesh is drawn only while one of them is visible. */
  readonly boxes: readonly Rect[];
  readonly isCloth?: boolean;
  readonly shows?: (context: StageContext, intensity: number) => boolean;
  readonly animate?: (context: StageContext, intensity: number) => void;
}

/** The ground of the top view and the props round it, in world px. All copies of a piece are one mesh. */
export class ArenaGround extends Container {
  readonly baked = new BakeCache<SceneryArt, BakedArt>(
    (piece) => bake(piece, PROP_PARALLAX, 0, this.bakeContext),
    ({ source }) => source.destroy(),
  );
  private readonly light = new UniformGroup({
    /** The middle of the sun's reflection, how brightly the floor's inlay burns, and the floor's brightness. */
    uSun: { value: new Float32Array(4), type: "vec4<f32>" },
    /** The wave's centre, radius and strength. */
    uWave: { value: new Float32Array(4), type: "vec4<f32>" },
    uDusk: { value: 0, type: "f32" },
  });
  private meshes: ArenaMesh[] = [];
  private centre: Point = { x: 0, y: 0 };

  constructor(private readonly bakeContext: BakeContext) {
    super();
  }

  /** Builds the meshes of a layout, and frees every baked piece that is neither in it nor in `ahead`. */
  build(layout: ArenaLayout, ahead: readonly SceneryArt[]): void {
    const { centre, tileLayers: pavings, props } = layout;
    for (const { surface } of this.meshes) surface.destroy();
    this.baked.keepOnly([...artOf(layout), ...ahead]);
    this.centre = centre;
    this.meshes = [
      ...pavings.map((paving) => this.tileMesh(paving)),
      ...props.flatMap((each) => this.propMeshes(each)),
    ];
    this.addChild(...this.meshes.map(({ surface }) => surface));
  }

  /**
   * `climax`, from 0 to 1, makes the inlay burn. `intensity` lights flames and wheels, and `vignette` darkens the
   * floor's corners.
   */
  draw(context: StageContext, climax: number, intensity: number, vignette: number): void {
    const { camera, beats, pulse, options } = context;
    const share = fraction(beats);
    const strength = (1 - share) * (options.reducedFlash ? 0.3 : 1) * (1.3 + climax);
    this.light.uniforms.uSun.set([
      camera.x + SUN_PATH,
      camera.y - 380,
      climax * (0.8 + pulse * 0.7),
      0.92 - climax * 0.06,
    ]);
    this.light.uniforms.uWave.set([this.centre.x, this.centre.y, share * WAVE_REACH, strength]);
    this.light.uniforms.uDusk = vignette;
    this.light.update();
    for (const { surface, boxes, shows, animate, isCloth } of this.meshes) {
      surface.visible =
        (shows?.(context, intensity) ?? true) && boxes.some((box) => overlaps(box, context.visibleRect));
      if (!surface.visible) continue;
      surface.fit(context.density, !animate && !isCloth);
      surface.relight();
      animate?.(context, intensity);
    }
  }

  private tileMesh({ tile, parts, look }: TileLayer): ArenaMesh {
    const { lighting } = this.bakeContext;
    const baked = this.baked.get(tile);
    const floorPrograms = sceneryPrograms("floor", FLOOR_LIGHT);
    const surface = {
      floor: () => new Surface(baked, parts, floorPrograms, lighting, { light: this.light }),
      stone: () => stillSurface(baked, parts, lighting, "lit"),
      water: () => rippledSurface(baked, parts, lighting, SWELL),
    }[look]();
    surface.blendMode = "none";
    return { surface, boxes: parts.map(boxOf) };
  }

  private propMeshes({ piece, places, look, from = 0 }: PropGroup): ArenaMesh[] {
    const { lighting } = this.bakeContext;
    const baked = this.baked.get(piece);
    const cover = baked.painted();
    const rowY = places[0]?.y ?? 0;
    const copies = (parts: readonly Rect[]): Region[] =>
      places.flatMap(({ x, y }) => parts.map((part) => ({ ...part, at: { x, y: y - rowY } })));
    const { bounds } = baked;
    // A prop's bounds reach down as far as its reflection.
    const boxAt = (at: Point): Rect =>
      boxOf({ ...bounds, bottom: Math.max(bounds.bottom, -bounds.top * MIRROR_SQUASH), at });
    const boxes = places.map(boxAt);
    if (look === "flame" || look === "wheel")
      return places.map((place) => {
        const surface = stillSurface(baked, cover, lighting, "plain");
        surface.position.copyFrom(place);
        const animate = ({ beats }: StageContext, intensity: number): void => {
          const grown = clamp(intensity - from, 0, 1);
          surface.scale.set(1);
          (look === "flame" ? flicker : turnOnBeat)(surface, beats);
          surface.scale.set(surface.scale.x * grown, surface.scale.y * grown);
        };
        return { surface, animate, boxes: [boxAt(place)], shows: (_, intensity) => intensity > from + 0.05 };
      });

    const surface =
      look === "cloth"
        ? rippledSurface(baked, copies([baked.bounds]), lighting, CLOTH)
        : stillSurface(baked, copies(cover), lighting, "lit");
    surface.y = rowY;
    if (look === "distant") {
      const animate = ({ camera }: StageContext): void =>
        void (surface.x = (camera.x - this.centre.x) * DISTANT_FOLLOW);
      return [{ surface, animate, boxes: boxes.map((box) => ({ ...box, left: -Infinity, right: Infinity })) }];
    }
    if (look === "afloat")
      return [
        {
          surface,
          boxes,
          animate: ({ beats, frame }) =>
            void (surface.y = rowY + Math.sin((beats / frame.tempo.beatsPerBar) * TURN) * 2.5),
        },
      ];
    if (look !== "mirrored") return [{ surface, boxes, isCloth: look === "cloth" }];
    const reflection = rippledSurface(baked, copies(cover), lighting, REFLECTION);
    reflection.y = rowY;
    reflection.scale.y = -MIRROR_SQUASH;
    return [
      { surface: reflection, boxes, shows: ({ quality }) => quality.decorations },
      { surface, boxes },
    ];
  }
}
