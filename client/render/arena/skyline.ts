import { Container } from "pixi.js";
import type { Atmosphere } from "../scenery/atmosphere.ts";
import { bobOnWater, sweep, swim, turnOnBeat } from "../scenery/animations.ts";
import { baselineAt, SUN } from "../scenery/perspective.ts";
import { CARP } from "../scenery/art/carp.ts";
import {
  BEAM,
  BRIDGE,
  GREAT_PAGODA,
  LAMP_HEIGHT,
  LIGHTHOUSE,
  quarter,
  SUNKEN_PAGODA,
} from "../scenery/art/distance.ts";
import { CRANE, junk } from "../scenery/art/harbour.ts";
import { CLOCK_WHEEL, DIAL_HEIGHT, TIDE_CLOCK } from "../scenery/art/temple.ts";
import { harbourHorizon } from "../scenery/harbour-horizon.ts";
import { Layers } from "../scenery/layers.ts";
import { along, type Layer, type Placement } from "../scenery/placement.ts";
import type { SceneryCamera } from "../scenery/scenery.ts";

/** The sea wall hides the water nearer than this parallax. */
const SHORE = 0.46;
/** The sun stands this much lower than over the quay, in px, since less of the sky is in view. */
const SUNSET = 44;
const CLOCK = 0.34;
/** The tide clock is drawn this small, and rises this far out of the water. */
const [CLOCK_SCALE, CLOCK_RISE] = [0.68, 270];

/** Each x is the camera's distance from the middle of the arena. */
const FAR: readonly Layer[] = [
  ...harbourHorizon(SUNSET),
  ...along(quarter(330, 10), 0.12, [-2500, 300, 3400]),
  { piece: CARP, parallax: 0.15, x: -300, lift: 130, look: "flat", animate: swim },
  { piece: BEAM, parallax: 0.2, x: 1950, lift: LAMP_HEIGHT, look: "flat", isDecoration: true, animate: sweep },
  { piece: LIGHTHOUSE, parallax: 0.2, x: 1950 },
  { piece: junk(0.3, true), parallax: 0.22, x: 1150, animate: bobOnWater },
  { piece: GREAT_PAGODA, parallax: 0.26, x: -1050 },
  { piece: BRIDGE, parallax: 0.28, x: 60 },
];

const CLOCK_PIECES: readonly Placement[] = [
  { piece: CLOCK_WHEEL, parallax: CLOCK, x: 0, lift: DIAL_HEIGHT, look: "hanging", animate: turnOnBeat },
  { piece: TIDE_CLOCK, parallax: CLOCK, x: 0, look: "hanging" },
];

const NEAR: readonly Placement[] = [
  { piece: CRANE, parallax: 0.36, x: -1330 },
  { piece: SUNKEN_PAGODA, parallax: 0.38, x: 1330 },
  { piece: junk(0.5), parallax: 0.42, x: -420, animate: bobOnWater },
];

/**
 * The city across the water, in scenery px, with the shore at y = 0. In a climax the tide clock rises in front of the
 * sun.
 */
export class Skyline extends Container {
  private readonly far: Layers;
  private readonly clock: Layers;
  private readonly near: Layers;

  constructor(private readonly atmosphere: Atmosphere) {
    super();
    this.far = this.addChild(new Layers(FAR, atmosphere));
    this.clock = this.addChild(new Layers(CLOCK_PIECES, atmosphere));
    this.near = this.addChild(new Layers(NEAR, atmosphere));
    this.clock.scale.set(CLOCK_SCALE);
  }

  /** Bakes one piece that has not been seen yet, and says whether there was one. */
  bakeNext(density: number): boolean {
    return [this.far, this.near, this.clock].some((layers) => layers.bakeNext(density));
  }

  /** `shore` is in world px, and the camera's x is measured from the middle of the arena. */
  draw(sceneryCamera: SceneryCamera, shore: number): void {
    const { climax } = this.atmosphere;
    this.scale.set(1 / sceneryCamera.worldScale);
    this.position.set(sceneryCamera.context.camera.x, shore - baselineAt(SHORE) / sceneryCamera.worldScale);
    this.clock.visible = climax > 0.01;
    this.clock.position.set(SUN.x, baselineAt(SHORE) - baselineAt(CLOCK) * CLOCK_SCALE + (1 - climax) * CLOCK_RISE);
    const onClock = { ...sceneryCamera, density: sceneryCamera.density * CLOCK_SCALE };
    for (const layers of [this.far, this.near]) layers.draw(sceneryCamera, this);
    if (this.clock.visible) this.clock.draw(onClock, this);
  }
}
