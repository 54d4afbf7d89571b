// The verdict in words. Every test against chance behind it was made in the crate.
import type { Side } from "#full";
import { counted, decimal, percent } from "../../words/numbers.js";
import { range } from "../words.js";
import type { Findings } from "./findings.js";

export interface Verdict {
  headline: string;
  answers: { question: string; answer: string }[];
}

/** An assortativity below the first is called slight, and one above the second strong. */
const [SLIGHT, STRONG] = [0.15, 0.5];

const strengthOf = ({ mixing }: Findings): number => Math.abs(mixing.measures.assortativity ?? 0);

export function mixingClause(findings: Findings): string {
  const { verdict, isTooSmall } = findings.mixing;
  const [isSlight, isStrong] = [strengthOf(findings) < SLIGHT, strengthOf(findings) > STRONG];
  if (isTooSmall) return "There are too few links to say how the groups mix";
  if (verdict === "within") return "The groups mix as they would by chance";
  if (verdict === "below") return `The groups lean ${isSlight ? "slightly " : ""}towards each other`;
  return isStrong ? "The groups keep to themselves" : `The groups lean ${isSlight ? "slightly " : ""}towards their own`;
}

const AT_THE_TOP: Record<Side, string> = {
  below: "the minority is short of places at the top",
  within: "the minority has about its share of the top",
  above: "the minority has more than its share of the top",
};

function headline(findings: Findings): string {
  const [{ top }, { isTooSmall }] = [findings.standings.degree, findings.mixing];
  if (isTooSmall && top.isTooSmall) return "This network is too small to tell";
  if (top.isTooSmall) return `${mixingClause(findings)}, but the top is too small to judge`;
  return `${mixingClause(findings)}, ${isTooSmall ? "but" : "and"} ${AT_THE_TOP[top.share.side]}`;
}

function homophilyAnswer(findings: Findings): string {
  const { mixing, overview } = findings;
  const crossing = `Of ${counted(overview.links, "link")}, ${counted(overview.counts.linksAB, "crosses", "cross")} between the groups. If everyone kept their number of links but chose blindly, about ${decimal(mixing.expectedAcross)} would.`;
  if (mixing.isTooSmall)
    return `There is too little to go on. ${crossing} In a network this small, even a marked preference could pass for chance.`;
  if (mixing.verdict === "within") return `There is no sign of it. ${crossing} Chance could easily give that.`;
  const strength = strengthOf(findings) < SLIGHT ? ", slightly" : strengthOf(findings) > STRONG ? ", strongly" : "";
  return `${mixing.verdict === "above" ? `Yes${strength}` : "No, the opposite"}. ${crossing} The gap is too wide to put down to chance.`;
}

function topAnswer({ overview, standings }: Findings): string {
  const { share, places, minorityPlaces, proportionalPlaces, isTooSmall } = standings.degree.top;
  if (isTooSmall && places < 2)
    return `There is too little to go on. A tenth of ${counted(overview.nodes, "member")} is too few to show a gap, however wide.`;
  const digits = proportionalPlaces < 10 ? 1 : 0;
  const whole = (count: number): string => decimal(count, digits);
  const tenth = overview.directed ? "the tenth with the most incoming links" : "the best-connected tenth";
  const held = `The minority is ${percent(overview.minorityShare)} of the network and ${percent(share.observed)} of ${tenth}: ${whole(minorityPlaces)} of ${counted(Number(places.toFixed(digits)), "place")}, where ${whole(proportionalPlaces)} would be proportional.`;
  const chance = `Chance alone would give ${range(share.low * places, share.high * places, whole)}`;
  if (isTooSmall) return `There is too little to go on. ${held} ${chance}, so even a wide gap could go unseen.`;
  const answer = { below: "Yes, in part", within: "No", above: "No, the majority is" }[share.side];
  return `${share.side === "below" && share.observed === 0 ? "Yes" : answer}. ${held} ${chance}.`;
}

function correctionAnswer({ overview, standings }: Findings): string {
  const { top, fair } = standings.degree;
  if (top.share.side === "within")
    return top.isTooSmall
      ? "With no gap shown, there is no case for a correction yet. A larger network, or a longer record of this one, would say more."
      : "On this evidence there is nothing to correct. Other rankings may differ: five are compared below.";
  const { overall, minority, majority } = fair.thresholds;
  const link = overview.directed ? "incoming link" : "link";
  const bars =
    minority === majority
      ? ""
      : ` The bar would be ${counted(minority ?? 0, link)} in the minority and ${decimal(majority)} in the majority, instead of ${decimal(overall)} for all.`;
  return `Taking the top tenth of each group separately would give each its share, to within one place${fair.moves ? `: ${decimal(fair.moves)} would change hands, leaving ties aside` : ""}.${bars} That changes the list, not the network behind it.`;
}

function causeAnswer({ standings }: Findings): string {
  return standings.degree.top.share.side === "within"
    ? "These files can’t say. They show who is linked, not why, and finding no gap doesn’t prove that everyone was treated alike."
    : "A gap doesn’t prove its cause. Group size and a taste for one’s own kind can open one unaided. So can seniority, activity, unfair treatment or the way the data was gathered.";
}

export function verdictOf(findings: Findings): Verdict {
  return {
    headline: headline(findings),
    answers: [
      { question: "Is it homophilous?", answer: homophilyAnswer(findings) },
      { question: "Is the minority missing from the top?", answer: topAnswer(findings) },
      { question: "What would correct it?", answer: correctionAnswer(findings) },
      { question: "Why is it so?", answer: causeAnswer(findings) },
    ],
  };
}
