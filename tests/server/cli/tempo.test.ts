import { expect, test } from "vitest";
import { loadSong } from "../../../server/cli/song-file.ts";
import { anchor, refusal, scratchFile } from "./anchor.ts";

/** A song that starts 1.25 s into its file, and slows from 150 to about 100 BPM. */
const BEATS = Array.from({ length: 400 }, (_, beat) => 1250.5 + beat * (400 + beat / 4));
const songFile = (song) => scratchFile("song.json", JSON.stringify(song));

const json = async (...args) => JSON.parse((await anchor([...args, "--json"])).stdout);

async function trace(...flags) {
  const { stdout } = await anchor(["sim", "--events", ...flags]);
  return stdout.trimEnd().split("\n").map(JSON.parse);
}

const timesOf = (events, type, field = "t") => events.filter((each) => each.type === type).map((each) => each[field]);

test.each([
  ["--bpm", () => "128", (beat) => (beat * 60_000) / 128],
  ["--song", () => songFile({ beats: BEATS }), (beat) => BEATS[beat] - BEATS[0]],
])("with %s, the trace is in order, and its beats and anchors fall at the map's times", async (flag, value, msAt) => {
  const events = await trace("--bot", "expert", flag, value());
  const beats = timesOf(events, "beat");
  const times = events.map(({ t }) => t);

  expect(events.at(-1)).toMatchObject({ type: "end", outcome: "won" });
  expect(beats).toEqual(beats.map((_, beat) => msAt(beat)));
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(beats).toEqual(expect.arrayContaining(timesOf(events, "anchor")));
  expect(BEATS.map((_, beat) => msAt(beat))).toEqual(expect.arrayContaining(timesOf(events, "anchor", "due")));
});

test("120 BPM, as a flag or as a list of beats, plays the very run that the default does", async () => {
  const song = songFile({ beats: Array.from({ length: 50 }, (_, beat) => 700 + 500 * beat) });
  const [usual, steady, listed] = await Promise.all([trace(), trace("--bpm", "120"), trace("--song", song)]);

  expect(steady).toEqual(usual);
  expect(listed).toEqual(usual);
});

test("--json says what was played, and the flag's meter beats the file's", async () => {
  const song = songFile({ beats: [0, 400, 1000], beatsPerBar: 3 });
  const [usual, waltz, inFour] = await Promise.all([
    json("sim"),
    json("sim", "--song", song),
    json("sim", "--song", song, "--beats-per-bar", "4"),
  ]);

  expect(usual).toMatchObject({ level: null, song: null, bpm: 120, beatsPerBar: 4, hero: "wanderer", weapon: "burst" });
  expect(waltz).toMatchObject({ song, bpm: 120, beatsPerBar: 3 });
  expect(inFour.beatsPerBar).toBe(4);
  expect(inFour.hash).not.toBe(waltz.hash);
});

test("balance plays the runs that sim does, on a song and with a named hero and weapon", async () => {
  const flags = ["--song", songFile({ beats: BEATS }), "--hero", "wanderer", "--weapon", "burst", "--seed", "3"];
  const [{ cells }, single] = await Promise.all([json("balance", "--runs", "1", ...flags), json("sim", ...flags)]);

  expect(cells).toMatchObject([{ bpm: single.bpm, song: single.song, seeds: { best: { hash: single.hash } } }]);
});

test("the scripted claims are played at the tempo that is given", async () => {
  const flags = "claims --mode level1 --only slam-and-strike-kill-weak --bpm 77 --beats-per-bar 3".split(" ");

  expect(await json(...flags)).toMatchObject({ claims: [{ holds: true }], played: { level1: { bpm: 77 } } });
});

test.each([
  ["sim --bpm 59.9", "Give a tempo from 60 to 180 BPM."],
  ["balance --bpm 181", "Give a tempo from 60 to 180 BPM."],
  ["sim --bpm fast", "Give a tempo from 60 to 180 BPM."],
  ["sim --beats-per-bar 5", "Choose from: 3, 4."],
  ["sim --bpm 90 --song song.json", "'--bpm <n>' cannot be used with option '--song <file.json>'"],
  ["sim --song absent.json", "absent.json: no such file or directory"],
  ["sim --hero nobody", "Choose from: wanderer"],
  ["balance --weapon nothing", "Choose from: burst"],
])("%s is refused, naming its cause", async (words, cause) => {
  expect(await refusal(words.split(" "))).toContain(cause);
});

const TEXT = JSON.stringify({ bpm: 150, beats: [10, 410.125, 810], confidence: 0.9, beatsPerBar: 3 }, undefined, 2);

test.each([
  ["plain", TEXT],
  ["with a BOM and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
])("a song file that is saved %s gives its beats and its meter", async (_form, content) => {
  expect(await loadSong(scratchFile("song.json", content))).toEqual({ beats: [10, 410.125, 810], beatsPerBar: 3 });
});

test.each([
  ["", "not valid JSON"],
  ["0.5\n1.0\n1.5\n", 'a song file is JSON such as {"beats"'],
  ["[0, 500]", 'it has no list under "beats"'],
  ['{"beats": [0]}', "at least 2 beats"],
  ['{"beats": [0, 500, 400]}', "beat 3 (400) is not later than the one before (500)"],
  ['{"beats": [0, null]}', "beat 2 is not a time in ms"],
  ['{"beats": [0.5, 1.0, 1.5]}', "If these are seconds, multiply them by 1000"],
  ['{"beats": [0, 500], "beatsPerBar": 5}', "beatsPerBar is 5, but must be 3 or 4"],
  ['{"beats": [0, 500], "beats_per_bar": 3}', 'Did you mean "beatsPerBar"?'],
])("the song file %j is refused, naming its cause", async (text, cause) => {
  await expect(loadSong(scratchFile("song.json", text))).rejects.toThrow(cause);
});

test("a song file past the size limit is refused", async () => {
  const file = scratchFile("song.json", `{"beats": [0, 500]}${" ".repeat(1_000_000)}`);

  expect(await refusal(["sim", "--song", file])).toContain("a song file may be 1 MB at most");
});
