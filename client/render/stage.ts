// Despite its name, this is what lets Pixi run without `eval`, which the server's content security policy forbids.
import "pixi.js/unsafe-eval";
import { Container, WebGLRenderer } from "pixi.js";
import { BEAT_MS } from "../../shared/beat/time.ts";
import type { Point } from "../../shared/protocol/view.ts";
import { clamp } from "../../shared/space/geometry.ts";
import { isLane } from "../../shared/space/terrain.ts";
import type { Frame } from "../frame.ts";
import { AnchorHold } from "./anchor-hold.ts";
import { Arena } from "./arena/arena.ts";
import { Camera } from "./camera.ts";
import { City } from "./city/city.ts";
import { CITY_WIDTH } from "./city/perspective.ts";
import { Fight } from "./fight/fight.ts";
import { zoomedFor } from "./framing.ts";
import { Hud } from "./hud/hud.ts";
import { approach, pulseAt, type Moment } from "./moment.ts";
import { DEFAULT_STAGE_OPTIONS, type StageOptions } from "./options.ts";
import { paletteFor } from "./palette.ts";
import type { Place } from "./place.ts";
import { QualityGovernor, type Effects } from "./quality.ts";
import { fitViewport, type Viewport } from "./viewport.ts";

/** Behind the title's menu, the fight stands this many world px right of the middle. */
const TITLE_SHIFT = 165;
/** Of the hero's height: where aim is measured from. */
const CHEST = 0.6;
/** More than the camera's kick ever moves it, in world px. */
const KICK_ROOM = 20;

/** The whole picture: the place, the fight and the HUD, on one canvas. */
export class Stage {
  private readonly root = new Container();
  private readonly world = this.root.addChild(new Container());
  private readonly camera = new Camera();
  private readonly hold = new AnchorHold();
  private readonly governor = new QualityGovernor();
  private readonly fight: Fight;
  private readonly hud: Hud;

  /** Texels to bake for each world px: enough for this screen when the window fills it. */
  private readonly sharpness = clamp((Math.max(screen.width, screen.height) * devicePixelRatio) / CITY_WIDTH, 1.25, 2);
  private readonly places: Record<string, Place> = {};
  private room: { width: number; height: number };
  private fitted = "";
  private lastMs: number | undefined;
  /** Spent after the last frame on scenery to come, which says nothing of what a frame costs. */
  private bakingMs = 0;
  private shift: number;
  private chest: Point | undefined;

  constructor(
    private readonly renderer: WebGLRenderer,
    parent: HTMLElement,
    private options: StageOptions,
  ) {
    this.fight = new Fight(renderer);
    this.hud = this.root.addChild(new Hud(this.sharpness));
    this.shift = options.hud ? 0 : TITLE_SHIFT;
    this.room = parent.getBoundingClientRect();
    new ResizeObserver(() => (this.room = parent.getBoundingClientRect())).observe(parent);
    renderer.canvas.style.cssText = "position:absolute;inset:0;margin:auto;width:0;height:0";
    parent.append(renderer.canvas);
  }

  setOptions(changes: Partial<StageOptions>): void {
    this.options = { ...this.options, ...changes };
  }

  draw(given: Frame, localMs: number): void {
    const frame = zoomedFor(given);
    const { options, camera, fight, world, renderer } = this;
    const { rules, view } = frame;
    const elapsedMs = Math.max(0, localMs - (this.lastMs ?? localMs));
    this.lastMs = localMs;
    const place = this.placeFor(frame);
    if (options.quality === "auto")
      this.governor.observe(Math.max(0, elapsedMs - this.bakingMs), renderer.canvas.width);
    const effects = this.governor.effects(options.quality);
    const viewport = fitViewport(this.room.width, this.room.height, rules.camera);
    this.fit(viewport, effects);

    camera.update(frame, options.follow, elapsedMs);
    this.shift = options.hud ? 0 : approach(this.shift, TITLE_SHIFT, elapsedMs, 400);
    const { zoom } = rules.camera;
    const centreX = camera.x - this.shift;
    const centreY = isLane(view.terrain) ? viewport.centreY : viewport.height / 2;
    const moment: Moment = {
      frame,
      options,
      effects,
      localMs,
      elapsedMs,
      palette: paletteFor(options.colourBlind),
      beats: frame.pictureMs / BEAT_MS,
      pulse: pulseAt(frame.pictureMs, options.reducedFlash),
      camera: { x: centreX, y: camera.y },
      sight: {
        left: centreX - viewport.width / 2 / zoom - KICK_ROOM,
        right: centreX + viewport.width / 2 / zoom + KICK_ROOM,
        top: camera.y - centreY / zoom - KICK_ROOM,
        bottom: camera.y + (viewport.height - centreY) / zoom + KICK_ROOM,
      },
      anchorHeld: this.hold.isHeld(frame),
    };
    fight.draw(given, { ...options, quality: effects.name }, moment.sight);
    world.scale.set(zoom);
    world.pivot.set(centreX + fight.kick.x, camera.y + fight.kick.y);
    world.position.set(viewport.width / 2, centreY);
    place.draw(moment, world);
    this.hud.draw(moment, viewport, renderer.canvas.width);
    const hero = view.heroes.find(({ id }) => id === frame.heroId);
    this.chest = hero && { x: hero.x, y: hero.y - hero.z - rules.hero.height * CHEST };
    // Pixi restores a lost context by itself, but would log errors if asked to compile a shader meanwhile.
    if (!renderer.context.isLost) renderer.render(this.root);
    const bakeStartMs = performance.now();
    place.bakeAhead();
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

  /** Each place is built when it is first played in, from the server's rules, and is kept for the runs that follow. */
  private placeFor({ rules, view }: Frame): Place {
    const { places, renderer, sharpness, fight } = this;
    // An old replay may have been played on a lane of another length.
    const { arenaLeft, gate, bossRoomRight } = rules.level1;
    const place = isLane(view.terrain)
      ? (places[[arenaLeft, gate, bossRoomRight].join()] ??= new City(renderer, rules, sharpness))
      : (places.plane ??= new Arena(renderer, sharpness));
    if (place.backdrop.parent) return place;
    const { backdrop, ground, overlay, foreground } = place;
    this.world.removeChildren();
    this.world.addChild(backdrop, fight.behind, ground, overlay, fight.front, foreground, fight.labels);
    return place;
  }

  private fit({ width, height, cssWidth, cssHeight }: Viewport, { canvasWidth }: Effects): void {
    const pixels = Math.max(1, Math.round(Math.min(canvasWidth, cssWidth * devicePixelRatio)));
    const size = [width, cssWidth, cssHeight, pixels].join();
    if (size === this.fitted) return;
    this.fitted = size;
    this.renderer.resize(width, height, pixels / width);
    Object.assign(this.renderer.canvas.style, { width: `${cssWidth}px`, height: `${cssHeight}px` });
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
