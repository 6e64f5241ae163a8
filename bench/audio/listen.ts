import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../../tests/browser/support/launch.ts";
import { openOfflineRenderer, SAMPLE_RATE, type RenderedAudio } from "./offline-renderer.ts";
import { SCENES } from "./scene-list.ts";

const HEADER_BYTES = 44;
const FRAME_BYTES = 8;

/** Stereo, in 32-bit floats. */
function wavOf({ left, right }: RenderedAudio): Buffer {
  const wav = Buffer.alloc(HEADER_BYTES + left.length * FRAME_BYTES);
  wav.write("RIFF");
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write("WAVEfmt ", 8);
  wav.writeUInt32LE(16, 16);
  wav.writeUInt16LE(3, 20);
  wav.writeUInt16LE(2, 22);
  wav.writeUInt32LE(SAMPLE_RATE, 24);
  wav.writeUInt32LE(SAMPLE_RATE * FRAME_BYTES, 28);
  wav.writeUInt16LE(FRAME_BYTES, 32);
  wav.writeUInt16LE(32, 34);
  wav.write("data", 36);
  wav.writeUInt32LE(wav.length - HEADER_BYTES, 40);
  left.forEach((value, index) => {
    wav.writeFloatLE(right[index] ?? 0, wav.writeFloatLE(value, HEADER_BYTES + index * FRAME_BYTES));
  });
  return wav;
}

const folder = await mkdtemp(join(tmpdir(), "anchor-sound-"));
const browser = await launchChromium();
try {
  const render = await openOfflineRenderer(browser);
  for (const { name, timeline } of SCENES.filter(({ name }) => name.startsWith(process.argv[2] ?? ""))) {
    const path = join(folder, `${name}.wav`);
    await writeFile(path, wavOf(await render(timeline().updates)));
    console.log(path);
  }
} finally {
  await browser.close();
}
