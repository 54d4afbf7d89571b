import { setHidden, setText } from "../../element/dom.js";
import { defineFigure } from "../../element/figure.js";
import { decimal } from "../../words/numbers.js";
import { showDegrees } from "./degrees-view.js";
import { hasPicture, showNetwork } from "./network-view.js";
import { showNews } from "./news-view.js";
import { LAB_PARAMS, unusedIn } from "./params.js";
import { pin, pinnedIn } from "./pinning.js";
import { PRESETS } from "./presets.js";
import { showRanks } from "./ranks-view.js";
import { linksIn } from "./setting.js";
import { showSweep, sweepOf } from "./sweep-view.js";
import { showTime } from "./time-view.js";

const VIEWS = {
  network: showNetwork,
  ranks: showRanks,
  degrees: showDegrees,
  news: showNews,
  time: showTime,
  sweep: showSweep,
};
/** A link that asks for more than this waits for the reader's word: it could use up a phone's memory. */
const MOST_LINKS_UNASKED = 3_000_000;

export default defineFigure({
  name: "lab",
  title: "The lab",
  about:
    "Every parameter and variant of the model, with six views: the network, its ranking, degrees, news, the top over time, and a sweep of any parameter against any result.",
  height: [1030, 860],
  params: LAB_PARAMS,
  controls: ["view", "h", "minority", "vary", "result", "seed"],
  tabs: "view",
  drawers: {
    "Size, activity and each group’s preference": ["nodes", "mOrange", "mBlue", "tastes", "hBlue"],
    "Variants of the rule": [
      "variant",
      "closure",
      "follows",
      "exponentOrange",
      "exponentBlue",
      "changeAt",
      "laterH",
      "laterMinority",
    ],
    "Ranking and measuring": ["ranking", "top", "probability", "runs"],
  },
  unused: unusedIn,

  mount(stage) {
    const panels = {
      picture: stage.picture({ weight: 1.5, canZoom: true }),
      chart: stage.chart(),
      numbers: stage.numbers(),
    };
    panels.numbers.element.classList.add("long");
    const limits = stage.engine.limits();
    let pinned = "";
    stage.menu("Presets", Object.keys(PRESETS), (name) => stage.set(PRESETS[name]?.(stage.engine) ?? {}));
    const pinButton = stage.button("Pin this", () => stage.set({ pinned }));
    const startButton = stage.button("Compute it", () => stage.restart(), true);

    return (state) => {
      const states = [state, ...pinnedIn(state, limits)];
      pinned = state.pinned ? "" : pin(state);
      setText(pinButton, state.pinned ? "Unpin" : "Pin this");
      const grown = states.flatMap((each) =>
        state.view === "sweep" ? sweepOf(each, limits, state.nodes) : [each, { ...each, changeAt: 0 }],
      );
      const links = Math.max(...grown.map(linksIn));
      const mayStart = stage.hasReaderActed || links <= MOST_LINKS_UNASKED;
      setHidden(startButton, mayStart);
      panels.picture.isHidden = !mayStart || state.view !== "network" || !hasPicture(state);
      // Nobody would see the rest of its layout.
      if (panels.picture.isHidden) panels.picture.stopLayout();
      panels.numbers.isHidden = !mayStart || (state.view !== "network" && state.view !== "news");
      panels.chart.isHidden = !mayStart || state.view === "network";
      if (mayStart) VIEWS[state.view]({ stage, ...panels, state, states });
      else stage.say(`This setting has up to about ${decimal(links)} links, which takes time and memory.`);
    };
  },
});
