import { Container } from "pixi.js";
import type { Rect } from "../../../shared/protocol/space.ts";
import type { Frame } from "../../frame.ts";
import type { TextRasterizer } from "../overlay/text-rasterizer.ts";
import { paletteFor } from "../palette.ts";
import { coverArtOf } from "../looks.ts";
import type { CoverArt } from "./art/cover.ts";
import { Atlas } from "./atlas/atlas.ts";
import { atlasShapes } from "./atlas/contents.ts";
import { LabelBatch } from "./atlas/label-batch.ts";
import { ParticleBatch } from "./atlas/particle-batch.ts";
import { CameraShake } from "./effects/camera-shake.ts";
import type { AttackLook } from "./attacks/attack-look.ts";
import type { EnemyLook } from "./enemies/enemy-look.ts";
import { FightRenderer } from "./fight-renderer.ts";
import type { PartyLooks } from "./heroes/hero-look.ts";
import type { FightOptions } from "./scene.ts";

/** The atlas densities, in texels to the px. The steps are coarse, so that few atlases are ever baked. */
const DENSITIES = [1, 1.6, 2.4, 3.2] as const;

/** The Pixi containers that show the fight, in world coordinates. A point's y in the picture is its y less its z. */
export class FightLayers {
  private readonly backdrop = new ParticleBatch();
  private readonly sprites = new ParticleBatch();
  private readonly upper = new ParticleBatch();
  private readonly overlay = new ParticleBatch();
  /** A boss as it wakes, while it is still among the scenery. */
  readonly behind = new Container({ children: [this.backdrop.container] });
  readonly front = new Container({ children: [this.sprites.container] });
  /** Warnings, shots and the player's own hero. */
  readonly above = new Container({ children: [this.upper.container] });
  /** Badges and bars, which no scenery should hide. */
  readonly labels = new Container({ children: [this.overlay.container] });
  /** Names and numbers, for the overlay. */
  readonly lettering: LabelBatch;
  /** The camera's offset, in px. */
  readonly shake = new CameraShake();
  /** By density. Each is kept once baked, since automatic quality goes up and down in the middle of a fight. */
  private readonly atlases = new Map<number, Atlas>();
  /** The enemies, attacks, heroes and weapons whose art those atlases hold. */
  private bakedLooks: readonly EnemyLook[] = [];
  private bakedAttacks: readonly AttackLook[] = [];
  private bakedParty: PartyLooks = { heroes: [], weapons: [] };
  private bakedCover: CoverArt | undefined;
  private renderer = new FightRenderer(this.shake);
  private runKey: string | undefined;
  private pictureMs = 0;
  private nowMs = 0;

  constructor(rasterizer: TextRasterizer) {
    this.lettering = new LabelBatch(rasterizer);
  }

  /**
   * `visibleRect` is the part of the world that is on the screen, and `density` the canvas's pixels in one world px.
   */
  draw(frame: Frame, options: FightOptions, visibleRect: Rect, density: number): void {
    const { backdrop, sprites, upper, overlay, lettering } = this;
    const layers = [backdrop, sprites, upper, overlay];
    if (frame.runKey !== this.runKey) this.renderer = new FightRenderer(this.shake);
    const elapsedMs = Math.max(0, frame.pictureMs - this.pictureMs);
    this.runKey = frame.runKey;
    this.pictureMs = frame.pictureMs;
    this.nowMs += elapsedMs;

    const { sheet, textures } = this.atlasFor(frame, density);
    sprites.visibleRect = upper.visibleRect = overlay.visibleRect = visibleRect;
    for (const layer of layers) layer.begin(sheet.density, textures);
    lettering.begin(options.signScale);
    this.renderer.draw({
      frame,
      options,
      palette: paletteFor(options.colourBlind),
      beat: frame.tempo.beatAt(frame.pictureMs),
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

  /** An atlas is baked a little finer than the screen, which keeps turned edges smooth. */
  private atlasFor(frame: Frame, shown: number): Atlas {
    const { looks } = this.renderer;
    looks.update(frame);
    const cover = coverArtOf(frame);
    const isBaked =
      looks.party.heroes.every((look) => this.bakedParty.heroes.includes(look)) &&
      looks.party.weapons.every((look) => this.bakedParty.weapons.includes(look)) &&
      looks.enemies.every((look) => this.bakedLooks.includes(look)) &&
      looks.attacks.every((look) => this.bakedAttacks.includes(look));
    if (cover !== this.bakedCover || !isBaked) {
      // The last frame's particles still point at these, so their memory is freed without destroying them.
      for (const { sheet } of this.atlases.values()) sheet.source.unload();
      this.atlases.clear();
      this.bakedLooks = looks.enemies;
      this.bakedAttacks = looks.attacks;
      this.bakedParty = looks.party;
      this.bakedCover = cover;
    }
    const density = DENSITIES.find((step) => step >= shown * 1.1) ?? DENSITIES[3];
    const atlas =
      this.atlases.get(density) ??
      new Atlas(atlasShapes(this.bakedLooks, cover, this.bakedAttacks, this.bakedParty), density);
    this.atlases.set(density, atlas);
    return atlas;
  }
}
