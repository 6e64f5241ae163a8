import { Container, type Sprite } from "pixi.js";
import type { AbilityId, Build } from "../../../shared/protocol/growth.ts";
import type { HeroView } from "../../../shared/protocol/view.ts";
import { glyphColour } from "../../ui/growth/glyphs.ts";
import type { Moment } from "../moment.ts";
import { mixColours } from "../palette.ts";
import { TRAY } from "./arrangement.ts";
import { DIM, INK, Pool, type Kit } from "./kit.ts";
import type { Label } from "../overlay/label.ts";

const { columns: COLUMNS, pitch: PITCH, purseCells: PURSE_CELLS } = TRAY;
const GAP = 2;
const SIZE = PITCH - GAP;
const PURSE_WIDTH = PURSE_CELLS * PITCH - GAP;
const FLASH_MS = 380;
/** Their counters are 1 or 0, for ready or spent. Any other counts stacks. */
const CHARGED: readonly AbilityId[] = ["barrier", "secondWind"];

class Cell extends Container {
  readonly plate: Sprite;
  readonly icon: Sprite;
  readonly charge: Sprite;
  readonly stacks: Label;

  constructor(kit: Kit) {
    super();
    this.plate = Object.assign(kit.block(this, -SIZE / 2, -SIZE / 2, SIZE, SIZE), { alpha: 0.8 });
    this.icon = kit.mark(this, "gold");
    this.charge = Object.assign(kit.mark(this, "pip", SIZE / 2 - 4, SIZE / 2 - 4), { scale: 0.6 });
    this.stacks = kit.label(this, SIZE / 2, SIZE / 2 - 5, { size: 12, width: SIZE, align: "right" });
  }
}

/** Gold and the build's abilities. Each lights up as it fires, and shows its stacks or charge. */
export class BuildTray extends Container {
  private readonly coin: Sprite;
  private readonly gold: Label;
  private readonly cells: Pool<Cell>;
  private readonly firedMs = new Map<AbilityId | "gold", number>();
  private lastGold = 0;

  /** It fills away from its origin: rightward if `way` is 1, and leftward if −1. */
  constructor(
    private readonly kit: Kit,
    private readonly way: number,
  ) {
    super();
    const left = Math.min(0, way * PURSE_WIDTH);
    kit.block(this, left, 0, PURSE_WIDTH, SIZE).alpha = 0.8;
    this.coin = kit.mark(this, "gold", left + 16, SIZE / 2);
    this.gold = kit.label(this, left + PURSE_WIDTH - 10, SIZE / 2, {
      size: 17,
      width: PURSE_WIDTH - 40,
      align: "right",
    });
    this.cells = new Pool(() => this.addChild(new Cell(kit)));
  }

  draw({ frame, palette, localMs, options }: Moment, hero: HeroView, { abilities }: Build): void {
    const gold = Math.max(0, Math.floor(hero.gold));
    const flashOf = (name: AbilityId | "gold"): number =>
      Math.max(0, 1 - (localMs - (this.firedMs.get(name) ?? -Infinity)) / FLASH_MS) * (options.reducedFlash ? 0.4 : 1);
    for (const event of frame.events)
      if (event.type === "ability" && event.id === hero.id) this.firedMs.set(event.ability, localMs);
    if (gold > this.lastGold) this.firedMs.set("gold", localMs);
    this.lastGold = gold;
    this.coin.texture = this.kit.marks.textures[frame.view.room ? "shard" : "gold"];
    this.coin.tint = palette.energy;
    this.coin.scale.set(0.78 + flashOf("gold") * 0.25);
    this.gold.write(String(gold), palette.energy);

    this.cells.show(abilities.length, (cell, index) => {
      const ability = abilities[index];
      if (!ability) return;
      const slot = index + PURSE_CELLS;
      const [flash, colour, count] = [flashOf(ability), glyphColour(ability), hero.counters?.[ability]];
      const isCharged = CHARGED.includes(ability);
      cell.position.set(
        this.way * (SIZE / 2 + (slot % COLUMNS) * PITCH),
        SIZE / 2 + Math.floor(slot / COLUMNS) * PITCH,
      );
      cell.plate.tint = mixColours(INK, colour, flash * 0.6);
      cell.icon.texture = this.kit.marks.textures[ability];
      cell.icon.tint = isCharged && count === 0 ? DIM : mixColours(colour, palette.text, flash);
      cell.icon.scale.set(0.86 + flash * 0.16);
      cell.charge.visible = isCharged && count !== 0;
      cell.stacks.write(count && !isCharged ? String(count) : "", palette.text);
    });
  }
}
