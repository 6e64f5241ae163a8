// Follows a run with nothing but the stock Colyseus client. Usage: node watch.mjs http://127.0.0.1:2567/watch/CODE
import { Callbacks, Client } from "colyseus.js";

const [origin, code] = (process.argv[2] ?? "").split("/watch/");
if (!code) throw new Error("Give a watch link, such as http://127.0.0.1:2567/watch/CODE");
const response = await fetch(`${origin}/api/entries`, {
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify({ way: "watch", code }),
});
const answer = await response.json();
if (!response.ok) throw new Error(answer.error);

const room = await new Client(`${origin}/ws`).consumeSeatReservation(answer.reservation);
const callbacks = Callbacks.get(room);
const report = (line) => console.log(`${(room.state.tick / 60).toFixed(1)} s: ${line}`);
callbacks.listen("status", (status) => report(`${room.state.mode}: ${status}`));
callbacks.listen("phase", (phase) => report(`the phase is ${phase}`));
callbacks.onAdd("heroes", (hero) => {
  callbacks.listen(hero, "hp", (hp) =>
    report(`${hero.name} has ${Math.ceil(hp)}/${hero.maxHp} HP at x = ${Math.round(hero.x)}`),
  );
});
callbacks.listen("status", (status) => status === "ended" && room.leave());
