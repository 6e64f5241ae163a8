import { Container, type Sprite } from "pixi.js";
import { isFinalRound } from "../../../content/modes/survival/rounds.ts";
import type { RoundView } from "../../../shared/protocol/view.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import type { Frame } from "../../frame.ts";
import { variantName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import type { StageContext } from "../stage-context.ts";
import { BANNER_BEATS, bannerOf, isChampionsRound, newcomersOf, secondsLeft } from "../rounds.ts";
import type { WidgetFactory } from "./widgets.ts";
import type { Label } from "../overlay/label.ts";
import { roomAnnouncement, type Announcement } from "./room-announcement.ts";

const [WIDTH, HEIGHT] = [560, 80];

function opening(frame: Frame, round: RoundView): [title: string, detail: string] {
  const title = t(isFinalRound(round.number, frame.rules) ? "hud.lastRound" : "hud.roundBegins", {
    number: round.number,
  });
  if (isChampionsRound(frame)) return [title, t("hud.champions")];

  const newcomers = newcomersOf(round.number, frame).map(({ kind, variant }) => variantName(kind, variant));
  const task = t("hud.holdOut", { seconds: secondsLeft(round, round.startTick) });
  return [title, newcomers.length > 0 ? `${task} · ${t("hud.newcomers", { names: newcomers })}` : task];
}

function roundAnnouncement({ frame, palette }: StageContext): Announcement | undefined {
  const banner = bannerOf(frame);
  if (!banner) return undefined;
  const { of, round, age } = banner;
  const { rounds, endless } = frame.rules.survival;
  const [title, detail] =
    of === "start"
      ? opening(frame, round)
      : [
          t("hud.roundSurvived", { number: round.number }),
          endless ? t("modes.survival.endless.line") : t("hud.roundsLeft", { count: rounds - round.number }),
        ];
  const { accent } = palette.era[frame.view.phase];
  return {
    title,
    detail,
    age,
    colour: of === "end" ? palette.health : isChampionsRound(frame) ? palette.strong : accent,
  };
}

/**
 * Announces a round's start, with whatever is new in it, and its end. In an Expedition it announces rooms and elites.
 */
export class RoundBanner extends Container {
  private readonly band = this.addChild(new Container());
  private readonly heading = this.addChild(new Container({ y: -10 }));
  private readonly trim: Sprite[];
  private readonly title: Label;
  private readonly detail: Label;

  constructor(widgets: WidgetFactory) {
    super();
    widgets.band(this.band, 0, WIDTH, HEIGHT);
    this.trim = [-HEIGHT / 2, HEIGHT / 2].flatMap((y) => [
      Object.assign(widgets.band(this.band, y, WIDTH, 1.6), { alpha: 1 }),
      Object.assign(widgets.sprite(this.band, "pip", 0, y), { scale: 0.7 }),
    ]);
    this.title = widgets.label(this.heading, 0, 0, { size: 36, width: 420, align: "center" });
    this.detail = widgets.label(this, 0, 22, { size: 14, width: 420, align: "center" });
  }

  draw(context: StageContext): void {
    const { palette } = context;
    const announcement = roundAnnouncement(context) ?? roomAnnouncement(context);
    this.visible = announcement !== undefined;
    if (!announcement) return;
    const { title, detail, colour, age } = announcement;
    const unsettled = (1 - Math.min(1, age)) ** 4;
    this.title.write(title, colour);
    this.detail.write(detail, palette.text);
    for (const trim of this.trim) trim.tint = colour;
    this.band.scale.x = 1 - unsettled;
    this.heading.scale.set(1 + unsettled * 0.7);
    this.alpha = clamp(Math.min(age * 5, BANNER_BEATS - age), 0, 1);
  }
}
