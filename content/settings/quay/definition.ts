import { defineSetting } from "../../../shared/content/setting.ts";

export default defineSetting({ id: "quay", order: 1, view: "side" });
