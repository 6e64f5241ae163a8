import { Container, type Renderer } from "pixi.js";
import { viewHalfWidth } from "../../../shared/space/geometry.ts";
import { Air } from "../city/air.ts";
import { CITY_WIDTH } from "../city/perspective.ts";
import type { Swarms } from "../city/swarms.ts";
import type { Moment } from "../moment.ts";
import type { Place } from "../place.ts";
import { isLastRound } from "../rounds.ts";
import { layOut, type Layout } from "./layout.ts";
import { Plaza } from "./plaza.ts";
import { Skyline } from "./skyline.ts";
import { createStorm, createWeather } from "./weather.ts";

/** The harbour around a fight on the plane. It is laid out afresh whenever the terrain's rectangle changes. */
export class Arena implements Place {
  readonly backdrop = new Container();
  readonly ground = new Container();
  readonly overlay: Container;
  readonly foreground = new Container();
  private readonly air: Air;
  private readonly skyline: Skyline;
  private readonly plaza: Plaza;
  private readonly weather: Swarms;
  private readonly storm: Swarms;
  private built: { key: string; layout: Layout } | undefined;

  constructor(renderer: Renderer, sharpness: number) {
    this.overlay = this.air = new Air(renderer, sharpness);
    this.skyline = this.backdrop.addChild(new Skyline(this.air));
    this.plaza = this.backdrop.addChild(new Plaza(this.air.studio));
    this.weather = createWeather(this.air.marks);
    this.storm = createStorm(this.air.marks);
    this.ground.addChild(this.weather.container, this.storm.container);
  }

  bakeAhead(): void {
    this.skyline.scenery.find((piece) => !piece.isPrepared)?.prepare();
  }

  draw(moment: Moment, world: Container): void {
    const { frame, camera, beats, effects } = moment;
    const { air, ground, skyline } = this;
    const { centre, shore } = this.layoutFor(moment);
    const worldScale = CITY_WIDTH / 2 / viewHalfWidth(frame.rules);
    air.draw(moment, world, isLastRound(frame));
    this.plaza.draw(moment, air.climax);
    skyline.visible = shore > moment.sight.top;
    if (skyline.visible) skyline.draw(moment, { cameraX: camera.x - centre.x, worldScale, beats, effects }, shore);
    ground.position.copyFrom(camera);
    ground.scale.set(1 / worldScale);
    this.weather.draw(moment, ground, air.flip);
    this.storm.container.visible = air.climax > 0.01;
    if (this.storm.container.visible) this.storm.draw(moment, ground, air.flip, air.climax);
  }

  private layoutFor({
    frame: {
      view: { terrain },
    },
  }: Moment): Layout {
    const key = [terrain.left, terrain.right, terrain.top, terrain.bottom].join();
    if (this.built?.key === key) return this.built.layout;
    const layout = layOut(terrain);
    this.plaza.build(layout);
    this.built = { key, layout };
    return layout;
  }
}
