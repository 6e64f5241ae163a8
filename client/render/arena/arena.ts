import { Container, type Renderer } from "pixi.js";
import type { WorldView } from "../../../shared/protocol/view.ts";
import { Air } from "../city/air.ts";
import { worldScaleOf } from "../city/perspective.ts";
import type { Swarms } from "../city/swarms.ts";
import type { Kit } from "../hud/kit.ts";
import { approach, type Moment } from "../moment.ts";
import type { Place } from "../place.ts";
import { Fixtures } from "../rooms/fixtures.ts";
import { heatOf } from "../rooms/progress.ts";
import { layOutRoom, piecesAhead } from "../rooms/room-layout.ts";
import { settingOf, tintOf, vistaOf } from "../rooms/settings.ts";
import { isLastRound } from "../rounds.ts";
import { layOut, type Layout } from "./layout.ts";
import { Plaza } from "./plaza.ts";
import { Skyline } from "./skyline.ts";
import { createSquall, createStorm, createWeather } from "./weather.ts";

/** The harbour around a fight on the plane. It is laid out afresh for each rectangle, and for each room. */
export class Arena implements Place {
  readonly backdrop = new Container();
  readonly ground = new Container();
  readonly overlay: Container;
  readonly anchor: Container;
  readonly signs: Container;
  readonly foreground = new Container();
  private readonly air: Air;
  private readonly skyline: Skyline;
  private readonly plaza: Plaza;
  private readonly weather: Swarms;
  private readonly storm: Swarms;
  private readonly squall: Swarms;
  private readonly fixtures: Fixtures;
  private heat = 0;
  /** Whether a long frame would cost the player nothing, so that the next rooms may be baked. */
  private isCalm = false;
  private built: { key: string; layout: Layout } | undefined;

  constructor(renderer: Renderer, sharpness: number, kit: Kit) {
    this.overlay = this.air = new Air(renderer, sharpness);
    this.skyline = this.backdrop.addChild(new Skyline(this.air));
    this.plaza = this.backdrop.addChild(new Plaza(this.air.studio));
    this.fixtures = this.backdrop.addChild(new Fixtures(kit));
    this.signs = this.fixtures.signs;
    this.anchor = this.air.anchor;
    this.weather = createWeather(this.air.marks);
    this.storm = createStorm(this.air.marks);
    this.squall = createSquall(this.air.marks);
    this.ground.addChild(this.weather.container, this.storm.container, this.squall.container);
  }

  bakeAhead({ frame, density }: Moment): void {
    const unseen = this.skyline.scenery.find((piece) => !piece.isPrepared);
    if (unseen) unseen.prepare(density / worldScaleOf(frame.rules));
    else if (this.isCalm) this.plaza.baked.makeAhead();
  }

  draw(moment: Moment, world: Container): void {
    const { frame, camera, beats, effects, elapsedMs } = moment;
    const { room, visit } = frame.view;
    const { air, ground, skyline } = this;
    const { centre, shore } = this.layoutFor(frame.view);
    const worldScale = worldScaleOf(frame.rules);
    this.isCalm = visit?.state !== "fight" && visit?.state !== "loot";
    air.draw(moment, world, isLastRound(frame), room && tintOf(room, heatOf(frame.view)));
    this.heat = room ? approach(this.heat, heatOf(frame.view), elapsedMs, 500) : air.climax;
    this.plaza.draw(moment, air.climax, this.heat, room ? settingOf(room).dusk : 0);
    skyline.visible = shore > moment.sight.top;
    const cameraX = camera.x - centre.x + (room ? vistaOf(room) : 0);
    if (skyline.visible)
      skyline.draw(moment, { cameraX, worldScale, density: moment.density / worldScale, beats, effects }, shore);
    this.fixtures.visible = this.signs.visible = room !== undefined;
    if (room && visit) this.fixtures.draw(moment, room, visit);
    ground.position.copyFrom(camera);
    ground.scale.set(1 / worldScale);
    const isIndoors = room?.kind === "event";
    this.weather.draw(moment, ground, air.flip, isIndoors && frame.view.phase === "future" ? 0 : 1);
    for (const [gale, share] of [
      [this.storm, air.climax],
      [this.squall, (this.heat - 1) / 2],
    ] as const) {
      gale.container.visible = share > 0.01;
      if (gale.container.visible) gale.draw(moment, ground, air.flip, share);
    }
  }

  private layoutFor({ terrain, room }: WorldView): Layout {
    const key = [terrain.left, terrain.right, terrain.top, terrain.bottom, room?.template, room?.doors.length].join();
    if (this.built?.key === key) return this.built.layout;
    const layout = room ? layOutRoom(terrain, room) : layOut(terrain);
    this.plaza.build(layout, room ? piecesAhead(terrain, room) : []);
    this.built = { key, layout };
    return layout;
  }
}
