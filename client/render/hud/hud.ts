import { Container, type Sprite } from "pixi.js";
import type { Rect } from "../../../shared/protocol/space.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import { rankOf } from "../enemy-rank.ts";
import { darknessOf } from "../rooms/progress.ts";
import type { StageContext } from "../stage-context.ts";
import type { StageViewport } from "../viewport.ts";
import { AbilityTray } from "./ability-tray.ts";
import { AllyRow } from "./ally-row.ts";
import { BeatTrack } from "./beat-track.ts";
import { Countdown } from "./countdown.ts";
import { EdgePointers } from "./edge-pointers.ts";
import { EnemyBars } from "./enemy-bars.ts";
import { GoalPanel } from "./goal-panel.ts";
import { HeroPanel } from "./hero-panel.ts";
import { ALLY_ROW, CORNER_WIDTH, TRACK, type HudContents, type HudLayout, type HudSize } from "./layout.ts";
import { PhaseBanner } from "./phase-banner.ts";
import { RoundBanner } from "./round-banner.ts";
import { TempoNotice } from "./tempo-notice.ts";
import { WidgetPool, type WidgetFactory } from "./widgets.ts";

/** A banner's words need this much of the HUD's width. */
const BANNER_ROOM = 440;
/** In a top view the hero is in the middle of the screen, so the countdown stands off by this much. In the HUD's px. */
const COUNTDOWN_ASIDE = { wide: { x: 190, y: 0 }, narrow: { x: 0, y: -130 } };

const middleOf = ({ left, right }: Rect): number => (left + right) / 2;

/** The HUD for one shape of screen, in its own px. */
export class Hud extends Container {
  /** Fades the picture out for a change of room. It lies under the HUD itself. */
  private readonly fade: Sprite;
  /** In portrait this lies behind the beat track, and hides words that rise from below the picture. */
  private readonly strip: Sprite;
  private readonly pointers: EdgePointers;
  private readonly panel: HeroPanel;
  private readonly allies: WidgetPool<AllyRow>;
  private readonly phase: PhaseBanner;

  private readonly enemyBars: EnemyBars;
  private readonly goal: GoalPanel;
  private readonly tray: AbilityTray;
  private readonly banner: RoundBanner;
  private readonly tempoNotice: TempoNotice;
  private readonly track: BeatTrack;
  private readonly countdown: Countdown;

  constructor(
    widgets: WidgetFactory,
    private readonly size: HudSize,
  ) {
    super();
    this.fade = widgets.block(this, 0, 0, 1, 1);
    this.strip = Object.assign(widgets.block(this, 0, 0, 1, 1), { visible: size === "narrow" });
    this.pointers = this.addChild(new EdgePointers(widgets));
    this.panel = this.addChild(new HeroPanel(widgets, size));
    this.allies = new WidgetPool(() => this.addChildAt(new AllyRow(widgets, size), 1));
    this.phase = this.addChild(new PhaseBanner(widgets, size));

    this.enemyBars = this.addChild(new EnemyBars(widgets));
    this.goal = this.addChild(new GoalPanel(widgets));
    this.tray = this.addChild(new AbilityTray(widgets, size === "wide" ? -1 : 1));
    this.banner = this.addChild(new RoundBanner(widgets));
    this.tempoNotice = this.addChild(new TempoNotice(widgets));
    this.track = this.addChild(new BeatTrack(widgets));
    this.countdown = this.addChild(new Countdown(widgets));
  }

  draw(context: StageContext, { hud }: StageViewport, contents: HudContents, places: HudLayout): void {
    const { view } = context.frame;
    const { width, height } = hud;
    const { clear, track, bars } = places;
    const isPortrait = this.size === "narrow";
    const middleY = isPortrait ? (clear.top + clear.bottom) / 2 : height / 2;
    this.scale.set(hud.scale);
    this.fade.alpha = darknessOf(view);
    this.fade.setSize(width, height);
    Object.assign(this.strip, { y: track.top, width, height: height - track.top });
    this.drawPanels(context, contents, places);
    this.banner.position.set(width / 2, isPortrait ? clear.top + 44 : Math.max(height * 0.27, bars.bottom + 46));
    this.banner.scale.set(Math.min(1, width / BANNER_ROOM));
    this.banner.draw(context);
    this.tempoNotice.position.set(width / 2, (isPortrait ? clear.top : bars.bottom) + 20);
    this.tempoNotice.draw(context);
    this.track.position.set(middleOf(track), track.top + TRACK.above);
    this.track.draw(context, contents.hero, track.right - track.left);
    const aside = isLane(view.terrain) ? { x: 0, y: -height * 0.04 } : COUNTDOWN_ASIDE[this.size];
    this.countdown.position.set(width / 2 + aside.x, middleY + aside.y);
    this.countdown.draw(context);
    // Pointers are hidden in the top view's opening pan, which looks away from the party on purpose.
    this.pointers.visible = isLane(view.terrain) || !(context.frame.tempo.isCountIn(view.tick) || this.fade.alpha > 0);
    this.pointers.position.set(width / 2, middleY);
    this.pointers.draw(context, {
      width,
      height,
      topBars: bars.bottom - bars.top,
      leftCorner: places.allies.bottom,
      rightCorner: places.build.bottom,
      clear: isPortrait
        ? { left: -width / 2, right: width / 2, top: clear.top - middleY, bottom: clear.bottom - middleY }
        : undefined,
    });
  }

  private drawPanels(context: StageContext, { hero, allies, barEnemies }: HudContents, places: HudLayout): void {
    const { goal, build, bars } = places;
    this.panel.position.set(places.hero.left, places.hero.top);
    this.panel.visible = hero !== undefined;
    if (hero) this.panel.draw(context, hero);
    this.allies.show(allies.length, (row, index) => {
      const ally = allies[index];
      row.position.set(places.allies.left, places.allies.top + index * ALLY_ROW[this.size].height);
      if (ally) row.draw(context, ally);
    });
    this.phase.position.set(middleOf(places.phase), places.phase.top);
    this.phase.draw(
      context,
      barEnemies.find(({ kind }) => rankOf(kind) === "boss"),
    );
    this.enemyBars.position.set(middleOf(bars), bars.top);
    this.enemyBars.draw(context, barEnemies);
    this.goal.position.set(goal.right, goal.top);
    this.goal.draw(context, goal.bottom - goal.top);
    this.tray.position.set(this.size === "wide" ? build.right : build.left, build.top);
    this.tray.scale.set((build.right - build.left) / CORNER_WIDTH);
    this.tray.visible = hero?.build !== undefined;
    if (hero?.build) this.tray.draw(context, hero, hero.build);
  }
}
