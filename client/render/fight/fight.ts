import { Container, type Renderer } from "pixi.js";
import { BEAT_MS } from "../../../shared/beat/time.ts";
import type { Rect } from "../../../shared/protocol/view.ts";
import type { Frame } from "../../frame.ts";
import { paletteFor } from "../palette.ts";
import { Atlas } from "./canvas/atlas.ts";
import { Layer } from "./canvas/layer.ts";
import { Lettering } from "./canvas/lettering.ts";
import { Kick } from "./effects/kick.ts";
import type { FightOptions } from "./scene.ts";
import { Show } from "./show.ts";

/** Texels to the px. The steps are coarse, so that few atlases are ever baked. */
const DENSITIES = [1, 1.6, 2.4, 3.2] as const;

/** Everyone in the fight and all that they do, in world coordinates: screen y = y − z. */
export class Fight {
  private readonly backdrop = new Layer();
  private readonly stamps = new Layer();
  private readonly overlay = new Layer();
  private readonly lettering = new Lettering();
  /** The dormant boss, which stands among the scenery. */
  readonly behind = new Container({ children: [this.backdrop.container] });
  readonly front = new Container({ children: [this.stamps.container] });
  /** Tags, bars and numbers, which no scenery should hide. */
  readonly labels = new Container({ children: [this.overlay.container, this.lettering.layer.container] });
  /** The camera's kick, in px. */
  readonly kick = new Kick();
  /** Each is kept once baked, since automatic quality goes up and down in the middle of a fight. */
  private readonly atlases = new Map<number, Atlas>();
  private show = new Show(this.kick);
  private runKey: string | undefined;
  private pictureMs = 0;
  private nowMs = 0;

  constructor(private readonly renderer: Renderer) {}

  /** `sight` is the part of the world that is on the screen. */
  draw(frame: Frame, options: FightOptions, sight: Rect): void {
    const { backdrop, stamps, overlay, lettering } = this;
    if (frame.runKey !== this.runKey) this.show = new Show(this.kick);
    const elapsedMs = Math.max(0, frame.pictureMs - this.pictureMs);
    this.runKey = frame.runKey;
    this.pictureMs = frame.pictureMs;
    this.nowMs += elapsedMs;

    const { sheet, textures } = this.atlasFor(frame);
    stamps.sight = overlay.sight = sight;
    backdrop.begin(sheet.density, textures);
    stamps.begin(sheet.density, textures);
    overlay.begin(sheet.density, textures);
    lettering.begin(sheet.density);
    this.show.draw({
      frame,
      options,
      palette: paletteFor(options.colourBlind),
      beat: frame.pictureMs / BEAT_MS,
      nowMs: this.nowMs,
      elapsedMs,
      backdrop,
      brush: stamps,
      overlay,
      pen: lettering,
    });
    backdrop.end();
    stamps.end();
    overlay.end();
    lettering.end();
  }

  /** Baked a little finer than the screen, which keeps turned edges smooth. */
  private atlasFor({ rules: { camera } }: Frame): Atlas {
    const needed = (1.1 * camera.zoom * this.renderer.canvas.width) / camera.width;
    const density = DENSITIES.find((step) => step >= needed) ?? DENSITIES[3];
    const atlas = this.atlases.get(density) ?? new Atlas(density);
    this.atlases.set(density, atlas);
    return atlas;
  }
}
