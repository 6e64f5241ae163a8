import { globSync } from "tinyglobby";
import { readText } from "./catalogues.js";
import { idOfFolder } from "./on-demand.js";

/**
 * The lessons of heroes and weapons: whose each is, for the client, and their files, for the server. A lesson's id is
 * its owner's with `Lesson` after it.
 * @param {string} root
 * @returns {Record<string, string>} Each file's text, by its path in generated/.
 */
export function lessonModules(root) {
  const lessons = globSync("content/{heroes,weapons}/*/lesson.yaml", { cwd: root })
    .sort()
    .map((path) => {
      const [, folder, name = ""] = path.split("/");
      const owner = { type: folder === "heroes" ? "hero" : "weapon", id: idOfFolder(name) };
      return { id: `${owner.id}Lesson`, owner, text: readText(root, path) };
    });
  /** @type {(field: "owner" | "text") => string} */
  const byId = (field) => JSON.stringify(Object.fromEntries(lessons.map((lesson) => [lesson.id, lesson[field]])));
  const ownerType = `{ readonly type: "hero" | "weapon"; readonly id: string }`;
  return {
    "lesson-ids.ts": `export const lessonOwners: Readonly<Record<string, ${ownerType}>> = ${byId("owner")};\n`,
    "lesson-texts.ts": `export const lessonTexts: Readonly<Record<string, string>> = ${byId("text")};\n`,
  };
}
