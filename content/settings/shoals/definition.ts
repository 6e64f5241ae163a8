import { defineSetting } from "../../../shared/content/setting.ts";

export default defineSetting({ id: "shoals", order: 80, view: "top" });
