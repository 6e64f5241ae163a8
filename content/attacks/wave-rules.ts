import { rule, type Rule } from "../../shared/rules/spec.ts";

// The rules that several of the shared attacks have.

export const damage = (factor: number): Rule => rule(factor, "×", "Damage, of its maker's attack");
export const shotSpeed = (speed: number): Rule => rule(speed, "px/s", "Speed", { min: 50, max: 1500 });
export const shotRadius = (radius: number): Rule => rule(radius, "px", "Half a shot's width", { min: 1, max: 100 });
export const shotRange = (px: number): Rule => rule(px, "px", "How far a shot flies", { max: 3000 });
export const halfWidth = (px: number): Rule => rule(px, "px", "How far to each side it reaches");
export const windUp = (beats: number): Rule =>
  rule(beats, "beats", "How long its place is marked first", { min: 1, max: 4 });

/** These two scale every shared attack, in whichever mode it is made. */
export const WAVE_RULES = ["expedition.attackPerHero", "expedition.harm"];
