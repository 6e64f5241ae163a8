import { defineSetting } from "../../../shared/content/setting.ts";

export default defineSetting({ id: "harbour", order: 200, view: "top" });
