import { Container, type Sprite } from "pixi.js";
import { NEVER, TICKS_PER_SECOND } from "../../../shared/beat/time.ts";
import type { RoomView, StopView, VisitView } from "../../../shared/protocol/expedition.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { padUnder } from "../../../shared/space/pads.ts";
import { text } from "../../text/text.ts";
import { glyphColour } from "../../ui/growth/glyphs.ts";
import { MUTED, Pool, type Kit } from "../hud/kit.ts";
import type { Label } from "../hud/label.ts";
import { badgeOf } from "../hud/marks.ts";
import type { Moment } from "../moment.ts";
import { mixColours, seatColour } from "../palette.ts";
import { Pad } from "./pad.ts";
import { DOORWAY } from "./pieces/furniture.ts";
import { areDoorsOpen, beatsSince, chargeOf } from "./progress.ts";
import { colourOfStop, glyphOfBoon } from "./signs.ts";

const [SIGN_WIDTH, SIGN_HEIGHT] = [216, 104];
const IRON = 0x6f6a80;

/** What lives in a gateway: its bars, its light, its pad and votes, and the sign that tells what lies behind it. */
export class Door extends Container {
  private readonly pad: Pad;
  private readonly glows: Sprite[];
  private readonly veil: Sprite;
  private readonly bars = new Container({ y: -DOORWAY.height });
  private readonly emblem: Sprite;
  private readonly sign = new Container({ x: 92, y: -SIGN_HEIGHT - 14 });
  private readonly kind: Label;
  private readonly title: Label;
  private readonly contents: Pool<Sprite>;
  private readonly votes: Pool<Sprite>;
  private readonly clock: Label;

  constructor(private readonly kit: Kit) {
    super();
    const { width, height } = DOORWAY;
    this.pad = this.addChild(new Pad(kit));
    this.veil = kit.block(this, -width / 2, -height, width, height);
    this.glows = [-height / 2, 14].map((y) => kit.mark(this, "glow", 0, y));
    this.addChild(this.bars);
    for (let x = 7 - width / 2; x < width / 2; x += 14) kit.block(this.bars, x - 2, 0, 4, height, IRON);
    for (const y of [12, height - 18]) kit.block(this.bars, -width / 2, y, width, 6, IRON);
    Object.assign(kit.mark(this, "badge0", 0, -height / 2), { tint: 0x0c0812, scale: 2.9, alpha: 0.85 });
    this.emblem = kit.mark(this, "minion", 0, -height / 2);
    kit.plate(this.addChild(this.sign), SIGN_WIDTH, SIGN_HEIGHT);
    this.kind = kit.label(this.sign, 14, 20, { size: 17, width: SIGN_WIDTH - 28 });
    this.title = kit.label(this.sign, 14, 45, { size: 21, width: SIGN_WIDTH - 28, keepsCase: true });
    this.contents = new Pool(() => Object.assign(kit.mark(this.sign, "hound", 0, 80), { scale: 1.25 }));
    this.votes = new Pool(() => kit.mark(this, "badge0", 0, 16));
    this.clock = kit.label(this, -112, -70, { size: 44, width: 64, align: "center" });
  }

  draw(moment: Moment, room: RoomView, visit: VisitView, index: number): void {
    const { frame, palette, pulse } = moment;
    const { view, rules } = frame;
    const door = room.doors[index];
    const stop = door && room.stops[door.stop];
    if (!stop) return;
    const isLeaving = visit.state === "leaving";
    const isOpen = areDoorsOpen(visit) && (!isLeaving || visit.door === index);
    const opened = isOpen ? (isLeaving ? 1 : clamp(beatsSince(view, visit.stateTick), 0, 1)) : 0;
    const colour = colourOfStop(stop, palette);
    const voters = isOpen ? view.heroes.filter((hero) => padUnder(hero, room.doors, rules) === door) : [];
    const isDue = visit.state === "open" && visit.door === index && visit.doorTick !== NEVER;
    const { padRadius, padBeats, voteBeats } = rules.expedition;
    const wait = voters.length === view.heroes.length ? padBeats + 1 : voteBeats;
    this.position.copyFrom(door);
    this.pad.show(
      padRadius,
      isOpen ? colour : undefined,
      isDue ? chargeOf(view, visit.doorTick, wait) : +(isOpen && isLeaving),
    );
    this.bars.scale.y = 1 - opened * 0.92;
    Object.assign(this.veil, { tint: colour, alpha: 0.06 + opened * (0.36 + pulse * 0.15) });
    for (const glow of this.glows)
      Object.assign(glow, { tint: colour, visible: isOpen, alpha: opened * 0.6, scale: 2.3 });
    this.emblem.texture = this.kit.marks.textures[stop.kind];
    this.emblem.tint = mixColours(colour, IRON, (1 - opened) * 0.5);
    this.emblem.scale.set(1.75 + opened * pulse * 0.2);
    this.clock.write(
      isDue ? String(Math.max(1, Math.ceil((visit.doorTick - view.tick) / TICKS_PER_SECOND))) : "",
      palette.text,
    );
    this.votes.show(voters.length, (badge, order) => {
      const seat = (voters[order]?.id ?? 1) - 1;
      Object.assign(badge, { texture: badgeOf(this.kit.marks, seat), tint: seatColour(palette, seat) });
      badge.x = this.sign.x + 16 + order * 32;
    });
    // A sign in a fight would be one more thing to look past.
    this.sign.visible = visit.state !== "fight";
    if (this.sign.visible) this.write(moment, stop, colour);
  }

  private write({ palette }: Moment, { kind, isBranch, template, enemies, boons }: StopView, colour: number): void {
    const { expedition } = text.value;
    const glyphs = boons.map((boon) => glyphOfBoon({ boon }));
    const contents = [
      ...enemies.map((mark) => ({ mark, tint: MUTED })),
      ...[...glyphs, ...(isBranch ? (["shard"] as const) : [])].map((mark) => ({ mark, tint: glyphColour(mark) })),
    ];
    this.kind.write([...(isBranch ? [expedition.branch] : []), expedition.kind[kind]].join(" · "), colour);
    this.title.write(expedition.room(template), palette.text);
    this.contents.show(contents.length, (icon, order) => {
      const { mark = "hound", tint = MUTED } = contents[order] ?? {};
      Object.assign(icon, { texture: this.kit.marks.textures[mark], tint, x: 30 + order * 38 });
    });
  }
}
