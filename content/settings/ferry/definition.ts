import { defineSetting } from "../../../shared/content/setting.ts";

export default defineSetting({ id: "ferry", order: 30, view: "side" });
