import type { JSX } from "preact";
import { scene } from "../../app/scene.ts";
import type { Button } from "../../input/bindings.ts";
import { device } from "../../input/device.ts";
import { keyName } from "../../input/key-names.ts";
import { t } from "../../text/text.ts";

/** A button's key on the device in use. */
export function Keys({ button }: { readonly button: Button | "move" }): JSX.Element {
  if (button !== "move") return <kbd>{keyName(button)}</kbd>;
  if (device.value === "touch" || device.value === "gamepad") return <kbd>{t("controls.stick")}</kbd>;
  const ways: Button[] = scene.hasDepth.value ? ["up", "left", "down", "right"] : ["left", "right"];
  return (
    <span class="key-group">
      {ways.flatMap((way, index) => [index > 0 && " ", <kbd key={way}>{keyName(way)}</kbd>])}
    </span>
  );
}
