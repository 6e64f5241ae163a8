// Despite its name, this is what lets Pixi run without `eval`, which the server's content security policy forbids.
import "pixi.js/unsafe-eval";
import { Container, WebGLRenderer } from "pixi.js";
import { BEAT_MS } from "../../shared/time/ticks.ts";
import type { Point } from "../../shared/protocol/view.ts";
import { clamp, viewHalfWidth } from "../../shared/space/geometry.ts";
import { isLane } from "../../shared/space/terrain.ts";
import type { Frame } from "../frame.ts";
import { AnchorHold } from "./anchor-hold.ts";
import { Arena } from "./arena/arena.ts";
import { Camera } from "./camera.ts";
import { Canvases } from "./canvases.ts";
import { City } from "./city/city.ts";
import { CITY_WIDTH } from "./city/perspective.ts";
import { Fight } from "./fight/fight.ts";
import { zoomedFor } from "./framing.ts";
import { arrange, contentsOf } from "./hud/arrangement.ts";
import { Hud } from "./hud/hud.ts";
import { Kit } from "./hud/kit.ts";
import { Markers } from "./hud/markers.ts";
import { coverageOf, lensFor, type Lens } from "./lens.ts";
import { approach, pulseAt, type Moment } from "./moment.ts";
import { DEFAULT_STAGE_OPTIONS, type StageOptions } from "./options.ts";
import { paletteFor } from "./palette.ts";
import type { Place } from "./place.ts";
import { QualityGovernor } from "./quality.ts";
import type { Viewport } from "./viewport.ts";

/** Behind the title's menu, the fight stands this many world px right of the middle. */
const TITLE_SHIFT = 165;
/** Of the hero's height: where aim is measured from. */
const CHEST = 0.6;
/** More than the camera's kick ever moves it, in world px. */
const KICK_ROOM = 20;
/** How long the picture takes to make way for a panel that has appeared, in ms. */
const RECENTRE_MS = 250;

/** The whole picture: the place and the fight on one canvas, and their words and the HUD on the overlay. */
export class Stage {
  private readonly root = new Container();
  private readonly world = this.root.addChild(new Container());
  /** The overlay's tree, in CSS px. `words` lies exactly over the world. */
  private readonly front = new Container();
  private readonly words = this.front.addChild(new Container());
  private readonly camera = new Camera();
  private readonly hold = new AnchorHold();
  private readonly governor = new QualityGovernor();
  private readonly canvases: Canvases;
  private readonly markers: Markers;
  private readonly kit: Kit;
  private readonly fight: Fight;
  private readonly huds: { readonly onSide: Hud; readonly upright: Hud };

  /** Texels to bake for each world px: enough for this screen when the window fills it. */
  private readonly sharpness = clamp((Math.max(screen.width, screen.height) * devicePixelRatio) / CITY_WIDTH, 1.25, 2);
  private readonly places: Record<string, Place> = {};
  private lastMs: number | undefined;
  /** Spent after the last frame on scenery to come, which says nothing of what a frame costs. */
  private bakingMs = 0;
  private shift: number;
  private centreY = 0;
  private chest: Point | undefined;

  constructor(
    private readonly renderer: WebGLRenderer,
    parent: HTMLElement,
    private options: StageOptions,
  ) {
    this.canvases = new Canvases(renderer, parent);
    this.markers = new Markers(parent);
    this.kit = new Kit(this.canvases.overlay.type);
    this.fight = new Fight(this.canvases.overlay.type);
    this.huds = { onSide: new Hud(this.kit, "wide"), upright: new Hud(this.kit, "narrow") };
    this.front.addChild(this.huds.onSide, this.huds.upright);
    this.shift = options.hud ? 0 : TITLE_SHIFT;
  }

  setOptions(changes: Partial<StageOptions>): void {
    this.options = { ...this.options, ...changes };
  }

  draw(given: Frame, localMs: number): void {
    const { options, canvases, renderer, huds } = this;
    const { view, heroId } = given;
    const elapsedMs = Math.max(0, localMs - (this.lastMs ?? localMs));
    this.lastMs = localMs;
    if (options.quality === "auto")
      this.governor.observe(Math.max(0, elapsedMs - this.bakingMs), renderer.canvas.width);
    const viewport = canvases.viewportFor(given.rules.camera, coverageOf(view, options.hud));
    // An upright picture is small enough without pulling back, and has the depth for the Warden's hall.
    const frame = viewport.isUpright ? given : zoomedFor(given);
    const contents = contentsOf(view, heroId ?? options.follow);
    const places = arrange(viewport, contents);
    const lens = lensFor(viewport, places.clear, view, frame.rules);
    canvases.fit(viewport, this.governor.effects(options.quality).canvasWidth);
    const moment = this.momentOf(frame, viewport, lens, localMs, elapsedMs);
    this.markers.publish({ ...places, fight: lens.fight }, viewport, options.hud);
    const place = this.drawWorld(moment, viewport);
    // Pixi restores a lost context by itself, but would log errors if asked to compile a shader meanwhile.
    if (!renderer.context.isLost) renderer.render(this.root);
    // A software renderer then fills the world while the overlay is painted, and not after it.
    renderer.gl.flush();

    const hud = viewport.isUpright ? huds.upright : huds.onSide;
    for (const each of Object.values(huds)) each.visible = each === hud;
    canvases.overlay.canvas.hidden = !options.hud || renderer.context.isLost;
    if (options.hud) {
      hud.draw(moment, viewport, contents, places);
      canvases.overlay.render(this.front);
    }
    const bakeStartMs = performance.now();
    place.bakeAhead(moment);
    this.bakingMs = performance.now() - bakeStartMs;
  }

  /** From the player's own hero toward the pointer, in world px. Undefined for a spectator. */
  aimAt(clientX: number, clientY: number): Point | undefined {
    if (!this.chest) return undefined;
    const { left, top, width } = this.renderer.canvas.getBoundingClientRect();
    const scale = this.renderer.screen.width / width;
    const { x, y } = this.world.toLocal({ x: (clientX - left) * scale, y: (clientY - top) * scale });
    return { x: x - this.chest.x, y: y - this.chest.y };
  }

  /** Moves the camera on by one frame. */
  private momentOf(frame: Frame, viewport: Viewport, lens: Lens, localMs: number, elapsedMs: number): Moment {
    const { options, camera } = this;
    const { zoom } = frame.rules.camera;
    const isEased = viewport.isUpright && !isLane(frame.view.terrain) && frame.countIn === 0;
    camera.update({ ...frame, rules: lens.rules }, options.follow, elapsedMs);
    this.shift = options.hud || viewport.isUpright ? 0 : approach(this.shift, TITLE_SHIFT, elapsedMs, 400);
    this.centreY = isEased ? approach(this.centreY, lens.centreY, elapsedMs, RECENTRE_MS) : lens.centreY;
    const [x, halfWidth] = [camera.x - this.shift, viewport.width / 2 / zoom];
    return {
      frame,
      options,
      localMs,
      elapsedMs,
      effects: this.governor.effects(options.quality),
      palette: paletteFor(options.colourBlind),
      beats: frame.pictureMs / BEAT_MS,
      pulse: pulseAt(frame.pictureMs, options.reducedFlash),
      camera: { x, y: camera.y },
      halfWidth,
      density: zoom * this.renderer.resolution,
      signScale: lens.signScale,
      sight: {
        left: x - halfWidth - KICK_ROOM,
        right: x + halfWidth + KICK_ROOM,
        top: camera.y - this.centreY / zoom - KICK_ROOM,
        bottom: camera.y + (viewport.height - this.centreY) / zoom + KICK_ROOM,
      },
      anchorHeld: this.hold.isHeld(frame),
    };
  }

  private drawWorld(moment: Moment, { width, cssWidth }: Viewport): Place {
    const { frame, options, effects, signScale, sight, density, camera } = moment;
    const { fight, world, words } = this;
    const { zoom } = frame.rules.camera;
    const place = this.placeFor(frame);
    fight.draw(frame, { ...options, quality: effects.name, signScale }, sight, density);
    for (const [layer, scale] of [
      [world, 1],
      [words, cssWidth / width],
    ] as const) {
      layer.scale.set(zoom * scale);
      layer.pivot.set(camera.x + fight.kick.x, camera.y + fight.kick.y);
      layer.position.set((width / 2) * scale, this.centreY * scale);
    }
    place.draw(moment, world);
    const hero = frame.view.heroes.find(({ id }) => id === frame.heroId);
    this.chest = hero && { x: hero.x, y: hero.y - hero.z - frame.rules.hero.height * CHEST };
    return place;
  }

  /** Each place is built when it is first played in, from the server's rules, and is kept for the runs that follow. */
  private placeFor({ rules, view }: Frame): Place {
    const { places, renderer, sharpness, fight } = this;
    // An old replay may have been played on a lane of other measures.
    const { arenaLeft, gate, bossRoomRight, dormantBoss } = rules.level1;
    const measures = [arenaLeft, gate, bossRoomRight, dormantBoss, rules.enemies.boss.height, viewHalfWidth(rules)];
    const place = isLane(view.terrain)
      ? (places[measures.join()] ??= new City(renderer, rules, sharpness))
      : (places.plane ??= new Arena(renderer, sharpness, this.kit));
    if (place.backdrop.parent) return place;
    const { backdrop, ground, overlay, anchor, foreground } = place;
    this.world.removeChildren();
    this.world.addChild(
      backdrop,
      fight.behind,
      ground,
      overlay,
      fight.front,
      anchor,
      fight.above,
      foreground,
      fight.labels,
    );
    this.words.removeChildren();
    this.words.addChild(place.signs, fight.lettering);
    return place;
  }
}

/** Draws into a canvas centred in `parent`, which must be positioned. Rejects if the browser has no WebGL. */
export async function createStage(parent: HTMLElement, options: Partial<StageOptions>): Promise<Stage> {
  const renderer = new WebGLRenderer();
  await renderer.init({ skipExtensionImports: true, depth: false, clearBeforeRender: false });
  // The sprite shader reads every texture of a batch for each pixel in software, which costs far more than draw calls.
  const limitBatches = { contextChange: () => (renderer.limits.maxBatchableTextures = 1) };
  limitBatches.contextChange();
  renderer.runners.contextChange.add(limitBatches);
  return new Stage(renderer, parent, { ...DEFAULT_STAGE_OPTIONS, ...options });
}
