import { ALL_MODULES, loadModules } from "../../client/on-demand.ts";

// Importing this gives a test the looks and sounds that a page would load on demand.
await loadModules(ALL_MODULES);
