import { defineSetting } from "../../../shared/content/setting.ts";

export default defineSetting({ id: "cloister", order: 70, view: "top" });
