import { Container, type Sprite } from "pixi.js";
import { isOverheated } from "../../../shared/hero/status.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import { comingWave } from "../../../shared/protocol/waves.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { comingChange } from "../../../shared/time/tempo-changes.ts";
import { t } from "../../text/text.ts";
import { goodWindowBeats } from "../beats.ts";
import type { Label } from "../overlay/label.ts";
import type { StageContext } from "../stage-context.ts";
import { TimingMeter } from "./timing-meter.ts";
import { WaveNotice } from "./wave-notice.ts";
import { DIM, INK, MUTED, WidgetPool, type WidgetFactory } from "./widgets.ts";

/** Beats close in on the middle from both sides. The band fades out over `FADE` px beyond the last. */
const [BEATS_AHEAD, FADE] = [4, 45];
const SIDES = [-1, 1] as const;
const GROOVE_Y = 17;

/** Shows the beats to come, with the anchor, the marked reload, and any new tempo or wave among them. Groove fills its lower edge. */
export class BeatTrack extends Container {
  private readonly band: Sprite;
  private readonly rail: Sprite;
  private readonly gutter: Sprite;
  private readonly groove: Sprite;
  private readonly grooveLabel: Label;
  private readonly bonusLabel: Label;
  private readonly glow: Sprite;
  private readonly target: Sprite;
  private readonly core: Sprite;
  private readonly beats: WidgetPool<Sprite>;
  private readonly halfBeats: WidgetPool<Sprite>;
  private readonly anchors: Sprite[];
  private readonly reloads: Sprite[];
  private readonly meter: TimingMeter;
  private readonly wave: WaveNotice;
  private length = 0;

  constructor(widgets: WidgetFactory) {
    super();
    this.band = widgets.band(this, 0, 0, 36);
    this.rail = widgets.band(this, -18, 0, 1.5);
    this.gutter = Object.assign(widgets.band(this, GROOVE_Y, 0, 3), { tint: DIM });
    this.groove = Object.assign(widgets.band(this, GROOVE_Y, 0, 3), { alpha: 1 });
    this.grooveLabel = widgets.label(this, -130, 30, { size: 12, width: 56, align: "right" });
    this.bonusLabel = widgets.label(this, 130, 30, { size: 12, width: 56 });
    const lane = this.addChild(new Container());
    this.halfBeats = new WidgetPool(() => widgets.sprite(lane, "beat"));
    this.beats = new WidgetPool(() => widgets.sprite(lane, "beat"));
    Object.assign(widgets.sprite(this, "pip"), { tint: INK, scale: 2.8 });
    this.glow = Object.assign(widgets.sprite(this, "glow"), { scale: 1.7 });
    this.target = widgets.sprite(this, "target");
    this.core = widgets.sprite(this, "pip");
    this.reloads = SIDES.map(() => widgets.sprite(this, "reload"));
    this.anchors = SIDES.map(() => widgets.sprite(this, "anchor"));
    this.meter = this.addChild(new TimingMeter(widgets));
    this.meter.y = 31;
    this.wave = this.addChild(new WaveNotice(widgets));
  }

  private get spacing(): number {
    return (this.length / 2 - FADE) / BEATS_AHEAD;
  }

  draw(context: StageContext, hero: HeroView | undefined, length: number): void {
    this.length = this.band.width = length;
    this.rail.width = this.gutter.width = length - 30;
    const { frame, palette, beats, pulse, anchorHeld } = context;
    const { view, tempo } = frame;
    const { accent, glow } = palette.era[view.phase];
    const anchorBeat = view.anchor && tempo.beatOf(view.anchor.dueTick);
    const reloadBeat = hero && isOverheated(hero) ? hero.reloadBeat : undefined;
    const changeBeat = comingChange(view.timingPoints, beats)?.beat ?? Infinity;
    const wave = comingWave(view);
    this.beats.show(BEATS_AHEAD * 2, (mark, index) => {
      const side = index % 2 === 0 ? -1 : 1;
      const beat = Math.floor(beats) + 1 + Math.floor(index / 2);
      const size = beat === changeBeat ? 1.7 : tempo.barAt(beat).beat === 0 ? 1.15 : 0.8;
      mark.x = side * (beat - beats) * this.spacing;
      mark.scale.set(-side * size, size);
      mark.tint = beat >= changeBeat ? palette.groove : beat - beats < 1 ? glow : accent;
      if (wave && tempo.tickOf(beat) > wave.startTick) mark.tint = palette.era[wave.era].accent;
      mark.alpha = beat === anchorBeat || beat === reloadBeat ? 0 : clamp((BEATS_AHEAD - (beat - beats)) / 2, 0, 1);
    });
    this.halfBeats.show(hero?.modifiers.gradesHalfBeats ? BEATS_AHEAD * 2 : 0, (mark, index) => {
      const side = index % 2 === 0 ? -1 : 1;
      const ahead = Math.floor(beats + 0.5) + 0.5 + Math.floor(index / 2) - beats;
      mark.x = side * ahead * this.spacing;
      mark.scale.set(-side * 0.45, 0.45);
      mark.tint = palette.groove;
      mark.alpha = clamp((BEATS_AHEAD - ahead) / 2, 0, 1);
    });
    const grace = goodWindowBeats(frame);
    this.placePair(
      this.anchors,
      anchorBeat === undefined ? -Infinity : anchorBeat - beats,
      anchorHeld ? 1 : grace,
      anchorHeld ? palette.grade.perfect : palette.anchor,
    );
    this.placePair(this.reloads, reloadBeat === undefined ? -Infinity : reloadBeat - beats, grace, palette.energy);
    // When both fall on one beat, the reload rides above the anchor.
    for (const reload of this.reloads) reload.y = reloadBeat === anchorBeat ? -34 : 0;

    this.meter.draw(context, hero);
    const struck = this.meter.recentColour(context);
    this.rail.tint = accent;
    this.target.tint = this.core.tint = this.glow.tint = struck ?? accent;
    this.target.scale.set(0.92 + pulse * 0.2);
    this.core.scale.set(0.5 + pulse * 1.5);
    this.glow.alpha = struck === undefined ? pulse * 0.7 : 0.9;
    this.drawGroove(context, hero);
    this.wave.draw(context);
  }

  /** Moves a pair of sprites in from both sides, and holds them on the target for `linger` beats. */
  private placePair(pair: readonly Sprite[], beatsLeft: number, linger: number, colour: number): void {
    pair.forEach((mark, index) => {
      mark.visible = beatsLeft > -linger && beatsLeft < BEATS_AHEAD;
      if (!mark.visible) return;
      mark.x = (SIDES[index] ?? 0) * Math.max(0, beatsLeft) * this.spacing;
      mark.scale.set(0.85 + clamp(1 - beatsLeft, 0, 1) * 0.3);
      mark.tint = colour;
    });
  }

  private drawGroove({ frame: { rules }, palette, pulse }: StageContext, hero: HeroView | undefined): void {
    const share = (hero?.groove ?? 0) / rules.groove.max;
    const colour = share > 0 ? palette.groove : MUTED;
    this.groove.tint = palette.groove;
    this.groove.setSize(share * (this.length - 30), share === 1 ? 4 + pulse * 3 : 4);
    this.grooveLabel.write(hero ? t("hud.groove") : "", colour);
    this.bonusLabel.write(hero ? `+${Math.round(share * rules.groove.bonus * 100)}%` : "", colour);
  }
}
