import type { LegendEntry } from "../../element/panels/panel.js";
import { MOST_PICTURED_NODES } from "../../element/panels/picture-panel.js";
import { counted, decimal } from "../../words/numbers.js";
import { note, paragraph } from "../elements.js";
import type { Step } from "../report/findings.js";
import { type Section, type SectionContext, section } from "../report/section.js";
import type { Session } from "../session.js";

const HEADING = "The network at a glance";
const GROUP_NAMES = ["Majority", "Minority"] as const;
const LEGEND: LegendEntry[] = [
  { shape: "diamond", ink: "minority", words: "Minority" },
  { shape: "dot", ink: "majority", words: "Majority" },
];

/** A large network's layout runs beside the other steps, and is waited for after them. */
export function pictureSection(
  { findings: { overview }, exhibit }: SectionContext,
  session: Session,
): Section & { firstSteps: Step[]; lastSteps: Step[] } {
  if (overview.nodes > MOST_PICTURED_NODES) {
    const why = `There is no picture above ${decimal(MOST_PICTURED_NODES)} members. The numbers below cover them all.`;
    return { element: section(HEADING, note(why)), firstSteps: [], lastSteps: [] };
  }
  const shown = exhibit();
  const { stage } = shown;
  let names: string[] = [];
  let groups: Uint8Array = new Uint8Array();
  let degrees: Float64Array = new Float64Array();
  const link = overview.directed ? "incoming link" : "link";
  const groupOf = (node: number): string => GROUP_NAMES[groups[node] ?? 0] ?? "";
  const panel = stage.picture({
    title: `${counted(overview.nodes, "member")} and ${counted(overview.links, "link")}`,
    canZoom: true,
    describe: (node) => [names[node] ?? "", `${groupOf(node)}, ${counted(degrees[node] ?? 0, link)}`],
  });
  panel.setLegend(LEGEND);
  panel.table = () => {
    const best = [...degrees.keys()].sort((one, other) => (degrees[other] ?? 0) - (degrees[one] ?? 0)).slice(0, 20);
    const rows = best.map((node) => [names[node] ?? "", groupOf(node), decimal(degrees[node])]);
    return { title: "The best-connected members", columns: ["Name", "Group", `Number of ${link}s`], rows };
  };

  const draw = async (signal: AbortSignal): Promise<void> => {
    const found = await session.call(signal, "picture");
    const network = stage.engine.networkOf(found.groups, found.links, overview.directed);
    [names, groups, degrees] = [JSON.parse(found.namesAsJson), found.groups, network.scores()];
    panel.show(network);
    network.free();
    void shown.finish(signal);
  };
  const caption =
    "Linked members are drawn near each other, and larger if they have more links. Groups with few links between them are also pulled apart to untangle them, so judge the mixing by the numbers and not by eye.";
  return {
    element: section(HEADING, paragraph(caption), shown.element),
    firstSteps: [{ doing: "Drawing the network", take: draw }],
    lastSteps: [{ doing: "Laying out the picture", take: (signal) => shown.finish(signal) }],
  };
}
