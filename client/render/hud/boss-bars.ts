import { Container } from "pixi.js";
import type { EnemyView } from "../../../shared/protocol/view.ts";
import { text } from "../../text/text.ts";
import type { Moment } from "../moment.ts";
import { BARS_WIDTH as WIDTH } from "./arrangement.ts";
import { Bar, type Kit } from "./kit.ts";
import type { Label } from "../overlay/label.ts";

const CAST_WIDTH = 110;

/** The boss's HP, and under it whatever the boss is timed to: a cast, a special or a stagger. */
export class BossBars extends Container {
  private readonly title: Label;
  private readonly hp: Bar;
  private readonly cast: Bar;
  private readonly castName: Label;

  constructor(kit: Kit) {
    super();
    this.hp = this.addChild(new Bar(kit, -WIDTH / 2, 0, WIDTH, 11));
    for (const quarter of [-1, 0, 1]) kit.block(this, (quarter * WIDTH) / 4 - 0.75, 0, 1.5, 11).alpha = 0.6;
    this.title = kit.label(this, -WIDTH / 2, 24, { size: 14, width: 150 });
    this.cast = this.addChild(new Bar(kit, WIDTH / 2 - CAST_WIDTH, 21, CAST_WIDTH, 6));
    this.castName = kit.label(this, WIDTH / 2 - CAST_WIDTH - 8, 24, { size: 12, width: 124, align: "right" });
  }

  draw({ frame: { view }, palette, elapsedMs }: Moment, boss: EnemyView): void {
    const { hud, names } = text.value;
    const through = (start: number, end: number): number => (view.tick - start) / Math.max(1, end - start);
    const stateShare = through(boss.stateTick, boss.stateEndTick);
    const isArriving = boss.state === "leap" && view.tick < boss.invulnerableTick;
    this.title.write(names.enemy.boss, palette.text);
    this.hp.show(isArriving ? stateShare : boss.hp / boss.maxHp, palette.danger, elapsedMs);
    if (boss.state === "cast") this.showCast(hud.bossCast, stateShare, palette.text);
    else if (boss.state === "stagger") this.showCast(hud.bossStagger, 1 - stateShare, palette.energy);
    else if (boss.act === "thrust" || boss.act === "twoWay")
      this.showCast(names.move[boss.act], through(boss.actTick, boss.actEndTick), palette.text);
    else this.showCast("", 0, palette.text);
  }

  private showCast(name: string, share: number, colour: number): void {
    this.castName.write(name, colour);
    this.cast.visible = name !== "";
    this.cast.show(share, colour);
  }
}
