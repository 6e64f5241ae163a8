import { defineSetting } from "../../../shared/content/setting.ts";

export default defineSetting({ id: "tower", order: 5, view: "side" });
