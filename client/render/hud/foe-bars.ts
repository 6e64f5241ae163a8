import { Container } from "pixi.js";
import { WARDEN_STAGES } from "../../../shared/protocol/expedition.ts";
import type { EnemyView } from "../../../shared/protocol/view.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import { text } from "../../text/text.ts";
import type { Moment } from "../moment.ts";
import { stageShares } from "../rooms/progress.ts";
import { BAR_ROW_HEIGHT, BARS_WIDTH as WIDTH } from "./arrangement.ts";
import { Bar, MUTED, Pool, type Kit } from "./kit.ts";
import type { Label } from "../overlay/label.ts";

const GAP = 7;
const STAGE_WIDTH = (WIDTH + GAP) / WARDEN_STAGES - GAP;

class FoeBar extends Container {
  private readonly whole: Bar;
  private readonly stages: Bar[];
  private readonly title: Label;
  private readonly note: Label;

  constructor(kit: Kit) {
    super({ x: -WIDTH / 2 });
    this.whole = this.addChild(new Bar(kit, 0, 0, WIDTH, 8));
    this.stages = Array.from({ length: WARDEN_STAGES }, (_, index) =>
      this.addChild(new Bar(kit, index * (STAGE_WIDTH + GAP), 0, STAGE_WIDTH, 11)),
    );
    this.title = kit.label(this, 0, 23, { size: 14, width: 170 });
    this.note = kit.label(this, WIDTH, 23, { size: 12, width: 210, align: "right" });
  }

  draw({ frame: { view }, palette, elapsedMs }: Moment, foe: EnemyView): void {
    const { hud, names } = text.value;
    const strength = strengthIn(foe, view.phase);
    const isUntouchable = view.tick < foe.invulnerableTick;
    const colour = strength === "boss" ? (isUntouchable ? MUTED : palette.danger) : palette[strength];
    const shares = stageShares(foe);
    this.title.write(names.enemy[foe.kind], palette.text);
    this.whole.visible = foe.kind !== "warden";
    this.whole.show(foe.hp / foe.maxHp, colour, elapsedMs);
    this.stages.forEach((bar, index) => {
      bar.visible = !this.whole.visible;
      bar.show(shares[index] ?? 0, colour, elapsedMs);
    });
    if (strength !== "boss") this.note.write(names.strength[strength], colour);
    else
      this.note.write(isUntouchable ? hud.untouchable : hud.stage(view.visit?.stage ?? 1, WARDEN_STAGES), palette.text);
  }
}

/** A bar for each elite, and one in three parts for the Warden once it is awake. */
export class FoeBars extends Container {
  private readonly bars: Pool<FoeBar>;

  constructor(kit: Kit) {
    super();
    this.bars = new Pool(() => this.addChild(new FoeBar(kit)));
  }

  draw(moment: Moment, foes: readonly EnemyView[]): void {
    this.bars.show(foes.length, (bar, index) => {
      const foe = foes[index];
      bar.y = index * BAR_ROW_HEIGHT;
      if (foe) bar.draw(moment, foe);
    });
  }
}
