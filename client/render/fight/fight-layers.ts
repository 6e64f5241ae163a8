import { Container } from "pixi.js";
import { BEAT_MS } from "../../../shared/time/ticks.ts";
import type { Rect } from "../../../shared/protocol/view.ts";
import type { Frame } from "../../frame.ts";
import type { TextRasterizer } from "../overlay/text-rasterizer.ts";
import { paletteFor } from "../palette.ts";
import { troupeOf } from "./atlas/contents.ts";
import { Atlas } from "./atlas/atlas.ts";
import { ParticleBatch } from "./atlas/particle-batch.ts";
import { LabelBatch } from "./atlas/label-batch.ts";
import { CameraShake } from "./effects/camera-shake.ts";
import type { FightOptions } from "./scene.ts";
import { FightRenderer } from "./fight-renderer.ts";

/** Texels to the px. The steps are coarse, so that few atlases are ever baked. */
const DENSITIES = [1, 1.6, 2.4, 3.2] as const;

/** Everyone in the fight and all that they do, in world coordinates: screen y = y − z. */
export class FightLayers {
  private readonly backdrop = new ParticleBatch();
  private readonly sprites = new ParticleBatch();
  private readonly upper = new ParticleBatch();
  private readonly overlay = new ParticleBatch();
  /** The boss as it wakes, still among the scenery. */
  readonly behind = new Container({ children: [this.backdrop.container] });
  readonly front = new Container({ children: [this.sprites.container] });
  /** Warnings, shots and the player's own hero. */
  readonly above = new Container({ children: [this.upper.container] });
  /** Badges and bars, which no scenery should hide. */
  readonly labels = new Container({ children: [this.overlay.container] });
  /** Names and numbers, for the overlay. */
  readonly lettering: LabelBatch;
  /** The camera's kick, in px. */
  readonly shake = new CameraShake();
  /** Each is kept once baked, since automatic quality goes up and down in the middle of a fight. */
  private readonly atlases = new Map<string, Atlas>();
  private show = new FightRenderer(this.shake);
  private runKey: string | undefined;
  private pictureMs = 0;
  private nowMs = 0;

  constructor(rasterizer: TextRasterizer) {
    this.lettering = new LabelBatch(rasterizer);
  }

  /** `sight` is the part of the world that is on the screen, and `density` the canvas's pixels in one world px. */
  draw(frame: Frame, options: FightOptions, visibleRect: Rect, density: number): void {
    const { backdrop, sprites, upper, overlay, lettering } = this;
    const layers = [backdrop, sprites, upper, overlay];
    if (frame.runKey !== this.runKey) this.show = new FightRenderer(this.shake);
    const elapsedMs = Math.max(0, frame.pictureMs - this.pictureMs);
    this.runKey = frame.runKey;
    this.pictureMs = frame.pictureMs;
    this.nowMs += elapsedMs;

    const { sheet, textures } = this.atlasFor(frame, density);
    sprites.visibleRect = upper.visibleRect = overlay.visibleRect = visibleRect;
    for (const layer of layers) layer.begin(sheet.density, textures);
    lettering.begin(options.signScale);
    this.show.draw({
      frame,
      options,
      palette: paletteFor(options.colourBlind),
      beat: frame.pictureMs / BEAT_MS,
      nowMs: this.nowMs,
      elapsedMs,
      backdrop,
      batch: sprites,
      above: upper,
      overlay,
      labels: lettering,
    });
    for (const layer of layers) layer.end();
  }

  /** Baked a little finer than the screen, which keeps turned edges smooth. */
  private atlasFor({ view }: Frame, shown: number): Atlas {
    const density = DENSITIES.find((step) => step >= shown * 1.1) ?? DENSITIES[3];
    const troupe = troupeOf(view.mode);
    const key = `${troupe} ${density}`;
    const atlas = this.atlases.get(key) ?? new Atlas(density, troupe);
    this.atlases.set(key, atlas);
    return atlas;
  }
}
