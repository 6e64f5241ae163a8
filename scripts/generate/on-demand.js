/** @param {string} name */
export const idOfFolder = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/** The type of content that each key of a level file names. */
const TYPE_OF_KEY = { enemy: "enemies", setting: "settings", music: "music", bossMusic: "music" };

/** The hero and the weapon of a player who chooses none. They are also drawn in place of any that has not come yet. */
const DEFAULT_LOADOUT = ["heroes/wanderer", "weapons/burst"];

/** The first setting of each view. The first level and Survival's first arena are drawn in these. */
const DEFAULT_SETTINGS = ["settings/quay", "settings/plaza"];

/**
 * Whether a piece, as `type/id`, is a hero, a weapon or a setting that a page fetches only when somebody plays it.
 * @param {string} piece
 */
export const isChosen = (piece) =>
  /^(heroes|weapons|settings)\//.test(piece) && ![...DEFAULT_LOADOUT, ...DEFAULT_SETTINGS].includes(piece);

/**
 * Each piece of content that a level file names, as `type/id`.
 * @param {unknown} node
 * @returns {string[]}
 */
function piecesIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return Object.entries(node).flatMap(([key, value]) =>
    typeof value === "string" && Object.hasOwn(TYPE_OF_KEY, key)
      ? `${TYPE_OF_KEY[/** @type {keyof typeof TYPE_OF_KEY} */ (key)]}/${value}`
      : piecesIn(value),
  );
}

/**
 * The pieces that only an Expedition needs: the enemies in its rooms, its sound, and the themes which that imports.
 * @param {{ standing?: Record<string, string>, batches?: Record<string, string>[] }[]} rooms
 * @param {string} sound The text of its sound.ts.
 * @returns {string[]}
 */
function expeditionPieces(rooms, sound) {
  const enemies = rooms.flatMap(({ standing = {}, batches = [] }) => [standing, ...batches].flatMap(Object.values));
  const themes = [...sound.matchAll(/(?<=\/music\/)[\w-]+/g)].map(([folder]) => idOfFolder(folder));
  return ["modes/expedition", ...enemies.map((id) => `enemies/${id}`), ...themes.map((id) => `music/${id}`)];
}

/**
 * The pieces whose looks and sounds a page fetches only when it needs them: those that a later level or the
 * Expedition names, and that the first level and the practice levels do not.
 * @param {{ order?: number, practice?: boolean }[]} levels
 * @param {Parameters<typeof expeditionPieces>} expedition
 * @returns {Set<string>}
 */
export function onDemandPieces(levels, ...expedition) {
  const [first] = levels
    .filter(({ practice }) => !practice)
    .sort((a, b) => (a.order ?? Infinity) - (b.order ?? Infinity));
  const atOnce = new Set(levels.filter((level) => level.practice || level === first).flatMap(piecesIn));
  return new Set(
    [...levels.flatMap(piecesIn), ...expeditionPieces(...expedition)].filter((piece) => !atOnce.has(piece)),
  );
}
