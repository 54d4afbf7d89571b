import { trunk } from "./setup.js";

trunk(...process.argv.slice(2));
