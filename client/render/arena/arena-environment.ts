import { Container, type Renderer } from "pixi.js";
import type { WorldView } from "../../../shared/protocol/view.ts";
import { Atmosphere } from "../scenery/atmosphere.ts";
import { worldScaleOf } from "../scenery/perspective.ts";
import { PieceLayer } from "../scenery/piece-batch.ts";
import type { PlaneLook } from "../setting-look.ts";
import { AmbientParticles } from "../scenery/ambient-particles.ts";
import type { WidgetFactory } from "../hud/widgets.ts";
import { approach, type StageContext } from "../stage-context.ts";
import type { Environment } from "../environment.ts";
import { RoomProps } from "../rooms/room-props.ts";
import { intensityOf } from "../rooms/progress.ts";
import { layOutRoom, artAhead } from "../rooms/room-layout.ts";
import { themeOf, tintOf, skylineOffsetOf } from "../rooms/themes.ts";
import { isChampionsRound } from "../rounds.ts";
import { layOutArena, type ArenaLayout } from "./layout.ts";
import { ArenaGround } from "./arena-ground.ts";
import { Skyline } from "./skyline.ts";
import { SPARK_STORM, SPRAY_STORM } from "./weather.ts";

/** The environment of the top view. It is laid out again for each terrain, and for each room. */
export class ArenaEnvironment implements Environment {
  readonly backdrop = new Container();
  readonly ground = new Container();
  readonly overlay: Container;
  readonly anchor: Container;
  readonly signs: Container;
  readonly foreground: PieceLayer;
  private readonly behind: PieceLayer;
  private readonly atmosphere: Atmosphere;
  private readonly skyline: Skyline;
  private readonly plaza: ArenaGround;
  private readonly weather: AmbientParticles;
  private readonly sparks: AmbientParticles;
  private readonly spray: AmbientParticles;
  private readonly fixtures: RoomProps;
  private intensity = 0;
  /** Whether a long frame would cost the player nothing, so that the next rooms may be baked. */
  private isCalm = false;
  private built: { key: string; layout: ArenaLayout } | undefined;

  constructor(
    private readonly look: PlaneLook,
    renderer: Renderer,
    sharpness: number,
    widgets: WidgetFactory,
  ) {
    this.overlay = this.atmosphere = new Atmosphere(renderer, sharpness, look.tones);
    this.skyline = this.backdrop.addChild(new Skyline(this.atmosphere));
    this.plaza = this.backdrop.addChild(new ArenaGround(this.atmosphere.bakeContext));
    this.fixtures = this.backdrop.addChild(new RoomProps(widgets));
    this.behind = this.backdrop.addChild(new PieceLayer(this.atmosphere.bakeContext, look.tilt !== undefined));
    this.foreground = new PieceLayer(this.atmosphere.bakeContext, look.tilt !== undefined);
    this.signs = this.fixtures.signs;
    this.anchor = this.atmosphere.anchor;
    this.weather = new AmbientParticles(look.weather);
    this.sparks = new AmbientParticles(SPARK_STORM);
    this.spray = new AmbientParticles(SPRAY_STORM);
    this.ground.addChild(this.weather.container, this.sparks.container, this.spray.container);
  }

  bakeAhead({ frame, density }: StageContext): void {
    if (!this.look.facade && this.skyline.bakeNext(density / worldScaleOf(frame.rules))) return;
    if (this.isCalm) this.plaza.baked.makeAhead();
  }

  destroy(): void {
    for (const particles of [this.weather, this.sparks, this.spray]) particles.destroy();
    for (const layer of [this.backdrop, this.ground, this.foreground, this.signs]) layer.destroy({ children: true });
    this.plaza.baked.keepOnly([]);
    this.atmosphere.destroy();
  }

  draw(context: StageContext, world: Container): void {
    const { frame, camera, elapsedMs } = context;
    const { room, visit } = frame.view;
    const { atmosphere, ground, skyline, look } = this;
    const { rooms } = look;
    const { centre, shore } = this.layoutFor(frame.view);
    const worldScale = worldScaleOf(frame.rules);
    this.isCalm = visit?.state !== "fight" && visit?.state !== "loot";
    atmosphere.draw(
      context,
      world,
      isChampionsRound(frame),
      room && rooms ? tintOf(rooms, room, intensityOf(frame.view)) : look.light?.(context),
    );
    this.intensity = room ? approach(this.intensity, intensityOf(frame.view), elapsedMs, 500) : atmosphere.climax;
    this.plaza.draw(
      context,
      atmosphere.climax,
      this.intensity,
      room && rooms ? themeOf(rooms, room).vignette : (look.vignette ?? 0),
    );
    this.behind.show(context, (pieces) => look.drawBehind?.(pieces, context));
    this.foreground.show(context, (pieces) => look.drawInFront?.(pieces, context));
    skyline.visible = shore > context.visibleRect.top;
    const cameraX = camera.x - centre.x + (room ? skylineOffsetOf(room) : 0);
    if (skyline.visible)
      skyline.draw({ context, cameraX, rise: 0, worldScale, density: context.density / worldScale }, shore);
    this.fixtures.visible = this.signs.visible = room !== undefined;
    if (room && visit) this.fixtures.draw(context, room, visit);
    ground.position.copyFrom(camera);
    ground.scale.set(1 / worldScale);
    const isIndoors = room?.kind === "event";
    this.weather.draw(context, ground, atmosphere.flip, isIndoors && frame.view.phase === "future" ? 0 : 1);
    for (const [particles, share] of [
      [this.sparks, atmosphere.climax],
      [this.spray, (this.intensity - 1) / 2],
    ] as const) {
      particles.container.visible = share > 0.01;
      if (particles.container.visible) particles.draw(context, ground, atmosphere.flip, share);
    }
  }

  private layoutFor({ terrain, room }: WorldView): ArenaLayout {
    const key = [terrain.left, terrain.right, terrain.top, terrain.bottom, room?.template, room?.doors.length].join();
    if (this.built?.key === key) return this.built.layout;
    const { rooms } = this.look;
    const layout = room && rooms ? layOutRoom(rooms, terrain, room) : layOutArena(terrain, this.look);
    this.plaza.build(layout, room && rooms ? artAhead(rooms, terrain, room) : []);
    this.built = { key, layout };
    return layout;
  }
}
