import { defineSetting } from "../../../shared/content/setting.ts";

export default defineSetting({ id: "chain", order: 6, view: "side" });
