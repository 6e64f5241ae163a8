import { Container, type Renderer } from "pixi.js";
import type { Rules } from "../../../shared/rules/rules.ts";
import { fraction } from "../fight/easing.ts";
import { DISTANT_SETBACK } from "../fight/figures/distant.ts";
import type { Moment } from "../moment.ts";
import type { Place } from "../place.ts";
import { Air } from "./air.ts";
import { Gate } from "./gate.ts";
import { worldScaleOf } from "./perspective.ts";
import { BOUNDARY } from "./pieces/quayside.ts";
import { statue } from "./pieces/statue.ts";
import { FOREGROUND, planHarbour, planQuayside, SKY_PIECES } from "./plan.ts";
import { Quay } from "./quay.ts";
import { Scenery, type Placement } from "./scenery.ts";
import type { Swarms } from "./swarms.ts";
import { createSkyLife, createWeather } from "./weather.ts";

/** How far outside the lane's ends their markers stand, in px. */
const BOUNDARY_GAP = 44;

/** The harbour around a fight on the lane. */
export class City implements Place {
  /** Everything up to the quay's back edge. The waking boss stands between this and `ground`. */
  readonly backdrop = new Container();
  readonly ground = new Container();
  readonly foreground = new Container();
  readonly overlay: Container;
  readonly anchor: Container;
  readonly signs = new Container();
  private readonly air: Air;
  private readonly quay: Quay;
  private readonly gate: Gate;
  private readonly statue: Scenery;
  private readonly swarms: Swarms[];
  private readonly scenery: Scenery[] = [];
  private readonly boundaries: readonly [Scenery, Scenery];

  constructor(renderer: Renderer, rules: Rules, sharpness: number) {
    const { level1 } = rules;
    this.overlay = this.air = new Air(renderer, sharpness);
    this.anchor = this.air.anchor;
    const { studio, marks } = this.air;
    const build = (placements: readonly Placement[]): Scenery[] => {
      const built = placements.map((placement) => new Scenery(placement, studio));
      this.scenery.push(...built);
      return built;
    };
    const [skyLife, weather] = [createSkyLife(marks), createWeather(marks)];
    this.swarms = [skyLife, weather];
    this.quay = new Quay(studio);
    this.gate = new Gate(level1.gate, studio, marks);
    const boundary = (): Scenery => new Scenery({ piece: BOUNDARY, parallax: 1, x: 0 }, studio);
    this.boundaries = [boundary(), boundary()];
    this.scenery.push(this.gate.frame);
    const lift = DISTANT_SETBACK * worldScaleOf(rules);
    this.statue = new Scenery({ piece: statue(rules), parallax: 1, x: level1.dormantBoss, lift, look: "flat" }, studio);
    this.scenery.push(this.statue);
    this.backdrop.addChild(
      ...build(planHarbour(level1)),
      this.quay.surface,
      ...build(planQuayside(level1)),
      this.statue,
    );
    this.backdrop.addChildAt(skyLife.container, SKY_PIECES);
    this.ground.addChild(...this.boundaries, this.gate, weather.container);
    this.foreground.addChild(...build(FOREGROUND));
  }

  bakeAhead({ frame, density }: Moment): void {
    this.scenery.find((piece) => !piece.isPrepared)?.prepare(density / worldScaleOf(frame.rules));
  }

  draw(moment: Moment, world: Container): void {
    const { frame, camera, beats, effects, options } = moment;
    const cameraX = camera.x;
    const { view, rules } = frame;
    const worldScale = worldScaleOf(rules);
    for (const layer of [this.backdrop, this.ground, this.foreground]) {
      layer.position.set(cameraX, rules.level1.groundY);
      layer.scale.set(1 / worldScale);
    }
    this.air.draw(moment, world, view.gate?.state === "locked");
    const vantage = { cameraX, worldScale, density: moment.density / worldScale, beats, effects };
    for (const piece of this.scenery) piece.place(vantage);
    this.statue.visible &&= view.enemies.some(({ state }) => state === "dormant");
    this.boundaries[0].place(vantage, view.terrain.left - BOUNDARY_GAP);
    this.boundaries[1].place(vantage, view.terrain.right + BOUNDARY_GAP);
    this.quay.place(
      cameraX * worldScale,
      (view.gate ? view.gate.x : rules.level1.bossRoomRight) * worldScale,
      fraction(beats),
      options.reducedFlash ? 0.3 : 1,
    );
    this.gate.draw(moment);
    for (const swarms of this.swarms) swarms.draw(moment, this.ground, this.air.flip);
  }
}
