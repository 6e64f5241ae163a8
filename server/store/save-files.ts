import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Save } from "./saves.ts";

const EXTENSION = ".json";

/** A spool of the saves that are not in the database yet, one file each, in the data folder. */
export class SaveFiles {
  readonly folder: string;

  constructor(private readonly dataDir: string) {
    this.folder = join(dataDir, "unsaved");
  }

  /** Rejects with the system's error if the data folder cannot be made or written to. */
  async checkWritable(): Promise<void> {
    const probe = join(this.dataDir, `${process.pid}.tmp`);
    await mkdir(this.dataDir, { recursive: true });
    await writeFile(probe, "");
    await rm(probe);
  }

  async ids(): Promise<string[]> {
    const names = existsSync(this.folder) ? await readdir(this.folder) : [];
    return names.filter((name) => name.endsWith(EXTENSION)).map((name) => name.slice(0, -EXTENSION.length));
  }

  /** Removes what a crash left half written. A process that shares the folder and loses a draft this way writes it again. */
  async removeDrafts(): Promise<void> {
    const names = existsSync(this.folder) ? await readdir(this.folder) : [];
    for (const name of names) if (name.endsWith(".tmp")) await rm(join(this.folder, name), { force: true });
  }

  has(id: string): boolean {
    return existsSync(this.pathOf(id));
  }

  async read(id: string): Promise<Save> {
    return JSON.parse(await readFile(this.pathOf(id), "utf8")) as Save;
  }

  /** Writes atomically: the file is flushed under a temporary name, and then renamed. */
  async write(save: Save): Promise<void> {
    const draft = `${this.pathOf(save.id)}.${process.pid}.tmp`;
    await mkdir(this.folder, { recursive: true });
    try {
      await writeFile(draft, JSON.stringify(save), { flush: true });
      await rename(draft, this.pathOf(save.id));
    } finally {
      await rm(draft, { force: true });
    }
  }

  remove(id: string): Promise<void> {
    return rm(this.pathOf(id), { force: true });
  }

  private pathOf(id: string): string {
    return join(this.folder, id + EXTENSION);
  }
}
