import type { AgainstChance, Interval, Verdict } from "#full";
import type { Child } from "../../element/dom.js";
import { counted, decimal, taste, twoPlaces } from "../../words/numbers.js";
import { note, paragraph } from "../elements.js";
import { type Section, type SectionContext, section } from "../report/section.js";
import { type Strip, strips } from "../report/strips.js";
import { mixingClause } from "../report/verdict.js";
import { AGAINST_CHANCE, pValue, range } from "../words.js";

const VERDICTS: Record<Verdict, string> = {
  dyadic: "dyadic",
  antiDyadic: "anti-dyadic",
  heterophilic: "heterophilic",
  heterophobic: "heterophobic",
  chance: "within chance",
};

function shuffledStrip(label: string, ink: Strip["ink"], test: AgainstChance | null): Strip {
  if (!test) return { label, ink, words: "undefined for a group of one" };
  const words = `${twoPlaces(test.observed)}×, ${VERDICTS[test.verdict]} (${pValue(test.pValue)})`;
  return { label, ink, words, value: test.observed, low: test.nullLow, high: test.nullHigh };
}

/** Dyadicity, heterophilicity and assortativity against shuffled labels. */
export function mixingSection({ findings }: SectionContext): Section {
  const { shuffled, measures, assortativity } = findings.mixing;
  const { linksAA, linksAB, linksBB } = findings.overview.counts;
  const rows = [
    shuffledStrip("Inside the minority", "minority", shuffled.dyadicityA),
    shuffledStrip("Between the groups", "across", shuffled.heterophilicity),
    shuffledStrip("Inside the majority", "majority", shuffled.dyadicityB),
  ];
  const max = 1.15 * Math.max(1, ...rows.flatMap(({ value, high }) => [value ?? 0, high ?? 0]));
  const element = section(
    mixingClause(findings),
    paragraph(
      `The network has ${counted(linksAA, "link")} inside the minority, ${decimal(linksBB)} inside the majority and ${decimal(linksAB)} between them. To see what chance would give, we dealt the groups out at random ${decimal(shuffled.shuffles)} times and counted again.`,
    ),
    strips(
      "Links, as a multiple of what chance gives",
      { max, reference: [1, "Chance, 1×"], band: "19 shuffles in 20" },
      rows,
    ),
    note(
      "The multiple is called dyadicity inside a group and heterophilicity between groups. A group that simply has more links raises its own, so the verdict rests on assortativity, which allows for that.",
    ),
    assortativity !== null &&
      paragraph(
        `Assortativity runs from −1, where every link crosses, to 1, where none does. Here it is ${twoPlaces(assortativity.observed)}, which is ${AGAINST_CHANCE[assortativity.side]}: shuffles give ${range(assortativity.low, assortativity.high, twoPlaces)} (${pValue(assortativity.pValue)}).${measures.adjustedAssortativity === null ? "" : ` Adjusted for the groups’ sizes, it is ${twoPlaces(measures.adjustedAssortativity)}.`}`,
      ),
  );
  return { element };
}

function preferenceStrip(label: string, ink: Strip["ink"], h: number | null, interval: Interval | null): Strip {
  if (h === null || !interval) return { label, ink, words: "no estimate" };
  return {
    label,
    ink,
    words: `h = ${twoPlaces(h)} (${range(interval.low, interval.high, twoPlaces)})`,
    value: h,
    ...interval,
  };
}

/** Both readings of the model's homophily. */
export function preferenceSection({ findings }: SectionContext): Section {
  const { fits, hAA, hBB, hAAInterval, hBBInterval, shared } = findings.mixing.homophily;
  const rows = [
    ...(fits ? [preferenceStrip("Minority, if equally active", "minority", hAA, hAAInterval)] : []),
    ...(fits ? [preferenceStrip("Majority, if equally active", "majority", hBB, hBBInterval)] : []),
    ...(shared ? [preferenceStrip("Both, if equally choosy", "text", shared.h, shared.hInterval)] : []),
  ];
  const first = fits
    ? "The first supposes that both groups start links equally often, and gives each its own h."
    : "The first supposes that both groups start links equally often. It doesn’t fit here: one group has more links inside it than it could have started.";
  const activity = shared?.activityRatioInterval;
  const second =
    shared && activity
      ? `The second supposes one h for both. It gives everyone the rule “${taste(shared.h).toLowerCase()}”, and has the minority start ${twoPlaces(shared.activityRatio)} links (${range(activity.low, activity.high, twoPlaces)}) for each that the majority starts.`
      : "The second supposes one h for both, but needs a link inside each group, so it gives nothing here.";
  const drawing: Child =
    rows.length > 0 &&
    strips("Homophily, from 0 to 1", { max: 1, reference: [0.5, "No preference"], band: "95% interval" }, rows);
  const element = section(
    "How strong a preference would explain it?",
    paragraph(
      "Our model measures preference as h: 0 means picking only the other group, and 1 only one’s own. Counts of links can’t tell preference from activity, so there are two readings.",
    ),
    paragraph(`${first} ${second}`),
    drawing,
  );
  return { element };
}
