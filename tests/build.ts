import { ready } from "../scripts/ready/ready.js";

/** Tests start the built command and its threads, so a run that was not begun by an npm script must build them too. */
export const setup = (): void => ready(["server"]);
