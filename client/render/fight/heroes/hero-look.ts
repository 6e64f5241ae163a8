import type { VolleyView } from "../../../../shared/protocol/attacks.ts";
import type { HeroAct, HeroAttack } from "../../../../shared/protocol/names.ts";
import type { Part, Shape } from "../art/shape.ts";
import type { AttackTrail, ShotArt } from "../attacks/attack-look.ts";
import type { SpriteBatch } from "../batch.ts";
import type { EffectSinks } from "../effects/effect-sinks.ts";
import type { EnemyFigure } from "../enemies/enemy-figure.ts";
import type { PortraitFrame } from "../enemies/enemy-look.ts";
import type { PositionHistory } from "../position-history.ts";
import type { Humanoid } from "../rig/humanoid.ts";
import type { Clip } from "../rig/pose.ts";
import type { Rig } from "../rig/rig.ts";
import type { Skin } from "../rig/skin.ts";
import type { RenderScene } from "../scene.ts";
import type { HeroFigure } from "./hero-figure.ts";

type StrikeName = "strike1" | "strike2" | "strike3";

/** The keys of `jump` and `revive` are in shares of the jump and of the revival. All others are in beats. */
export type HeroClips = Readonly<
  Record<
    | HeroAttack
    | "idle"
    | "readyLow"
    | "readyHigh"
    | "run"
    | "jump"
    | "land"
    | "dash"
    | "overheat"
    | "reload"
    | "hitstun"
    | "down"
    | "revive"
    | "victory",
    Clip
  >
>;

/** What a hero's look is told besides its pose. */
export interface HeroAppearance {
  readonly seat: number;
  readonly colour: number;
  /** The reach of a strike, in px. */
  readonly reach: number;
  readonly beat: number;
  readonly nowMs: number;
  readonly history: PositionHistory;
}

/** The default export of content/heroes/<id>/look.ts. */
export interface HeroLook {
  /** Its skins with this gun in hand. `back` is seen while it heads up the picture. */
  skins(gun: Part): { readonly front: Skin; readonly back: Skin };
  readonly clips: HeroClips;
  /** The trail of each strike in the side view. */
  readonly trails: Readonly<Record<StrikeName, AttackTrail>>;
  /** The dashing hero as one shape, made by `ghostOf`. */
  readonly ghost: Shape;
  readonly portrait: PortraitFrame;
  /** Further shapes that it draws. */
  readonly art?: unknown;
  /** Adds the posed body to the rig, with whatever it carries. */
  assemble(rig: Rig, body: Humanoid, appearance: HeroAppearance): void;
  /** Draws its marks on the ground, under every figure. */
  drawGround?(scene: RenderScene, hero: HeroFigure): void;
  /** Draws whatever goes behind its rim light. */
  drawBehind?(batch: SpriteBatch, rig: Rig, body: Humanoid, appearance: HeroAppearance): void;
}

/** The default export of content/weapons/<id>/look.ts. */
export interface WeaponLook {
  /** The gun, about the hand that holds it and pointing right. */
  readonly gun: Part;
  /** Its shot, and those that abilities add to it. */
  readonly shot: ShotArt;
  /** Further shapes that it draws. */
  readonly art?: unknown;
  /** Draws a ray or a blast, whose `age` runs from 0 to 1. */
  drawArea?(scene: RenderScene, area: VolleyView, age: number, hero: HeroFigure): void;
  /** Draws what the weapon has under way, and when it next wants a press. */
  drawState?(scene: RenderScene, hero: HeroFigure, enemyOf: (id: number) => EnemyFigure | undefined): void;
  /** Adds to the usual effect of one of its hero's acts. */
  showAct?(effects: EffectSinks, hero: HeroFigure, act: HeroAct): void;
}

/** The looks of some heroes and of some weapons. */
export interface PartyLooks {
  readonly heroes: readonly HeroLook[];
  readonly weapons: readonly WeaponLook[];
}
