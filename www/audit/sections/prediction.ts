import { percent, twoPlaces } from "../../words/numbers.js";
import { note, paragraph } from "../elements.js";
import { awaiting, type Section, type SectionContext } from "../report/section.js";
import { strips } from "../report/strips.js";
import { range } from "../words.js";

const QUESTION = "Do a member’s contacts give their group away?";

export function predictionSection({ findings }: SectionContext): Section {
  return awaiting(
    QUESTION,
    () => findings.prediction,
    ({ test, smallestGroup }) => {
      if (!test)
        return [
          QUESTION,
          paragraph(`There are too few to tell: the test needs ${smallestGroup} members in each group.`),
        ];
      const { aucWithLabels, aucWithoutLabels, gain, gainInterval, helps } = test;
      const answer = helps
        ? "So the network does help to predict the group. That cuts both ways: leaving someone’s group out of a file doesn’t keep it private."
        : "The difference is no clear gain, so this test finds no help in knowing the contacts’ groups.";
      return [
        helps ? "Contacts help to predict a member’s group" : "Contacts don’t clearly predict a member’s group",
        paragraph(
          `We hid some members’ groups and tried to guess them. Given one member of the minority and one of the majority, a guess from their positions alone tells them apart ${percent(aucWithoutLabels)} of the time. Knowing the groups around them makes that ${percent(aucWithLabels)}. ${answer}`,
        ),
        strips("Pairs told apart", { max: 1, reference: [0.5, "Tossing a coin"] }, [
          { label: "From position alone", words: percent(aucWithoutLabels), ink: "text", value: aucWithoutLabels },
          { label: "With the others’ groups", words: percent(aucWithLabels), ink: "text", value: aucWithLabels },
        ]),
        note(
          `Areas under the ROC curve of two cross-validated logistic regressions. The gain is ${twoPlaces(gain)}, with a 95% interval of ${range(gainInterval.low, gainInterval.high, twoPlaces)}. Position means links, triangles and PageRank.`,
        ),
      ];
    },
  );
}
