import { Container, type Sprite } from "pixi.js";
import { roundsBeyond } from "../../../content/modes/survival/rounds.ts";
import type { RoundView } from "../../../shared/protocol/view.ts";
import { t } from "../../text/text.ts";
import { clockTime } from "../../ui/base/format.ts";
import type { StageContext } from "../stage-context.ts";
import { isChampionsRound, secondsLeft } from "../rounds.ts";
import { CORNER_WIDTH, GOAL_HEIGHTS } from "./layout.ts";
import { ProgressBar, DIM, WidgetPool, type WidgetFactory } from "./widgets.ts";
import type { Label } from "../overlay/label.ts";

const PIPS_WIDTH = 116;
/** The clock pulses through this many last seconds. */
const FINAL_SECONDS = 5;

/** Shows which round it is, and how long it has left. */
export class RoundPanel extends Container {
  private readonly title: Label;
  private readonly clock = new Container({ x: CORNER_WIDTH - 38, y: 19 });
  private readonly figure: Label;
  private readonly time: ProgressBar;
  private readonly rounds: WidgetPool<Sprite>;

  constructor(widgets: WidgetFactory) {
    super();
    widgets.panel(this, CORNER_WIDTH, GOAL_HEIGHTS.round);
    this.title = widgets.label(this, 14, 20, { size: 14, width: 116 });
    this.figure = widgets.label(this.addChild(this.clock), 26, 0, { size: 24, width: 60, align: "right" });
    this.time = this.addChild(new ProgressBar(widgets, 14, 36, CORNER_WIDTH - 27, 5));
    this.rounds = new WidgetPool(() => widgets.sprite(this, "pip", 0, 53));
  }

  draw({ frame, palette, pulse }: StageContext, round: RoundView): void {
    const { view, rules } = frame;
    const { rounds, endless, beyond } = rules.survival;
    // Past the usual rounds, the pips count up to the next round of champions.
    const further = roundsBeyond(round.number, rules);
    const pips = further > 0 ? beyond.championsEvery : rounds;
    const passed = further > 0 ? round.number - 1 - ((further - 1) % pips) : 0;
    const accent = isChampionsRound(frame) ? palette.strong : palette.era[view.phase].accent;
    const seconds = secondsLeft(round, view.tick);
    const isClosing = seconds > 0 && seconds <= FINAL_SECONDS;
    this.title.write(t(endless ? "hud.roundBegins" : "hud.round", { number: round.number, of: rounds }), palette.text);
    this.figure.write(clockTime(seconds), isClosing ? palette.grade.perfect : palette.text);
    this.clock.scale.set(isClosing ? 1 + pulse * 0.25 : 1);
    this.time.show((round.endTick - view.tick) / (round.endTick - round.startTick), accent);
    this.rounds.show(pips, (pip, index) => {
      const isDone = passed + index < view.goal.done;
      const isNow = !isDone && passed + index === round.number - 1;
      pip.x = 13 + ((index + 0.5) * PIPS_WIDTH) / pips;
      pip.tint = isDone ? accent : isNow ? palette.text : DIM;
      pip.scale.set((isNow ? 0.7 + pulse * 0.15 : isDone ? 0.55 : 0.36) * Math.min(1, 13 / pips));
    });
  }
}
