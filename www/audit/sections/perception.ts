import { percent } from "../../words/numbers.js";
import { paragraph } from "../elements.js";
import { type Section, type SectionContext, section } from "../report/section.js";
import { type Strip, strips } from "../report/strips.js";

export function perceptionSection({ findings: { mixing, overview } }: SectionContext): Section {
  const { byMinority, byMajority } = mixing.perceivedShare;
  const seen = (ink: "minority" | "majority", value: number | null): Strip => ({
    label: `Seen from the ${ink}`,
    words: value === null ? "nobody there has a link" : percent(value),
    ink,
    value,
  });
  const share = overview.minorityShare;
  const element = section(
    "How large the minority looks from inside",
    paragraph(
      `People judge a group’s size by those they know. The minority is ${percent(share)} of this network, but a member who went by their own contacts would, on average, guess as follows.`,
    ),
    strips(
      "The minority’s share of a member’s contacts",
      { max: 1, reference: [share, `True share, ${percent(share)}`] },
      [seen("minority", byMinority), seen("majority", byMajority)],
    ),
  );
  return { element };
}
