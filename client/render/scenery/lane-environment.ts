import { Container, type Renderer } from "pixi.js";
import type { Rules } from "../../../shared/rules/rules.ts";
import { fraction } from "../fight/easing.ts";
import { DISTANT_SETBACK } from "../fight/figures/distant.ts";
import type { StageContext } from "../stage-context.ts";
import type { Environment } from "../environment.ts";
import { Atmosphere } from "./atmosphere.ts";
import { Gate } from "./gate.ts";
import { worldScaleOf } from "./perspective.ts";
import { BOUNDARY } from "./art/quayside.ts";
import { statue } from "./art/statue.ts";
import { FOREGROUND, planHarbour, planQuayside, SKY_PIECES } from "./lane-placements.ts";
import { Quay } from "./quay.ts";
import { Scenery, type Placement } from "./scenery.ts";
import type { AmbientParticles } from "./ambient-particles.ts";
import { createSkyParticles, createWeather } from "./weather.ts";

/** How far outside the lane's ends their markers stand, in px. */
const BOUNDARY_GAP = 44;

/** The harbour around a fight on the lane. */
export class LaneEnvironment implements Environment {
  /** Everything up to the quay's back edge. The waking boss stands between this and `ground`. */
  readonly backdrop = new Container();
  readonly ground = new Container();
  readonly foreground = new Container();
  readonly overlay: Container;
  readonly anchor: Container;
  readonly signs = new Container();
  private readonly atmosphere: Atmosphere;
  private readonly quay: Quay;
  private readonly gate: Gate;
  private readonly statue: Scenery;
  private readonly emitters: AmbientParticles[];
  private readonly scenery: Scenery[] = [];
  private readonly boundaries: readonly [Scenery, Scenery];

  constructor(renderer: Renderer, rules: Rules, sharpness: number) {
    const { level1 } = rules;
    this.overlay = this.atmosphere = new Atmosphere(renderer, sharpness);
    this.anchor = this.atmosphere.anchor;
    const { bakeContext, marks } = this.atmosphere;
    const build = (placements: readonly Placement[]): Scenery[] => {
      const built = placements.map((placement) => new Scenery(placement, bakeContext));
      this.scenery.push(...built);
      return built;
    };
    const [skyParticles, weather] = [createSkyParticles(marks), createWeather(marks)];
    this.emitters = [skyParticles, weather];
    this.quay = new Quay(bakeContext);
    this.gate = new Gate(level1.gate, bakeContext, marks);
    const boundary = (): Scenery => new Scenery({ piece: BOUNDARY, parallax: 1, x: 0 }, bakeContext);
    this.boundaries = [boundary(), boundary()];
    this.scenery.push(this.gate.frame);
    const lift = DISTANT_SETBACK * worldScaleOf(rules);
    this.statue = new Scenery(
      { piece: statue(rules), parallax: 1, x: level1.dormantBoss, lift, look: "flat" },
      bakeContext,
    );
    this.scenery.push(this.statue);
    this.backdrop.addChild(
      ...build(planHarbour(level1)),
      this.quay.surface,
      ...build(planQuayside(level1)),
      this.statue,
    );
    this.backdrop.addChildAt(skyParticles.container, SKY_PIECES);
    this.ground.addChild(...this.boundaries, this.gate, weather.container);
    this.foreground.addChild(...build(FOREGROUND));
  }

  bakeAhead({ frame, density }: StageContext): void {
    this.scenery.find((piece) => !piece.isPrepared)?.prepare(density / worldScaleOf(frame.rules));
  }

  draw(context: StageContext, world: Container): void {
    const { frame, camera, beats, quality: quality, options } = context;
    const cameraX = camera.x;
    const { view, rules } = frame;
    const worldScale = worldScaleOf(rules);
    for (const layer of [this.backdrop, this.ground, this.foreground]) {
      layer.position.set(cameraX, rules.level1.groundY);
      layer.scale.set(1 / worldScale);
    }
    this.atmosphere.draw(context, world, view.gate?.state === "locked");
    const sceneryCamera = { cameraX, worldScale, density: context.density / worldScale, beats, quality };
    for (const piece of this.scenery) piece.place(sceneryCamera);
    this.statue.visible &&= view.enemies.some(({ state }) => state === "dormant");
    this.boundaries[0].place(sceneryCamera, view.terrain.left - BOUNDARY_GAP);
    this.boundaries[1].place(sceneryCamera, view.terrain.right + BOUNDARY_GAP);
    this.quay.place(
      cameraX * worldScale,
      (view.gate ? view.gate.x : rules.level1.bossRoomRight) * worldScale,
      fraction(beats),
      options.reducedFlash ? 0.3 : 1,
    );
    this.gate.draw(context);
    for (const emitters of this.emitters) emitters.draw(context, this.ground, this.atmosphere.flip);
  }
}
