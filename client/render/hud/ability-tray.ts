import { Container, type Sprite } from "pixi.js";
import type { Build } from "../../../shared/protocol/growth.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import { glyphColour } from "../../ui/growth/glyphs.ts";
import { abilityLook } from "../looks.ts";
import type { Label } from "../overlay/label.ts";
import { mixColours } from "../palette.ts";
import type { StageContext } from "../stage-context.ts";
import { TRAY } from "./layout.ts";
import { DIM, INK, WidgetPool, type WidgetFactory } from "./widgets.ts";

const { columns: COLUMNS, pitch: PITCH, goldCells: GOLD_CELLS } = TRAY;
const GAP = 2;
const SIZE = PITCH - GAP;
const GOLD_WIDTH = GOLD_CELLS * PITCH - GAP;
const FLASH_MS = 380;

class Cell extends Container {
  readonly background: Sprite;
  readonly icon: Sprite;
  readonly charge: Sprite;
  readonly stacks: Label;

  constructor(widgets: WidgetFactory) {
    super();
    this.background = Object.assign(widgets.block(this, -SIZE / 2, -SIZE / 2, SIZE, SIZE), { alpha: 0.8 });
    this.icon = widgets.sprite(this, "pip");
    this.charge = Object.assign(widgets.sprite(this, "pip", SIZE / 2 - 4, SIZE / 2 - 4), { scale: 0.6 });
    this.stacks = widgets.label(this, SIZE / 2, SIZE / 2 - 5, { size: 12, width: SIZE, align: "right" });
  }
}

/** Shows the hero's gold and abilities. Each ability lights up as it fires, and shows its stacks or its charge. */
export class AbilityTray extends Container {
  private readonly coin: Sprite;
  private readonly gold: Label;
  private readonly cells: WidgetPool<Cell>;
  /** When each ability last fired, and under the key `gold`, when gold last rose. */
  private readonly firedMs = new Map<string, number>();
  private lastGold = 0;

  /** It fills away from its origin: rightward if `direction` is 1, and leftward if −1. */
  constructor(
    private readonly widgets: WidgetFactory,
    private readonly direction: number,
  ) {
    super();
    const left = Math.min(0, direction * GOLD_WIDTH);
    widgets.block(this, left, 0, GOLD_WIDTH, SIZE).alpha = 0.8;
    this.coin = widgets.sprite(this, "pip", left + 16, SIZE / 2);
    this.gold = widgets.label(this, left + GOLD_WIDTH - 10, SIZE / 2, {
      size: 17,
      width: GOLD_WIDTH - 40,
      align: "right",
    });
    this.cells = new WidgetPool(() => this.addChild(new Cell(widgets)));
  }

  draw({ frame, palette, localMs, options }: StageContext, hero: HeroView, { abilities }: Build): void {
    const gold = Math.max(0, Math.floor(hero.gold));
    const flashOf = (name: string): number =>
      Math.max(0, 1 - (localMs - (this.firedMs.get(name) ?? -Infinity)) / FLASH_MS) * (options.reducedFlash ? 0.4 : 1);
    for (const event of frame.events)
      if (event.type === "ability" && event.id === hero.id) this.firedMs.set(event.ability, localMs);
    if (gold > this.lastGold) this.firedMs.set("gold", localMs);
    this.lastGold = gold;
    this.coin.texture = this.widgets.glyph(frame.view.room ? "growth:shard" : "growth:gold");
    this.coin.tint = palette.energy;
    this.coin.scale.set(0.78 + flashOf("gold") * 0.25);
    this.gold.write(String(gold), palette.energy);

    this.cells.show(abilities.length, (cell, index) => {
      const ability = abilities[index];
      if (!ability) return;
      const slot = index + GOLD_CELLS;
      const [flash, colour, count] = [flashOf(ability), glyphColour(ability), hero.counters?.[ability]];
      const isCharged = abilityLook(ability).isCharge === true;
      cell.position.set(
        this.direction * (SIZE / 2 + (slot % COLUMNS) * PITCH),
        SIZE / 2 + Math.floor(slot / COLUMNS) * PITCH,
      );
      cell.background.tint = mixColours(INK, colour, flash * 0.6);
      cell.icon.texture = this.widgets.glyph(`growth:${ability}`);
      cell.icon.tint = isCharged && count === 0 ? DIM : mixColours(colour, palette.text, flash);
      cell.icon.scale.set(0.86 + flash * 0.16);
      cell.charge.visible = isCharged && count !== 0;
      cell.stacks.write(count && !isCharged ? String(count) : "", palette.text);
    });
  }
}
