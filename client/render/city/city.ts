import { Container, type Renderer } from "pixi.js";
import type { Phase } from "../../../shared/protocol/names.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { otherPhase } from "../../../shared/rules/strength.ts";
import { lengthOf, viewHalfWidth } from "../../../shared/space/geometry.ts";
import { approach, fractionOf, type Moment } from "../moment.ts";
import { StampSheet } from "../stamps.ts";
import { FlipRing } from "./flip-ring.ts";
import { Flip } from "./flip.ts";
import { Gate } from "./gate.ts";
import { Lighting } from "./lighting.ts";
import { MARKS } from "./marks.ts";
import { CITY_WIDTH } from "./perspective.ts";
import { BOUNDARY } from "./pieces/quayside.ts";
import { FOREGROUND, planHarbour, planQuayside } from "./plan.ts";
import { Quay } from "./quay.ts";
import { Scenery, type Placement, type Studio } from "./scenery.ts";
import type { Swarms } from "./swarms.ts";
import { TimeAnchor } from "./time-anchor.ts";
import { createSkyLife, createWeather } from "./weather.ts";

/** What the boss's court does to the red, green and blue of each era's light. */
const COURT_SHADE = { past: [0.82, 0.71, 0.72], future: [1.04, 0.8, 0.96] };
const DEFEAT_BRIGHTNESS = 0.45;
/** The sky's own life is drawn after this many of the harbour's pieces: the sky, its cloud and the water. */
const SKY_PIECES = 3;
/** How far outside the lane's ends their markers stand, in px. */
const BOUNDARY_GAP = 44;
/** The radius of a ring that has passed every pixel. */
const EVERYWHERE = 100_000;

/** The harbour around the fight. Its containers are in world coordinates. */
export class City {
  /** Everything up to the quay's back edge. The sleeping boss stands between this and `ground`. */
  readonly backdrop = new Container();
  readonly ground = new Container();
  readonly foreground = new Container();
  readonly overlay = new Container();
  private readonly lighting = new Lighting();
  private readonly flip = new Flip();
  private readonly ring = new FlipRing();
  private readonly quay: Quay;
  private readonly gate: Gate;
  private readonly anchor: TimeAnchor;
  private readonly swarms: Swarms[];
  private readonly scenery: Scenery[] = [];
  private readonly boundaries: readonly [Scenery, Scenery];
  private court = 0;
  private brightness = 1;

  constructor(renderer: Renderer, { level1 }: Rules, sharpness: number) {
    const studio: Studio = { renderer, lighting: this.lighting, sharpness };
    const marks = new StampSheet(MARKS, Math.ceil(sharpness));
    const build = (placements: readonly Placement[]): Scenery[] => {
      const built = placements.map((placement) => new Scenery(placement, studio));
      this.scenery.push(...built);
      return built;
    };
    const [skyLife, weather] = [createSkyLife(marks), createWeather(marks)];
    this.swarms = [skyLife, weather];
    this.quay = new Quay(studio);
    this.gate = new Gate(level1.gate, studio, marks);
    this.anchor = new TimeAnchor(marks);
    const boundary = (): Scenery => new Scenery({ piece: BOUNDARY, parallax: 1, x: 0 }, studio);
    this.boundaries = [boundary(), boundary()];
    this.scenery.push(this.gate.frame);
    this.backdrop.addChild(...build(planHarbour(level1)), this.quay.surface, ...build(planQuayside(level1)));
    this.backdrop.addChildAt(skyLife.container, SKY_PIECES);
    this.ground.addChild(...this.boundaries, this.gate, weather.container);
    this.foreground.addChild(...build(FOREGROUND));
    this.overlay.addChild(this.ring.mesh, this.anchor);
  }

  /** Bakes one piece that is still out of sight, so that none stalls the fight by coming into view. */
  bakeAhead(): void {
    this.scenery.find((piece) => !piece.isPrepared)?.prepare();
  }

  /** `world` is the container that holds this city's own, already placed for the frame. */
  draw(moment: Moment, world: Container): void {
    const { frame, cameraX, beats, effects, options } = moment;
    const { view, rules } = frame;
    const worldScale = CITY_WIDTH / 2 / viewHalfWidth(rules);
    for (const layer of [this.backdrop, this.ground, this.foreground]) {
      layer.position.set(cameraX, rules.level1.groundY);
      layer.scale.set(1 / worldScale);
    }
    this.flip.update(frame, cameraX);
    this.light(moment, world);
    const vantage = { cameraX, worldScale, beats, effects };
    for (const piece of this.scenery) piece.place(vantage);
    this.boundaries[0].place(vantage, view.terrain.left - BOUNDARY_GAP);
    this.boundaries[1].place(vantage, view.terrain.right + BOUNDARY_GAP);
    this.quay.place(
      cameraX * worldScale,
      (view.gate ? view.gate.x : rules.level1.bossRoomRight) * worldScale,
      fractionOf(beats),
      options.reducedFlash ? 0.3 : 1,
    );
    this.gate.draw(moment);
    this.anchor.draw(moment);
    this.ring.draw(moment, this.flip);
    this.ring.mesh.visible = this.lighting.isFlipping;

    const { x: ringX, radius, progress } = this.flip;
    const eraAt = (x: number, y: number): Phase =>
      progress === 1 || lengthOf(x / worldScale + cameraX - ringX, y / worldScale) < radius
        ? view.phase
        : otherPhase(view.phase);
    for (const swarms of this.swarms)
      swarms.draw(moment, cameraX * worldScale, progress === 1 ? view.phase : undefined, eraAt);
  }

  private light(
    { frame: { view, rules }, cameraX, pulse, options, localMs, elapsedMs }: Moment,
    world: Container,
  ): void {
    const { uniforms } = this.lighting.group;
    const { x, y } = world.toGlobal({ x: this.flip.x, y: rules.level1.groundY });
    const isInCourt = view.gate?.state === "locked" && view.outcome !== "won";
    this.court = approach(this.court, isInCourt ? 1 : 0, elapsedMs, 700);
    uniforms.uEra = view.phase === "past" ? 0 : 1;
    uniforms.uRing.set([
      x,
      y,
      this.flip.progress < 1 ? this.flip.radius * world.scale.x : EVERYWHERE,
      options.reducedFlash ? 0 : 1 - this.flip.progress ** 3,
    ]);
    // The first frame is drawn as a flip is, so that no fight stalls while those shaders compile.
    this.lighting.isFlipping = this.flip.progress < 1 || elapsedMs === 0;
    uniforms.uPulse = pulse * 0.5 - 0.14;
    // Wrapped, because a float on the GPU loses the fraction of a large time.
    uniforms.uSeconds = (localMs / 1000) % 1000;
    this.brightness = approach(this.brightness, view.outcome === "lost" ? DEFEAT_BRIGHTNESS : 1, elapsedMs, 500);
    uniforms.uShade.set(COURT_SHADE[view.phase].map((channel) => (1 + (channel - 1) * this.court) * this.brightness));
    this.lighting.group.update();
  }
}
