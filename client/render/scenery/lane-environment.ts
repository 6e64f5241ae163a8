import { Container, type Renderer } from "pixi.js";
import type { Frame } from "../../frame.ts";
import { enemyInfo } from "../enemy-info.ts";
import type { Environment } from "../environment.ts";
import { DISTANT_SETBACK } from "../fight/enemies/distance.ts";
import { landmarksOf, placesOf } from "../level-info.ts";
import type { LaneLandmarks, LaneLook } from "../setting-look.ts";
import type { StageContext } from "../stage-context.ts";
import { statue } from "./art/statue.ts";
import { PIT_WALL, PLAIN_TERRAIN } from "./art/terrain.ts";
import { Atmosphere } from "./atmosphere.ts";
import { Gate } from "./gate.ts";
import { LaneGround } from "./lane-ground.ts";
import { LaneTerrain } from "./lane-terrain.ts";
import { Layers } from "./layers.ts";
import { worldScaleOf } from "./perspective.ts";
import { PieceLayer } from "./piece-batch.ts";
import { Pits } from "./pits.ts";
import type { Placement } from "./placement.ts";
import { Scenery, type SceneryCamera } from "./scenery.ts";

/** How far outside the lane's ends their markers stand, in px. */
const BOUNDARY_GAP = 44;

/** A statue for each boss that sleeps among the scenery. */
function statuesOf(frame: Frame): Placement[] {
  const worldScale = worldScaleOf(frame.rules);
  return placesOf(frame).sleepers.flatMap(({ kind, x, z }) => {
    const info = enemyInfo(frame, kind);
    if (!info.look.sleepsInScenery) return [];
    const shows = ({ frame: { view } }: StageContext): boolean =>
      view.enemies.some((enemy) => enemy.state === "dormant" && enemy.kind === kind && Math.abs(enemy.x - x) < 1);
    return {
      piece: statue(info, worldScale),
      parallax: 1,
      x,
      z,
      lift: DISTANT_SETBACK * worldScale,
      look: "flat",
      shows,
    };
  });
}

/** The environment of the side view: one setting, laid out for one level. */
export class LaneEnvironment implements Environment {
  /** A waking boss stands between this and `ground`. */
  readonly backdrop = new Container();
  readonly ground = new Container();
  readonly foreground = new Container();
  readonly overlay: Container;
  readonly anchor: Container;
  readonly signs = new Container();
  /** These are in scenery px, and go with the camera. `far` alone stays level when the world tilts. */
  private readonly spaces = {
    far: new Container(),
    near: new Container(),
    lane: new Container(),
    front: new Container(),
  };
  private readonly atmosphere: Atmosphere;
  private readonly landmarks: LaneLandmarks;
  private readonly layers: readonly Layers[];
  private readonly paving: LaneGround;
  private readonly pits: Pits;
  private readonly terrain: LaneTerrain;
  private readonly pieces: { readonly behind: PieceLayer; readonly inFront: PieceLayer };
  private readonly gate: Gate;
  private readonly gateFrame: Scenery;
  private readonly boundaries: readonly [Scenery, Scenery];

  constructor(
    private readonly look: LaneLook,
    renderer: Renderer,
    frame: Frame,
    sharpness: number,
  ) {
    const atmosphere =
      (this.overlay =
      this.atmosphere =
        new Atmosphere(renderer, sharpness, look.tones, look.climaxShade));
    const { bakeContext, sprites } = atmosphere;
    const landmarks = (this.landmarks = landmarksOf(frame));
    const isTilted = look.tilt !== undefined;
    const art = { ...PLAIN_TERRAIN, ...look.terrain };
    const { far, near, lane, front } = this.spaces;
    const boundary = (): Scenery => new Scenery({ piece: look.boundary, parallax: 1, x: 0 }, bakeContext, isTilted);
    this.anchor = atmosphere.anchor;
    this.terrain = new LaneTerrain(art);
    this.paving = near.addChild(new LaneGround(look, bakeContext));
    this.pieces = { behind: new PieceLayer(bakeContext, isTilted), inFront: new PieceLayer(bakeContext, isTilted) };
    this.gateFrame = new Scenery({ piece: look.gate, parallax: 1, x: 0, look: "hanging" }, bakeContext, isTilted);
    this.boundaries = [lane.addChild(boundary()), lane.addChild(boundary())];
    this.gate = lane.addChild(new Gate(this.gateFrame, sprites));
    this.layers = [
      far.addChild(new Layers(look.backdrop(landmarks), atmosphere)),
      near.addChild(new Layers([...look.props(landmarks), ...statuesOf(frame)], atmosphere, isTilted)),
      lane.addChild(new Layers([{ particles: look.weather }], atmosphere)),
      front.addChild(new Layers(look.foreground(landmarks), atmosphere, isTilted)),
    ];
    this.pits = near.addChild(new Pits({ inside: art.pit, wall: PIT_WALL }, bakeContext));
    this.backdrop.addChild(far, near);
    this.ground.addChild(this.pieces.behind, lane);
    this.foreground.addChild(this.pieces.inFront, front);
  }

  bakeAhead({ frame, density }: StageContext): void {
    const shown = density / worldScaleOf(frame.rules);
    if (!this.gateFrame.isPrepared) this.gateFrame.prepare(shown);
    else this.layers.find((layers) => layers.bakeNext(shown));
  }

  draw(context: StageContext, world: Container): void {
    const { look, landmarks } = this;
    const { view, rules } = context.frame;
    const worldScale = worldScaleOf(rules);
    const { rise, density } = context;
    const camera = { context, cameraX: context.camera.x, rise, worldScale, density: density / worldScale };
    this.placeSpaces(camera);
    this.atmosphere.draw(context, world, view.gate?.state === "locked", look.light?.(context));
    for (const layers of this.layers) layers.draw(camera, this.spaces.near);
    this.paving.place(camera, landmarks.courtLeft);
    this.pits.place(camera, view.terrain.features?.pits ?? []);
    const { left, right } = view.terrain;
    this.boundaries[0].place(camera, left - BOUNDARY_GAP, left < landmarks.courtLeft ? 0 : landmarks.courtZ);
    this.boundaries[1].place(camera, right + BOUNDARY_GAP, right < landmarks.courtLeft ? 0 : landmarks.courtZ);
    this.gateFrame.place(camera, landmarks.courtLeft, landmarks.courtZ);
    this.gate.draw(context);
    this.pieces.behind.show(context, (pieces) => {
      this.terrain.draw(pieces, context);
      look.drawBehind?.(pieces, context);
    });
    this.pieces.inFront.show(context, (pieces) => look.drawInFront?.(pieces, context));
  }

  destroy(): void {
    for (const layer of [this.backdrop, this.ground, this.foreground]) layer.destroy({ children: true });
    this.atmosphere.destroy();
  }

  private placeSpaces({ context: { frame, camera, tilt }, rise, worldScale }: SceneryCamera): void {
    const drop = frame.view.terrain.top - rise - camera.y;
    for (const space of Object.values(this.spaces)) {
      space.position.set(camera.x, camera.y + drop);
      space.scale.set(1 / worldScale);
    }
    this.spaces.far.rotation = -tilt;
    this.spaces.far.position.set(camera.x + drop * Math.sin(tilt), camera.y + drop * Math.cos(tilt));
  }
}
