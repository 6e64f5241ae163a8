import { Container, Sprite, type Texture } from "pixi.js";
import { clamp } from "../../../shared/space/geometry.ts";
import { LOOKS } from "../looks.ts";
import { Label, type LabelStyle } from "../overlay/label.ts";
import { Panel } from "../overlay/panel.ts";
import type { TextRasterizer } from "../overlay/text-rasterizer.ts";
import { SpriteSheet } from "../sprite-sheet.ts";
import { approach } from "../stage-context.ts";
import { glyphSprites, type GlyphKey } from "./glyphs.ts";
import { HUD_SPRITES, type HudSprites } from "./sprites.ts";

export const INK = 0x0a0c18;
/** The colour of an empty pip, or of a word that does not apply just now. */
export const DIM = 0x7d7890;
export const MUTED = 0xc9c2c8;
const PLATE_ALPHA = 0.76;
/** In texels to the px. Sprites are shown at up to twice their size. */
const SHARPNESS = 2;

/** Makes the widgets of the HUD and of signs in rooms. Each method adds its widget to `parent`. */
export class WidgetFactory {
  readonly sheet: HudSprites = new SpriteSheet(HUD_SPRITES, SHARPNESS);

  private glyphs = new SpriteSheet(glyphSprites(), SHARPNESS);
  /** How many enemies' looks had been loaded when that sheet was painted. */
  private looksPainted = LOOKS.enemies.size;

  constructor(private readonly rasterizer: TextRasterizer) {}

  glyph(key: GlyphKey): Texture {
    if (this.looksPainted !== LOOKS.enemies.size) this.glyphs = new SpriteSheet(glyphSprites(), SHARPNESS);
    this.looksPainted = LOOKS.enemies.size;
    return this.glyphs.textures[key] ?? this.glyphs.textures.unknown;
  }

  sprite(parent: Container, name: keyof typeof HUD_SPRITES, x = 0, y = 0): Sprite {
    return parent.addChild(this.sheet.sprite(name, x, y));
  }

  label(parent: Container, x: number, y: number, style: LabelStyle): Label {
    const label = parent.addChild(new Label(this.rasterizer, style));
    label.position.set(x, y);
    return label;
  }

  /** A solid rectangle, placed by its top left corner. */
  block(parent: Container, x: number, y: number, width: number, height: number, tint = INK): Sprite {
    return parent.addChild(new Sprite({ texture: this.sheet.textures.block, x, y, width, height, tint }));
  }

  /** A dark band centred on x = 0, which fades at both ends. */
  band(parent: Container, y: number, width: number, height: number): Sprite {
    const ribbon = this.sprite(parent, "ribbon", 0, y);
    ribbon.setSize(width, height);
    return Object.assign(ribbon, { tint: INK, alpha: PLATE_ALPHA });
  }

  /** A dark panel, placed by its top left corner. */
  panel(parent: Container, width: number, height: number): Panel {
    return Object.assign(parent.addChild(new Panel(width, height)), { tint: INK, alpha: PLATE_ALPHA });
  }
}

const TRAIL_LAG_MS = 380;

/** A bar that leaves a pale trail of what it has just lost. */
export class ProgressBar extends Container {
  private readonly trail: Sprite;
  private readonly fill: Sprite;
  private readonly gloss: Sprite;
  private trailShare = 0;

  constructor(
    widgets: WidgetFactory,
    x: number,
    y: number,
    private readonly length: number,
    height: number,
  ) {
    super({ x, y });
    widgets.block(this, -1.5, -1.5, length + 3, height + 3).alpha = 0.85;
    widgets.block(this, 0, 0, length, height, DIM).alpha = 0.28;
    this.trail = widgets.block(this, 0, 0, length, height, 0xffffff);
    this.fill = widgets.block(this, 0, 0, length, height);
    this.gloss = widgets.block(this, 0, height * 0.6, length, height * 0.4);
    this.gloss.alpha = 0.2;
  }

  show(share: number, colour: number, elapsedMs = Infinity): void {
    const filled = clamp(share, 0, 1);
    this.trailShare = Math.max(filled, approach(this.trailShare, filled, elapsedMs, TRAIL_LAG_MS));
    this.trail.width = this.trailShare * this.length;
    this.fill.width = this.gloss.width = filled * this.length;
    this.fill.tint = colour;
  }
}

/** Shows the first `count` of a list that grows as needed, and hides the rest. */
export class WidgetPool<Part extends Container> {
  private readonly parts: Part[] = [];

  constructor(private readonly make: () => Part) {}

  show(count: number, place: (part: Part, index: number) => void): void {
    while (this.parts.length < count) this.parts.push(this.make());
    this.parts.forEach((part, index) => {
      part.visible = index < count;
      if (part.visible) place(part, index);
    });
  }
}
