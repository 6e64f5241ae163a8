import { defineSetting } from "../../../shared/content/setting.ts";

export default defineSetting({ id: "plaza", order: 1, view: "top" });
