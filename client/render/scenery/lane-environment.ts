import { Container, type Renderer } from "pixi.js";
import type { Frame } from "../../frame.ts";
import { enemyInfo } from "../enemy-info.ts";
import type { Environment } from "../environment.ts";
import { fraction } from "../fight/easing.ts";
import { DISTANT_SETBACK } from "../fight/enemies/distance.ts";
import { placesOf } from "../level-info.ts";
import type { StageContext } from "../stage-context.ts";
import type { AmbientParticles } from "./ambient-particles.ts";
import { BOUNDARY } from "./art/quayside.ts";
import { statue } from "./art/statue.ts";
import { Atmosphere } from "./atmosphere.ts";
import { Gate } from "./gate.ts";
import {
  FOREGROUND,
  harbourPlacements,
  quaysidePlacements,
  SKY_PIECES,
  type LaneLandmarks,
} from "./lane-placements.ts";
import { worldScaleOf } from "./perspective.ts";
import { Quay } from "./quay.ts";
import { Scenery, type Placement } from "./scenery.ts";
import { createSkyParticles, createWeather } from "./weather.ts";

/** How far outside the lane's ends their markers stand, in px. */
const BOUNDARY_GAP = 44;
/** A lane with no gate has its court out of reach, this far past its right end. In px. */
const [COURT_START, COURT_END] = [600, 1700];

/** The environment of the side view: a quay in the harbour, laid out for one level. */
export class LaneEnvironment implements Environment {
  /** Everything up to the quay's back edge. A waking boss stands between this and `ground`. */
  readonly backdrop = new Container();
  readonly ground = new Container();
  readonly foreground = new Container();
  readonly overlay: Container;
  readonly anchor: Container;
  readonly signs = new Container();
  private readonly atmosphere: Atmosphere;
  private readonly quay: Quay;
  private readonly gate: Gate;
  private readonly landmarks: LaneLandmarks;
  private readonly statues: readonly { readonly kind: string; readonly x: number; readonly scenery: Scenery }[];
  private readonly particles: readonly AmbientParticles[];
  private readonly scenery: Scenery[] = [];
  private readonly boundaries: readonly [Scenery, Scenery];

  constructor(renderer: Renderer, frame: Frame, sharpness: number) {
    const {
      terrain: { left, right },
      gateX,
      sleepers,
    } = placesOf(frame);
    const worldScale = worldScaleOf(frame.rules);
    this.landmarks = {
      left,
      courtLeft: gateX ?? right + COURT_START,
      courtRight: gateX === undefined ? right + COURT_END : right,
    };
    this.overlay = this.atmosphere = new Atmosphere(renderer, sharpness);
    this.anchor = this.atmosphere.anchor;
    const { bakeContext, sprites } = this.atmosphere;
    const build = (placement: Placement): Scenery => {
      const built = new Scenery(placement, bakeContext);
      this.scenery.push(built);
      return built;
    };
    const [sky, weather] = [createSkyParticles(sprites), createWeather(sprites)];
    this.particles = [sky, weather];
    this.quay = new Quay(bakeContext);
    this.gate = new Gate(this.landmarks.courtLeft, bakeContext, sprites);
    const boundary = (): Scenery => new Scenery({ piece: BOUNDARY, parallax: 1, x: 0 }, bakeContext);
    this.boundaries = [boundary(), boundary()];
    this.scenery.push(this.gate.frame);
    this.statues = sleepers.flatMap(({ kind, x }) => {
      const info = enemyInfo(frame, kind);
      if (!info.look.sleepsInScenery) return [];
      const placement = { piece: statue(info, worldScale), parallax: 1, x, lift: DISTANT_SETBACK * worldScale };
      return [{ kind, x, scenery: build({ ...placement, look: "flat" }) }];
    });
    this.backdrop.addChild(
      ...harbourPlacements(this.landmarks).map(build),
      this.quay.surface,
      ...quaysidePlacements(this.landmarks).map(build),
      ...this.statues.map(({ scenery }) => scenery),
    );
    this.backdrop.addChildAt(sky.container, SKY_PIECES);
    this.ground.addChild(...this.boundaries, this.gate, weather.container);
    this.foreground.addChild(...FOREGROUND.map(build));
  }

  bakeAhead({ frame, density }: StageContext): void {
    this.scenery.find((piece) => !piece.isPrepared)?.prepare(density / worldScaleOf(frame.rules));
  }

  draw(context: StageContext, world: Container): void {
    const { frame, camera, beats, quality, options } = context;
    const cameraX = camera.x;
    const { view, rules, tempo } = frame;
    const worldScale = worldScaleOf(rules);
    for (const layer of [this.backdrop, this.ground, this.foreground]) {
      layer.position.set(cameraX, view.terrain.top);
      layer.scale.set(1 / worldScale);
    }
    this.atmosphere.draw(context, world, view.gate?.state === "locked");
    const density = context.density / worldScale;
    const sceneryCamera = { cameraX, worldScale, density, beats, bars: beats / tempo.beatsPerBar, quality };
    for (const piece of this.scenery) piece.place(sceneryCamera);
    for (const { kind, x, scenery } of this.statues)
      scenery.visible &&= view.enemies.some(
        (enemy) => enemy.state === "dormant" && enemy.kind === kind && Math.abs(enemy.x - x) < 1,
      );
    this.boundaries[0].place(sceneryCamera, view.terrain.left - BOUNDARY_GAP);
    this.boundaries[1].place(sceneryCamera, view.terrain.right + BOUNDARY_GAP);
    this.quay.place(
      cameraX * worldScale,
      this.landmarks.courtLeft * worldScale,
      fraction(beats),
      options.reducedFlash ? 0.3 : 1,
    );
    this.gate.draw(context);
    for (const particles of this.particles) particles.draw(context, this.ground, this.atmosphere.flip);
  }
}
