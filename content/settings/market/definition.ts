import { defineSetting } from "../../../shared/content/setting.ts";

export default defineSetting({ id: "market", order: 3, view: "side" });
