import { packed } from "#full";
import { Activity } from "../audit/activity.js";
import { Desk } from "../audit/desk.js";
import { listenForFiles } from "../audit/inputs.js";
import { compile } from "../engine/compile.js";
import { loadCore } from "../engine/core.js";

// Compiled once, while the reader is still finding their files. The page draws with the small build.
const engines = Promise.all([compile(packed), loadCore()]);
const activity = new Activity();
document.querySelector("main")?.append(activity.element);
listenForFiles(new Desk(engines, activity));
