import { defineSetting } from "../../../shared/content/setting.ts";

export default defineSetting({ id: "foundry", order: 50, view: "top" });
