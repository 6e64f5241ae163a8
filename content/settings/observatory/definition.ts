import { defineSetting } from "../../../shared/content/setting.ts";

export default defineSetting({ id: "observatory", order: 210, view: "top" });
