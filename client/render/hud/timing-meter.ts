import { Container, type Sprite } from "pixi.js";
import type { Grade } from "../../../shared/protocol/names.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { t } from "../../text/text.ts";
import { currentBeatMs } from "../beats.ts";
import type { Label } from "../overlay/label.ts";
import type { StageContext } from "../stage-context.ts";
import { DIM, WidgetPool, type WidgetFactory } from "./widgets.ts";

/** The meter spans one beat, with the beat itself in the middle. */
const WIDTH = 150;

const MARK_MS = 3000;
const FRESH_MS = 220;
const MOST_MARKS = 10;

/** A mark for each recent press: left of the middle when it was early, and right when late. */
export class TimingMeter extends Container {
  private readonly good: Sprite;
  private readonly perfect: Sprite;
  private readonly marks: WidgetPool<Sprite>;
  private readonly early: Label;
  private readonly late: Label;
  /** The latest press is the first. */
  private presses: { grade: Grade; errorMs: number; atMs: number }[] = [];

  constructor(widgets: WidgetFactory) {
    super();
    const centred = (width: number, height: number): Sprite =>
      Object.assign(widgets.block(this, 0, 0, width, height, DIM), { anchor: 0.5 });
    centred(WIDTH, 2);
    this.good = centred(0, 3);
    this.perfect = centred(0, 3);
    this.good.alpha = this.perfect.alpha = 0.65;
    this.marks = new WidgetPool(() => centred(2.5, 10));
    this.early = widgets.label(this, -WIDTH / 2 - 6, -1, { size: 11, width: 40, align: "right" });
    this.late = widgets.label(this, WIDTH / 2 + 6, -1, { size: 11, width: 40 });
  }

  /** The colour of a grade given a moment ago. */
  recentColour({ localMs, palette }: StageContext): number | undefined {
    const [latest] = this.presses;
    return latest && localMs - latest.atMs < FRESH_MS ? palette.grade[latest.grade] : undefined;
  }

  draw({ frame, palette, localMs }: StageContext, hero: HeroView | undefined): void {
    const { events, rules } = frame;
    const pxPerMs = WIDTH / currentBeatMs(frame);
    this.visible = hero !== undefined;
    for (const event of events)
      if (event.type === "judge" && event.id === hero?.id) this.presses.unshift({ ...event, atMs: localMs });
    this.presses = this.presses.filter(({ atMs }, index) => index < MOST_MARKS && localMs - atMs < MARK_MS);
    this.good.width = Math.min(WIDTH, rules.beat.goodMs * 2 * pxPerMs);
    this.good.tint = palette.grade.good;
    this.perfect.width = Math.min(WIDTH, rules.beat.perfectMs * 2 * pxPerMs);
    this.perfect.tint = palette.grade.perfect;
    this.marks.show(this.presses.length, (mark, index) => {
      const press = this.presses[index];
      if (!press) return;
      mark.x = clamp(press.errorMs * pxPerMs, -WIDTH / 2, WIDTH / 2);
      mark.setSize(index === 0 ? 3.5 : 2, index === 0 ? 14 : 9);
      mark.tint = index === 0 ? palette.text : palette.grade[press.grade];
      mark.alpha = 1 - ((localMs - press.atMs) / MARK_MS) ** 2;
    });
    const errorMs = this.presses[0]?.errorMs ?? 0;
    this.early.write(t("hud.early"), errorMs < -rules.beat.perfectMs ? palette.text : DIM);
    this.late.write(t("hud.late"), errorMs > rules.beat.perfectMs ? palette.text : DIM);
  }
}
