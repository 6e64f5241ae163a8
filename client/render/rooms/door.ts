import { Container, type Sprite } from "pixi.js";
import { padUnder } from "../../../content/modes/expedition/pads.ts";
import type { RoomView, StopView, VisitView } from "../../../shared/protocol/expedition.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { NEVER, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import { roomName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { beatsSince } from "../beats.ts";
import { badgeOf } from "../hud/sprites.ts";
import { MUTED, WidgetPool, type WidgetFactory } from "../hud/widgets.ts";
import type { Label } from "../overlay/label.ts";
import { mixColours, seatColour } from "../palette.ts";
import type { StageContext } from "../stage-context.ts";
import { DOORWAY } from "./art/furniture.ts";
import { Pad } from "./pad.ts";
import { areDoorsOpen, chargeOf } from "./progress.ts";
import { DOOR_SIGN, doorSignAt } from "./sign-places.ts";
import { colourOfStop, glyphOfBoon, growthGlyph, type ColouredGlyph } from "./signs.ts";

const IRON = 0x6f6a80;

const isOpenAt = (visit: VisitView, index: number): boolean =>
  areDoorsOpen(visit) && (visit.state !== "leaving" || visit.door === index);

const isDueAt = (visit: VisitView, index: number): boolean =>
  visit.state === "open" && visit.door === index && visit.doorTick !== NEVER;

const votersAt = (
  { frame: { view, rules } }: StageContext,
  room: RoomView,
  visit: VisitView,
  index: number,
): HeroView[] =>
  isOpenAt(visit, index) ? view.heroes.filter((hero) => padUnder(hero, room.doors, rules) === room.doors[index]) : [];

/** The moving parts of a door: its bars, its light and its pad. */
export class Door extends Container {
  private readonly pad: Pad;
  private readonly glows: Sprite[];
  private readonly veil: Sprite;
  private readonly bars = new Container({ y: -DOORWAY.height });
  private readonly emblem: Sprite;

  constructor(private readonly widgets: WidgetFactory) {
    super();
    const { width, height } = DOORWAY;
    this.pad = this.addChild(new Pad(widgets));
    this.veil = widgets.block(this, -width / 2, -height, width, height);
    this.glows = [-height / 2, 14].map((y) => widgets.sprite(this, "glow", 0, y));
    this.addChild(this.bars);
    for (let x = 7 - width / 2; x < width / 2; x += 14) widgets.block(this.bars, x - 2, 0, 4, height, IRON);
    for (const y of [12, height - 18]) widgets.block(this.bars, -width / 2, y, width, 6, IRON);
    Object.assign(widgets.sprite(this, "badge0", 0, -height / 2), { tint: 0x0c0812, scale: 2.9, alpha: 0.85 });
    this.emblem = widgets.sprite(this, "pip", 0, -height / 2);
  }

  draw(context: StageContext, room: RoomView, visit: VisitView, index: number): void {
    const { frame, palette, pulse } = context;
    const { view, rules } = frame;
    const door = room.doors[index];
    const stop = door && room.stops[door.stop];
    if (!stop) return;
    const isLeaving = visit.state === "leaving";
    const isOpen = isOpenAt(visit, index);
    const opened = isOpen ? (isLeaving ? 1 : clamp(beatsSince(frame, visit.stateTick), 0, 1)) : 0;
    const colour = colourOfStop(stop, palette);
    const { padRadius, padBeats, voteBeats } = rules.expedition;
    const wait = votersAt(context, room, visit, index).length === view.heroes.length ? padBeats + 1 : voteBeats;
    this.position.copyFrom(door);
    this.pad.show(
      padRadius,
      isOpen ? colour : undefined,
      isDueAt(visit, index) ? chargeOf(frame, visit.doorTick, wait) : +(isOpen && isLeaving),
    );
    this.bars.scale.y = 1 - opened * 0.92;
    Object.assign(this.veil, { tint: colour, alpha: 0.06 + opened * (0.36 + pulse * 0.15) });
    for (const glow of this.glows)
      Object.assign(glow, { tint: colour, visible: isOpen, alpha: opened * 0.6, scale: 2.3 });
    this.emblem.texture = this.widgets.glyph(`route:${stop.kind}`);
    this.emblem.tint = mixColours(colour, IRON, (1 - opened) * 0.5);
    this.emblem.scale.set(1.75 + opened * pulse * 0.2);
  }
}

/** Shows what lies behind a door, who votes for it, and how long the vote has left. */
export class DoorSign extends Container {
  private readonly sign = this.addChild(new Container());
  private readonly kind: Label;
  private readonly title: Label;
  private readonly contents: WidgetPool<Sprite>;
  private readonly votes: WidgetPool<Sprite>;
  private readonly clock: Label;

  constructor(private readonly widgets: WidgetFactory) {
    super();
    const { width, height } = DOOR_SIGN;
    widgets.panel(this.sign, width, height);
    this.kind = widgets.label(this.sign, 14, 20, { size: 17, width: width - 28 });
    this.title = widgets.label(this.sign, 14, 45, { size: 21, width: width - 28, keepsCase: true });
    this.contents = new WidgetPool(() => Object.assign(widgets.sprite(this.sign, "pip", 0, 80), { scale: 1.25 }));
    this.votes = new WidgetPool(() => widgets.sprite(this.sign, "badge0", 0, height + 20));
    this.clock = widgets.label(this, 0, 0, { size: 44, width: 64, align: "center" });
  }

  draw(context: StageContext, room: RoomView, visit: VisitView, index: number): void {
    const { frame, palette, signScale } = context;
    const door = room.doors[index];
    const stop = door && room.stops[door.stop];
    // Signs are hidden in a fight, where they would distract.
    this.visible = stop !== undefined && visit.state !== "fight";
    if (!stop || !this.visible) return;
    const { left, top, right } = doorSignAt(door, signScale);
    const voters = votersAt(context, room, visit, index);
    const seconds = Math.max(1, Math.ceil((visit.doorTick - frame.view.tick) / TICKS_PER_SECOND));
    this.sign.position.set(left, top);
    this.sign.scale.set((right - left) / DOOR_SIGN.width);
    this.clock.position.set(door.x - 112, door.y - 70);
    this.clock.write(isDueAt(visit, index) ? String(seconds) : "", palette.text);
    this.votes.show(voters.length, (badge, order) => {
      const seat = (voters[order]?.id ?? 1) - 1;
      Object.assign(badge, { texture: badgeOf(this.widgets.sheet, seat), tint: seatColour(palette, seat) });
      badge.x = 16 + order * 32;
    });
    this.write(context, stop, colourOfStop(stop, palette));
  }

  private write(
    { palette }: StageContext,
    { kind, isBranch, template, enemies, boons }: StopView,
    colour: number,
  ): void {
    const contents: ColouredGlyph[] = [
      ...enemies.map((enemy) => ({ glyph: `enemy:${enemy}` as const, colour: MUTED })),
      ...boons.map((boon) => glyphOfBoon({ boon })),
      ...(isBranch ? [growthGlyph("shard")] : []),
    ];
    this.kind.write(
      [...(isBranch ? [t("modes.expedition.branch")] : []), t(`modes.expedition.roomKinds.${kind}`)].join(" · "),
      colour,
    );
    this.title.write(roomName(template), palette.text);
    this.contents.show(contents.length, (icon, order) => {
      const shown = contents[order];
      if (shown)
        Object.assign(icon, { texture: this.widgets.glyph(shown.glyph), tint: shown.colour, x: 30 + order * 38 });
    });
  }
}
