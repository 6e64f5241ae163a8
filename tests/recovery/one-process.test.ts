import { testRecovery } from "./support/invariants.ts";

testRecovery("one process", 29);
