import type { Attacker, DamageSource, DamageSummary, Place, PlaceDamage } from "../../shared/protocol/lab-damage.ts";
import { damageByEnemy, damageByMove, traitsOf, type DamageGroup } from "../balance/damage/breakdown.ts";
import { bracket, percent, tenths, whole } from "../balance/format.ts";
import { formatTable } from "./lab-output.ts";

/** How many killing blows the short answer names for each cell. */
const NAMED_BLOWS = 3;

export interface NamedSummary {
  readonly name: string;
  readonly summary: DamageSummary;
}

const enemyName = (attacker: Attacker): string => [...traitsOf(attacker), attacker.enemy ?? "hazard"].join(" ");

const blowName = (source: DamageSource): string => `${source.move} (${enemyName(source)})`;

function placeName({ goal, round, room, stage }: Place): string {
  if (round !== undefined) return `round ${round}`;
  return stage === undefined ? (room ?? goal ?? "") : `${room}, stage ${stage}`;
}

/** A line for each cell in which some run ended in a death. */
export function killAnswer(cells: readonly NamedSummary[]): string[] {
  const rows = cells.flatMap(({ name, summary: { killingBlows } }) => {
    const blows = killingBlows.slice(0, NAMED_BLOWS).map((blow) => `${blowName(blow)} ${whole(blow.share * 100)}%`);
    return blows.length > 0 ? [[`  ${name}`, blows.join(", ")]] : [];
  });
  if (rows.length === 0) return [];
  return ["What kills players? The commonest killing blows (--damage lists them all):", formatTable(rows, 2), ""];
}

function blowTable({ name, summary: { killingBlows } }: NamedSummary): string {
  if (killingBlows.length === 0) return `${name}: no run ended in a death.`;
  const rows = killingBlows.map((blow) => [
    `  ${blowName(blow)}`,
    placeName(blow.place),
    whole(blow.runs),
    percent(blow.share),
    bracket(blow.shareInterval, percent),
    String(blow.seed),
  ]);
  const header = ["  killing blow", "most often at", "runs", "share", "95% interval", "seed"];
  return `What kills players? (${name})\n${formatTable([header, ...rows], 2)}`;
}

function placeLines(place: PlaceDamage): string[] {
  const { reached, losses, hpLost } = place;
  const list = (groups: readonly DamageGroup[], nameOf: (source: DamageSource) => string): string =>
    groups.map((group) => `${nameOf(group.source)} ${tenths(group.hpLost)}`).join(", ");
  return [
    `  ${placeName(place)}: ${tenths(hpLost)} HP, ${whole(losses)} of ${whole(reached)} runs lost`,
    `    by enemy  ${list(damageByEnemy(place), enemyName)}`,
    `    by move   ${list(damageByMove(place), ({ move }) => move)}`,
  ];
}

export function damageTables(named: NamedSummary): string[] {
  const lines = named.summary.damageByPlace.flatMap(placeLines);
  const places = lines.length > 0 ? ["HP lost per hero, in the runs that got there:", ...lines, ""] : [];
  return [blowTable(named), "", ...places];
}
