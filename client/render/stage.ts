// Despite its name, this is what lets Pixi run without `eval`, which the server's content security policy forbids.
import "pixi.js/unsafe-eval";
import { Container, WebGLRenderer } from "pixi.js";
import type { Point } from "../../shared/protocol/space.ts";
import { clamp } from "../../shared/space/geometry.ts";
import { isLane } from "../../shared/space/terrain.ts";
import type { Frame } from "../frame.ts";
import { AnchorHold } from "./anchor-hold.ts";
import { Camera } from "./camera.ts";
import { Canvases } from "./canvases.ts";
import type { Environment } from "./environment.ts";
import { Environments } from "./environments.ts";
import { FightLayers } from "./fight/fight-layers.ts";
import { shownHeightOf } from "./fight/on-relief.ts";
import { zoomedFor } from "./framing.ts";
import { DomMarkers } from "./hud/dom-markers.ts";
import { Hud } from "./hud/hud.ts";
import { arrange, contentsOf, isPhone } from "./hud/layout.ts";
import { WidgetFactory } from "./hud/widgets.ts";
import { settingLook } from "./looks.ts";
import { DEFAULT_STAGE_OPTIONS, type StageOptions } from "./options.ts";
import { paletteFor } from "./palette.ts";
import { QualityGovernor } from "./quality.ts";
import { SCENERY_WIDTH } from "./scenery/perspective.ts";
import { approach, pulseAt, tilted, type StageContext } from "./stage-context.ts";
import { portraitFitFor, viewLayoutFor, type ViewLayout } from "./view-layout.ts";
import type { StageViewport } from "./viewport.ts";

/** Behind the title's menu, the fight stands this many world px right of the middle. */
const TITLE_SHIFT = 165;
/** Aim is measured from this share of the hero's height. */
const CHEST = 0.6;
/** More than a shake ever moves the camera, in world px. */
const SHAKE_MARGIN = 20;
/** How long the picture takes to make way for a panel that has appeared, in ms. */
const RECENTRE_MS = 250;

/** The whole picture: the environment and the fight on one canvas, and their words and the HUD on the overlay. */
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
  private readonly markers: DomMarkers;
  private readonly widgets: WidgetFactory;
  private readonly fight: FightLayers;
  private readonly huds: { readonly landscape: Hud; readonly portrait: Hud };

  /** Texels to bake for each world px: enough for this screen when the window fills it. */
  private readonly sharpness = clamp(
    (Math.max(screen.width, screen.height) * devicePixelRatio) / SCENERY_WIDTH,
    1.25,
    2,
  );
  private readonly environments: Environments;
  private lastMs: number | undefined;
  /** The time spent after the last frame on baking scenery ahead, which says nothing of what a frame costs. */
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
    this.markers = new DomMarkers(parent);
    this.widgets = new WidgetFactory(this.canvases.overlay.rasterizer);
    this.environments = new Environments(renderer, this.sharpness, this.widgets);
    this.fight = new FightLayers(this.canvases.overlay.rasterizer);
    this.huds = { landscape: new Hud(this.widgets, "wide"), portrait: new Hud(this.widgets, "narrow") };
    this.front.addChild(this.huds.landscape, this.huds.portrait);
    this.shift = options.hud ? 0 : TITLE_SHIFT;
  }

  setOptions(changes: Partial<StageOptions>): void {
    this.options = { ...this.options, ...changes };
  }

  /** A frame that is not `painted` still moves the camera, poses and effects on, at a small part of the cost. */
  draw(given: Frame, localMs: number, painted = true): void {
    const { options, canvases, renderer, huds } = this;
    const { view, heroId } = given;
    const elapsedMs = Math.max(0, localMs - (this.lastMs ?? localMs));
    this.lastMs = localMs;
    if (options.quality === "auto")
      this.governor.observe(Math.max(0, elapsedMs - this.bakingMs), renderer.canvas.width);
    const viewport = canvases.viewportFor(given.rules.camera, portraitFitFor(view, options.hud));
    // A portrait picture is small enough without zooming out, and is tall enough for a boss's room.
    const frame = viewport.isPortrait ? given : zoomedFor(given);
    const contents = contentsOf(frame, heroId ?? options.follow);
    const places = arrange(viewport, contents);
    const viewLayout = viewLayoutFor(viewport, places, frame);
    canvases.fit(viewport, this.governor.levelFor(options.quality).canvasWidth);
    const context = this.contextOf(frame, viewport, viewLayout, localMs, elapsedMs);
    this.markers.publish({ ...places, fight: viewLayout.fight }, viewport, options.hud);
    const environment = this.drawWorld(context, viewport);
    if (!painted) return;
    // Pixi restores a lost context by itself, but would log errors if asked to compile a shader meanwhile.
    if (!renderer.context.isLost)
      renderer.render({ container: this.root, clear: context.rise > 0 || context.tilt !== 0 });
    // A software renderer then fills the world while the overlay is painted, and not after it.
    renderer.gl.flush();

    const hud = viewport.isPortrait ? huds.portrait : huds.landscape;
    for (const each of Object.values(huds)) each.visible = each === hud;
    canvases.overlay.canvas.hidden = !options.hud || renderer.context.isLost;
    if (options.hud) {
      hud.draw(context, viewport, contents, places);
      canvases.overlay.render(this.front);
    }
    const bakeStartMs = performance.now();
    environment.bakeAhead(context);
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
  private contextOf(
    frame: Frame,
    viewport: StageViewport,
    viewLayout: ViewLayout,
    localMs: number,
    elapsedMs: number,
  ): StageContext {
    const { options, camera } = this;
    const { zoom } = frame.rules.camera;
    const isEased = viewport.isPortrait && !isLane(frame.view.terrain) && frame.countIn === 0;
    camera.update({ ...frame, rules: viewLayout.rules }, options.follow, elapsedMs, viewLayout.centreY / zoom);
    this.shift = options.hud || viewport.isPortrait ? 0 : approach(this.shift, TITLE_SHIFT, elapsedMs, 400);
    this.centreY = isEased ? approach(this.centreY, viewLayout.centreY, elapsedMs, RECENTRE_MS) : viewLayout.centreY;
    const beats = frame.tempo.beatAt(frame.pictureMs);
    const [x, halfWidth] = [camera.x - this.shift, viewport.width / 2 / zoom];
    const level: StageContext = {
      frame,
      options,
      localMs,
      elapsedMs,
      quality: this.governor.levelFor(options.quality),
      palette: paletteFor(options.colourBlind),
      beats,
      pulse: pulseAt(beats, options.reducedFlash),
      camera: { x, y: camera.y },
      rise: camera.rise,
      tilt: 0,
      halfWidth,
      density: zoom * this.renderer.resolution,
      signScale: viewLayout.signScale,
      clearTop: camera.y + viewLayout.clearTop,
      clearBottom: camera.y + viewLayout.clearBottom,
      visibleRect: {
        left: x - halfWidth - SHAKE_MARGIN,
        right: x + halfWidth + SHAKE_MARGIN,
        top: camera.y - this.centreY / zoom - SHAKE_MARGIN,
        bottom: camera.y + (viewport.height - this.centreY) / zoom + SHAKE_MARGIN,
      },
      anchorHeld: this.hold.isHeld(frame),
    };
    return tilted(level, settingLook(frame).tilt?.(level) ?? 0);
  }

  private drawWorld(context: StageContext, viewport: StageViewport): Environment {
    const { width, cssWidth } = viewport;
    const {
      frame,
      options,
      quality: effects,
      signScale,
      clearTop,
      clearBottom,
      visibleRect,
      density,
      camera,
      tilt,
    } = context;
    const { fight, world, words } = this;
    const { zoom } = frame.rules.camera;
    const environment = this.showEnvironment(frame);
    const screen = { signScale, clearTop, clearBottom, isPhone: isPhone(viewport) };
    fight.draw(frame, { ...options, ...screen, quality: effects.name }, visibleRect, density);
    for (const [layer, scale] of [
      [world, 1],
      [words, cssWidth / width],
    ] as const) {
      layer.scale.set(zoom * scale);
      layer.rotation = tilt;
      layer.pivot.set(camera.x + fight.shake.x, camera.y + fight.shake.y);
      layer.position.set((width / 2) * scale, this.centreY * scale);
    }
    environment.draw(context, world);
    const hero = frame.view.heroes.find(({ id }) => id === frame.heroId);
    this.chest = hero && {
      x: hero.x,
      y: hero.y - shownHeightOf(hero, frame.view.terrain.relief) - hero.stats.height * CHEST,
    };
    return environment;
  }

  /** Puts the frame's environment and the fight into the world, in their order. */
  private showEnvironment(frame: Frame): Environment {
    const { fight } = this;
    const environment = this.environments.of(frame);
    if (environment.backdrop.parent) return environment;
    const { backdrop, ground, overlay, anchor, foreground } = environment;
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
    this.words.addChild(environment.signs, fight.lettering);
    return environment;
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
