import { Container, type Sprite } from "pixi.js";
import type { AbilityId, Build } from "../../../shared/protocol/growth.ts";
import type { HeroView } from "../../../shared/protocol/view.ts";
import { glyphColour } from "../../ui/growth/glyphs.ts";
import type { StageContext } from "../stage-context.ts";
import { mixColours } from "../palette.ts";
import { TRAY } from "./layout.ts";
import { DIM, INK, WidgetPool, type WidgetFactory } from "./widgets.ts";
import type { Label } from "../overlay/label.ts";

const { columns: COLUMNS, pitch: PITCH, goldCells: GOLD_CELLS } = TRAY;
const GAP = 2;
const SIZE = PITCH - GAP;
const GOLD_WIDTH = GOLD_CELLS * PITCH - GAP;
const FLASH_MS = 380;
/** Their counters are 1 or 0, for ready or spent. Any other counts stacks. */
const CHARGED: readonly AbilityId[] = ["barrier", "secondWind"];

class Cell extends Container {
  readonly plate: Sprite;
  readonly icon: Sprite;
  readonly charge: Sprite;
  readonly stacks: Label;

  constructor(widgets: WidgetFactory) {
    super();
    this.plate = Object.assign(widgets.block(this, -SIZE / 2, -SIZE / 2, SIZE, SIZE), { alpha: 0.8 });
    this.icon = widgets.sprite(this, "gold");
    this.charge = Object.assign(widgets.sprite(this, "pip", SIZE / 2 - 4, SIZE / 2 - 4), { scale: 0.6 });
    this.stacks = widgets.label(this, SIZE / 2, SIZE / 2 - 5, { size: 12, width: SIZE, align: "right" });
  }
}

/** Gold and the build's abilities. Each lights up as it fires, and shows its stacks or charge. */
export class AbilityTray extends Container {
  private readonly coin: Sprite;
  private readonly gold: Label;
  private readonly cells: WidgetPool<Cell>;
  private readonly firedMs = new Map<AbilityId | "gold", number>();
  private lastGold = 0;

  /** It fills away from its origin: rightward if `way` is 1, and leftward if −1. */
  constructor(
    private readonly widgets: WidgetFactory,
    private readonly way: number,
  ) {
    super();
    const left = Math.min(0, way * GOLD_WIDTH);
    widgets.block(this, left, 0, GOLD_WIDTH, SIZE).alpha = 0.8;
    this.coin = widgets.sprite(this, "gold", left + 16, SIZE / 2);
    this.gold = widgets.label(this, left + GOLD_WIDTH - 10, SIZE / 2, {
      size: 17,
      width: GOLD_WIDTH - 40,
      align: "right",
    });
    this.cells = new WidgetPool(() => this.addChild(new Cell(widgets)));
  }

  draw({ frame, palette, localMs, options }: StageContext, hero: HeroView, { abilities }: Build): void {
    const gold = Math.max(0, Math.floor(hero.gold));
    const flashOf = (name: AbilityId | "gold"): number =>
      Math.max(0, 1 - (localMs - (this.firedMs.get(name) ?? -Infinity)) / FLASH_MS) * (options.reducedFlash ? 0.4 : 1);
    for (const event of frame.events)
      if (event.type === "ability" && event.id === hero.id) this.firedMs.set(event.ability, localMs);
    if (gold > this.lastGold) this.firedMs.set("gold", localMs);
    this.lastGold = gold;
    this.coin.texture = this.widgets.marks.textures[frame.view.room ? "shard" : "gold"];
    this.coin.tint = palette.energy;
    this.coin.scale.set(0.78 + flashOf("gold") * 0.25);
    this.gold.write(String(gold), palette.energy);

    this.cells.show(abilities.length, (cell, index) => {
      const ability = abilities[index];
      if (!ability) return;
      const slot = index + GOLD_CELLS;
      const [flash, colour, count] = [flashOf(ability), glyphColour(ability), hero.counters?.[ability]];
      const isCharged = CHARGED.includes(ability);
      cell.position.set(
        this.way * (SIZE / 2 + (slot % COLUMNS) * PITCH),
        SIZE / 2 + Math.floor(slot / COLUMNS) * PITCH,
      );
      cell.plate.tint = mixColours(INK, colour, flash * 0.6);
      cell.icon.texture = this.widgets.marks.textures[ability];
      cell.icon.tint = isCharged && count === 0 ? DIM : mixColours(colour, palette.text, flash);
      cell.icon.scale.set(0.86 + flash * 0.16);
      cell.charge.visible = isCharged && count !== 0;
      cell.stacks.write(count && !isCharged ? String(count) : "", palette.text);
    });
  }
}
