// The one module that a look in content/ imports from the renderer. Nothing here may import looks.ts, which imports the looks.
export { beatsBetween, beatsSince } from "./beats.ts";
export { effect, HUES, iconCircle, iconDiamond, iconShape, type AbilityLook } from "./fight/abilities/ability-look.ts";
export { drawStacks, SHELL_RADIUS } from "./fight/abilities/auras.ts";
export { EFFECT_SHAPES } from "./fight/art/effect-shapes.ts";
export { around, box, oval, paired, spike, star, symmetric, taper, thorns, type Path } from "./fight/art/paths.ts";
export {
  enlarged,
  fadeAlong,
  fadeOutward,
  flat,
  INK,
  line,
  part,
  shape,
  solid,
  WHITE,
  type Part,
  type Shape,
} from "./fight/art/shape.ts";
export { BADGES, inked, LARGE, SHAPES, UNIT } from "./fight/art/shapes.ts";
export { ASH, BONE, core, flame, FLAME_CENTRE, IRON, PLATE, THORN } from "./fight/art/strength-art.ts";
export {
  DEFAULT_SHOT,
  isBuilt,
  shotArt,
  type AttackLook,
  type Fixture,
  type PersistentLayer,
  type PlannedShots,
  type ShotGroup,
} from "./fight/attacks/attack-look.ts";
export { BULLET_RADIUS, drawBullets, type Bullet } from "./fight/attacks/bullet-pattern.ts";
export { drawCharge } from "./fight/attacks/charge.ts";
export { drawThrown } from "./fight/attacks/thrown.ts";
export { drawTopHitboxFill } from "./fight/attacks/top-hitboxes.ts";
export { dangerTint, drawJumpHint, edgeTint } from "./fight/attacks/warning-style.ts";
export { INK_TINT, NO_TINT, type SpriteBatch } from "./fight/batch.ts";
export {
  DEGREE,
  fraction,
  linear,
  mix,
  noise,
  progress,
  pulse,
  slowDown,
  speedUp,
  TURN,
  turnedX,
  turnedY,
} from "./fight/easing.ts";
export {
  afterImage,
  blast,
  cuts,
  drop,
  gather,
  lightning,
  rise,
  scatter,
  shell,
  spray,
  wake,
  wave,
} from "./fight/effects/animations.ts";
export { BURSTS } from "./fight/effects/bursts.ts";
export type { EffectSinks } from "./fight/effects/effect-sinks.ts";
export { shatter } from "./fight/enemies/death.ts";
export { crackingDeath, ELITE_EFFECTS } from "./fight/enemies/elite-effects.ts";
export type { EnemyFigure } from "./fight/enemies/enemy-figure.ts";
export type { Appearance, DeathEffect, EnemyAnimator, EnemyLook, EnemyPainter } from "./fight/enemies/enemy-look.ts";
export { drawGroundGlow, humanoidLook } from "./fight/enemies/humanoid-look.ts";
export { BURN_TINT, CHILL_TINT, drawBar, writeWord } from "./fight/enemies/indicators.ts";
export { jointedLook } from "./fight/enemies/jointed-look.ts";
export { addFire, addStrongFlame, addWeakCore, partsByStrength } from "./fight/enemies/strength-parts.ts";
export { HIT_STOP_MS } from "./fight/figure.ts";
export { equippedLook, thrownLength, weaponLayer } from "./fight/heroes/equipped-look.ts";
export type { HeroFigure } from "./fight/heroes/hero-figure.ts";
export { clipsOfStances, sunk } from "./fight/heroes/stance-clips.ts";
export type { HeroAppearance, HeroClips, HeroLook, WeaponLook } from "./fight/heroes/hero-look.ts";
export { beatsUntil, drawClosingRing, drawGauge, gunPlace, showsCues } from "./fight/heroes/weapon-signs.ts";
export { cellsOf, drawnArea } from "./fight/level-areas.ts";
export { distancePast, drawCircle, drawStroke, isPlane } from "./fight/lines.ts";
export { PositionHistory } from "./fight/position-history.ts";
export { drawnWeight, followThroughWeight, isWalking, struckWeight } from "./fight/rig/attack-timing.ts";
export { bob, moveClips, walk, type EnemyClips } from "./fight/rig/enemy-clips.ts";
export { ghostOf } from "./fight/rig/ghost.ts";
export { Humanoid } from "./fight/rig/humanoid.ts";
export type { JointPose } from "./fight/rig/joint-pose.ts";
export { loop, once, type Clip, type PoseSpec } from "./fight/rig/pose.ts";
export { FAR, type Rig, type RigPart } from "./fight/rig/rig.ts";
export type { Proportions } from "./fight/rig/skeleton.ts";
export { arm, attach, leg, type Skin } from "./fight/rig/skin.ts";
export { flashAlpha, hasDecorations, particleCount, type RenderScene } from "./fight/scene.ts";
export { mixColours, seatColour, type Palette } from "./palette.ts";
