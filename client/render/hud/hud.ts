import { Container, type Sprite } from "pixi.js";
import { isCountIn } from "../../../shared/time/ticks.ts";
import type { Rect } from "../../../shared/protocol/view.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import type { Moment } from "../moment.ts";
import { darknessOf } from "../rooms/progress.ts";
import type { Viewport } from "../viewport.ts";
import { AllyRow } from "./ally-row.ts";
import { ALLY_ROW, CORNER_WIDTH, TRACK, type Arrangement, type Contents, type Cut } from "./arrangement.ts";
import { BeatTrack } from "./beat-track.ts";
import { BossBars } from "./boss-bars.ts";
import { BuildTray } from "./build-tray.ts";
import { Countdown } from "./countdown.ts";
import { EdgePointers } from "./edge-pointers.ts";
import { FoeBars } from "./foe-bars.ts";
import { GoalCorner } from "./goal-corner.ts";
import { HeroPanel } from "./hero-panel.ts";
import { Pool, type Kit } from "./kit.ts";
import { PhaseBanner } from "./phase-banner.ts";
import { RoundBanner } from "./round-banner.ts";

/** A banner's words need this much of the HUD's width. */
const BANNER_ROOM = 440;

const middleOf = ({ left, right }: Rect): number => (left + right) / 2;

/** The HUD for one shape of screen, in its own px. */
export class Hud extends Container {
  /** Hides the change of room, under the HUD itself. */
  private readonly curtain: Sprite;
  /** Upright, it is behind the beat track, and hides words that rise from below the picture. */
  private readonly strip: Sprite;
  private readonly pointers: EdgePointers;
  private readonly panel: HeroPanel;
  private readonly allies: Pool<AllyRow>;
  private readonly phase: PhaseBanner;
  private readonly boss: BossBars;
  private readonly foes: FoeBars;
  private readonly goal: GoalCorner;
  private readonly tray: BuildTray;
  private readonly banner: RoundBanner;
  private readonly track: BeatTrack;
  private readonly countdown: Countdown;

  constructor(
    kit: Kit,
    private readonly cut: Cut,
  ) {
    super();
    this.curtain = kit.block(this, 0, 0, 1, 1);
    this.strip = Object.assign(kit.block(this, 0, 0, 1, 1), { visible: cut === "narrow" });
    this.pointers = this.addChild(new EdgePointers(kit));
    this.panel = this.addChild(new HeroPanel(kit, cut));
    this.allies = new Pool(() => this.addChildAt(new AllyRow(kit, cut), 1));
    this.phase = this.addChild(new PhaseBanner(kit, cut));
    this.boss = this.addChild(new BossBars(kit));
    this.foes = this.addChild(new FoeBars(kit));
    this.goal = this.addChild(new GoalCorner(kit));
    this.tray = this.addChild(new BuildTray(kit, cut === "wide" ? -1 : 1));
    this.banner = this.addChild(new RoundBanner(kit));
    this.track = this.addChild(new BeatTrack(kit));
    this.countdown = this.addChild(new Countdown(kit));
  }

  draw(moment: Moment, { hud }: Viewport, contents: Contents, places: Arrangement): void {
    const { view } = moment.frame;
    const { width, height } = hud;
    const { clear, track, bars } = places;
    const isUpright = this.cut === "narrow";
    const middleY = isUpright ? (clear.top + clear.bottom) / 2 : height / 2;
    this.scale.set(hud.scale);
    this.curtain.alpha = darknessOf(view);
    this.curtain.setSize(width, height);
    Object.assign(this.strip, { y: track.top, width, height: height - track.top });
    this.drawPanels(moment, contents, places);
    this.banner.position.set(width / 2, isUpright ? clear.top + 44 : Math.max(height * 0.27, bars.bottom + 46));
    this.banner.scale.set(Math.min(1, width / BANNER_ROOM));
    this.banner.draw(moment);
    this.track.position.set(middleOf(track), track.top + TRACK.above);
    this.track.draw(moment, contents.hero, track.right - track.left);
    this.countdown.position.set(width / 2, middleY - height * 0.04);
    this.countdown.draw(moment);
    // The opening pan looks away from the party on purpose.
    this.pointers.visible = isLane(view.terrain) || !(isCountIn(view.tick) || this.curtain.alpha > 0);
    this.pointers.position.set(width / 2, middleY);
    this.pointers.draw(moment, {
      width,
      height,
      topBars: bars.bottom - bars.top,
      leftCorner: places.allies.bottom,
      rightCorner: places.build.bottom,
      clear: isUpright
        ? { left: -width / 2, right: width / 2, top: clear.top - middleY, bottom: clear.bottom - middleY }
        : undefined,
    });
  }

  private drawPanels(moment: Moment, { hero, allies, boss, foes }: Contents, places: Arrangement): void {
    const { goal, build, bars } = places;
    this.panel.position.set(places.hero.left, places.hero.top);
    this.panel.visible = hero !== undefined;
    if (hero) this.panel.draw(moment, hero);
    this.allies.show(allies.length, (row, index) => {
      const ally = allies[index];
      row.position.set(places.allies.left, places.allies.top + index * ALLY_ROW[this.cut].height);
      if (ally) row.draw(moment, ally);
    });
    this.phase.position.set(middleOf(places.phase), places.phase.top);
    this.phase.draw(moment);
    for (const part of [this.boss, this.foes]) part.position.set(middleOf(bars), bars.top);
    this.boss.visible = boss !== undefined;
    if (boss) this.boss.draw(moment, boss);
    this.foes.draw(moment, foes);
    this.goal.position.set(goal.right, goal.top);
    this.goal.draw(moment, goal.bottom - goal.top);
    this.tray.position.set(this.cut === "wide" ? build.right : build.left, build.top);
    this.tray.scale.set((build.right - build.left) / CORNER_WIDTH);
    this.tray.visible = hero?.build !== undefined;
    if (hero?.build) this.tray.draw(moment, hero, hero.build);
  }
}
