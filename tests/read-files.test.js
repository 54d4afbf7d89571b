import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../dist/homophily.js";
import { root } from "../scripts/shell.js";

const { estimateHomophily, grow, readFiles, writeNetwork } = await load();

// The real files' licences keep them out of the repository.
const realFolder = join(root, "..", "shared", "data");
const skip = !existsSync(realFolder) && "the real files are absent";

const json = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
const readReal = (names) => readFiles(names.map((name) => ({ name, bytes: readFileSync(join(realFolder, name)) })));
const TEAMS = filesOf({
  "ties.csv": "from,to\nann,bob\nbob,ann\nbob,cy\ncy,di\n",
  "people.csv": "name,team\nann,red\nbob,grey\ncy,grey\ndi,\n",
});

/** Compares whatever `expected` holds, and numbers to the five decimals of the reference. */
function assertNear(found, expected, path = "") {
  if (typeof expected === "number") assert.ok(Math.abs(found - expected) < 1e-5, `${path}: ${found}, not ${expected}`);
  else if (expected === null || typeof expected !== "object") assert.equal(found, expected, path);
  else for (const [key, value] of Object.entries(expected)) assertNear(found[key], value, `${path}.${key}`);
}

const topShares = (network, shares) =>
  Object.fromEntries(Object.keys(shares).map((top) => [top, network.topShare(Number(top))]));

for (const { why, files, nodes, links, attribute, counts, topShare, refused } of json(
  root,
  "tests/reference/inputs.json",
)) {
  test(`reference input: ${why}`, async () => {
    for (const given of [filesOf(files), filesOf(files).reverse()]) {
      if (nodes === undefined) {
        await assert.rejects(readFiles(given), ({ message }) => message.startsWith(`${given[0].name}, line 1: `));
        continue;
      }
      const data = await readFiles(given);
      assert.deepEqual([data.nodes, data.links], [nodes, links]);
      if (refused) assert.throws(() => data.network({ attribute }), /only one group/);
      if (counts) assert.deepEqual(data.network({ attribute }).counts(), counts);
      if (topShare) assertNear(topShares(data.network({ attribute }), topShare), topShare);
    }
  });
}

test("real files give their counts", { skip }, async () => {
  for (const { files, nodes, links, attribute, values } of json(realFolder, "manifest.json")) {
    const data = await readReal(files);
    assert.deepEqual([data.nodes, data.links], [nodes, links], files[0]);
    data.free();
    if (!attribute) continue;
    const found = data.attributes.find(({ name }) => name === attribute.replace(" (gender)", ""));
    const counts = found.values.map(({ value, count }) => [value.toLowerCase(), count]);
    if (found.missing) counts.push(["(missing)", found.missing]);
    // The manifest spells values as Python does: False for false, and 1.0 for a double written as 1.
    const expected = Object.entries(values).map(([value, count]) => [value.replace(/\.0$/, "").toLowerCase(), count]);
    assert.deepEqual(Object.fromEntries(counts), Object.fromEntries(expected), files[0]);
  }
});

for (const [name, attribute, ...files] of [
  ["Copenhagen", "female", "copenhagen-edges.csv", "copenhagen-nodes.csv"],
  ["GitHub", "ml_target", "github-edges.csv", "github-nodes.csv"],
  ["High school", "column 3", "highschool_2012.csv.gz", "highschool_2012_metadata.txt"],
  ["US political blogs", "value", "polblogs.gml"],
]) {
  test(`${name} gives its published results`, { skip }, async () => {
    const reference = json(root, "tests/reference/networks.json").find((one) => one.name.startsWith(name));
    const { top10PercentOfLevels: _, ...expected } = reference.expected;
    const network = (await readReal(files)).network({ attribute });
    assert.deepEqual(network.counts(), reference.counts);
    const shares = { topShare: topShares(network, expected.topShare), perceivedShare: network.perceivedShare() };
    assertNear({ ...estimateHomophily(network.counts()), ...network.mixing(), ...shares }, expected);
  });
}

test("bytes may be a Buffer, a view into a larger buffer or an ArrayBuffer", async () => {
  const padded = new TextEncoder().encode("???a,b\nb,c\n???");
  for (const bytes of [Buffer.from("a,b\nb,c\n"), padded.subarray(3, -3), padded.buffer.slice(3, -3)])
    assert.deepEqual((await readFiles([{ name: "e.csv", bytes }], { tables: [{ header: false }] })).names(), [
      ..."abc",
    ]);
});

test("a selection names its nodes and groups, and outlives its data", async () => {
  const data = await readFiles(TEAMS);
  const network = data.network({ attribute: "team", directed: true });
  assert.deepEqual(data.network({ attribute: "team", minority: ["grey"] }).values.minority, ["grey"]);
  data.free();
  assert.deepEqual(network.names(), ["ann", "bob", "cy"]);
  assert.deepEqual([...network.groups()], [1, 0, 0]);
  assert.deepEqual([...network.links()], [0, 1, 1, 0, 1, 2]);
  assert.deepEqual(network.values, { attribute: "team", minority: ["red"], majority: ["grey"] });
  assert.match(network.notes.join(" "), /1 node with no value/);
  assert.throws(() => data.network({ attribute: "team" }), /freed/);
});

test("choices override the columns", async () => {
  const files = filesOf({ "e.csv": "from,to,boss\na,b,z\nb,c,z\n" });
  const data = await readFiles(files, { tables: [{ file: "e.csv", target: "boss" }] });
  assert.deepEqual(data.names().sort(), [..."abz"]);
});

test("bad options are refused by name, and leave the module usable", async () => {
  for (const [files, choices, words] of [
    ["ties.csv", undefined, /files must be a list/],
    [[{ name: "e.csv", bytes: "a,b" }], undefined, /bytes of e\.csv/],
    [[{ bytes: Buffer.from("a,b") }], undefined, /name is missing/],
    [TEAMS, { sheets: [] }, /sheets is not an option/],
    [TEAMS, { tables: [{ sorce: 1 }] }, /sorce is not an option/],
    [TEAMS, { tables: [{ header: "yes" }] }, /header.*yes/],
    [TEAMS, { tables: [{ role: "edges" }] }, /role.*edges.*links/],
    [TEAMS, { tables: [{ source: -1 }] }, /source/],
  ])
    await assert.rejects(readFiles(files, choices), words);
  const data = await readFiles(TEAMS);
  for (const [selection, words] of [
    [undefined, /selection must be an object/],
    [{}, /attribute is missing/],
    [{ attribute: "age" }, /attribute must be one of "team"/],
    [{ attribute: "team", minorty: ["red"] }, /minorty is not an option/],
    [{ attribute: "team", minority: "red" }, /minority must be a list/],
    [{ attribute: "team", exclude: [1] }, /exclude/],
    [{ attribute: "team", directed: 1 }, /directed/],
  ])
    assert.throws(() => data.network(selection), words);
  assert.throws(() => writeNetwork(data.network({ attribute: "team" }), "dot"), /format.*dot.*graphml/);
  assert.throws(() => writeNetwork(data, "graphml"), /network must be/);
  assert.equal(data.network({ attribute: "team" }).counts().linksAB, 1);
});

test("what is written reads back the same", async () => {
  const awkward = await readFiles(
    filesOf({
      "e.csv": 'source,target\n=1+1,<b>&amp;</b>\n"say ""hi"", you",=1+1\n',
      "n.csv": 'id,team\n=1+1,@red\n<b>&amp;</b>,-grey\n"say ""hi"", you",-grey\nalone,-grey\n',
    }),
  );
  const grown = grow({ nodes: 200, minorityFraction: 0.2, hAA: 0.8, hBB: 0.8, mA: 2, mB: 2 }, 7);
  const described = (network) => {
    const names = network.names?.() ?? [...network.groups().keys()].map(String);
    const ends = [...network.links()].map((node) => names[node]);
    const links = ends.flatMap((end, place) => (place % 2 ? [[ends[place - 1], end].sort().join(" to ")] : []));
    return [[...network.groups()].map((group, node) => `${names[node]} in ${group}`).sort(), links.sort()];
  };
  for (const network of [awkward.network({ attribute: "team" }), grown]) {
    for (const formats of [["graphml"], ["gexf"], ["edges", "nodes"]]) {
      const texts = Object.fromEntries(formats.map((format) => [format, writeNetwork(network, format)]));
      const again = (await readFiles(filesOf(texts))).network({ attribute: "group" });
      assert.deepEqual(described(again), described(network), formats[0]);
    }
  }
});
