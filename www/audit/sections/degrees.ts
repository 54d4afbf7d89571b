import type { GroupDegrees } from "#full";
import type { Curve } from "../../element/panels/chart-data.js";
import { decimal } from "../../words/numbers.js";
import { paragraph } from "../elements.js";
import { type Section, type SectionContext, section } from "../report/section.js";

export function degreesSection({ findings: { overview }, exhibit }: SectionContext): Section {
  const { degrees, minority, majority, counts } = overview;
  const links = overview.directed ? "incoming links" : "links";
  const curves = ({ shareWithAtLeast }: GroupDegrees, ink: "minority" | "majority", name: string): Curve[] => {
    const y = shareWithAtLeast.map((share) => share || null);
    return [
      { mark: "line", ink, x: degrees, y, size: 1.25 },
      { mark: "dots", ink, x: degrees, y, size: 3, name },
    ];
  };
  const shown = exhibit();
  shown.element.classList.remove("wide");
  const rarest = 10 ** Math.floor(Math.log10(0.9 / Math.max(counts.nodesA, counts.nodesB)));
  shown.stage.chart({ title: `How many have at least so many ${links}` }).show({
    x: { label: `Number of ${links}`, min: 1, max: Math.max(10, 1.2 * (degrees.at(-1) ?? 1)), log: true },
    y: { label: "Share of the group", min: rarest, max: 1, log: true, percent: true },
    layers: [...curves(majority, "majority", "Majority"), ...curves(minority, "minority", "Minority")],
  });
  const words = `The average number of ${links} is ${decimal(minority.mean, 1)} in the minority and ${decimal(majority.mean, 1)} in the majority. The most that anyone has is ${decimal(minority.highest)} in the minority and ${decimal(majority.highest)} in the majority.`;
  return { element: section("How the links are shared out", paragraph(words), shown.element) };
}
