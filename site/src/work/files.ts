// Work as a file that a child can carry to another device.

import { Blocks } from "blockly/core";
import { t } from "../i18n";
import { isPython, pythonProgram } from "../python/language";
import { download } from "./download";
import type { Draft } from "./draft";
import { blocksIn, isXml, tryProgram } from "./editor/program";
import { LONGEST_PROGRAM } from "./hand-in";
import { OWN_TESTS, type OwnTest } from "./types";

const FORMAT = "blockladder-work/1";
/** Drawing many more would freeze the task's page on every later visit too. */
const MOST_BLOCKS = 5000;

class BadFile extends Error {
  constructor(cause: string, values?: Record<string, unknown>) {
    super(t(`work.file_${cause}`, values));
  }
}

/** A Blockly workspace with a few keys of ours, so the judge and other Blockly tools read it as it is. */
export function saveToFile(draft: Draft): void {
  const ours = { format: FORMAT, task: draft.task.id, own_tests: draft.ownTests.value };
  download(`${draft.task.id}.json`, JSON.stringify({ ...ours, ...JSON.parse(draft.text()) }));
}

/** Resolves to why the file cannot be opened, with the editor untouched, or to null once it is open. */
export async function openFromFile(draft: Draft, file: File): Promise<string | null> {
  try {
    if (file.size > LONGEST_PROGRAM) throw new BadFile("too_large");
    const read = await decode(file);
    if (!read.trim()) throw new BadFile("no_blocks");
    const text = /\.py$/i.test(file.name) ? pythonProgram(read) : read.trim();
    const typed = isPython(text);
    if (typed && !draft.task.accepts.includes("python")) return t("typing.file_not_accepted");
    const saved = isXml(text) ? readXml(text) : readJson(text);
    const lacking = [...new Set(saved.types)].filter((type) => !Object.hasOwn(Blocks, type));
    if (lacking.length > 0) throw new BadFile("unknown_blocks", { blocks: lacking.slice(0, 5).join(", ") });
    if (saved.types.length === 0 && !typed) throw new BadFile("no_blocks");
    if (saved.types.length > MOST_BLOCKS) throw new BadFile("too_many_blocks", { count: MOST_BLOCKS });
    const program = tryProgram(text);
    // Blockly's XML reader leaves out, without a word, a block that it finds no socket for.
    if (blocksIn(program) < (saved.blocks ?? 0)) throw new BadFile("blocks_lost");
    const ownTests = saved.task === draft.task.id ? ownTestsIn(saved.ownTests) : [];
    draft.restore({ program, ownTests }, "file");
    return null;
  } catch (error) {
    return error instanceof BadFile
      ? error.message
      : t("work.file_damaged", { detail: (error as Error).message });
  }
}

async function decode(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new BadFile("not_text");
  }
}

interface Saved {
  types: string[];
  /** How many of those are not shadows. */
  blocks?: number;
  task?: unknown;
  ownTests?: unknown;
}

function readXml(text: string): Saved {
  // Blockly's own reader falls back to HTML, which would open half of a file that was cut short.
  const tree = new DOMParser().parseFromString(text, "text/xml");
  if (tree.documentElement.localName !== "xml" && !/^<xml/.test(text)) throw new BadFile("not_blocks");
  const fault = tree.querySelector("parsererror");
  if (fault) throw new Error((fault.querySelector("div") ?? fault).textContent?.trim());
  return {
    types: Array.from(tree.querySelectorAll("block, shadow"), (block) => block.getAttribute("type") ?? ""),
    blocks: tree.querySelectorAll("block").length,
  };
}

function readJson(text: string): Saved {
  if (!text.startsWith("{")) throw new BadFile("not_blocks");
  const types: string[] = [];
  const saved = JSON.parse(text, (key, value) => {
    const blocks =
      key === "block" || key === "shadow" ? [value] : key === "blocks" && Array.isArray(value) ? value : [];
    types.push(...blocks.filter(Boolean).map((block) => String(block.type)));
    return value;
  });
  if (saved.envelope) throw new BadFile("is_hand_in");
  if (String(saved.format).startsWith("blockladder-work/") && saved.format !== FORMAT)
    throw new BadFile("newer");
  // A notebook also says that its language is Python.
  const isProgram = isPython(text) ? typeof saved.source === "string" : Array.isArray(saved.blocks?.blocks);
  if (!isProgram) throw new BadFile("not_blocks");
  return { types, task: saved.task, ownTests: saved.own_tests };
}

function ownTestsIn(listed: unknown): OwnTest[] {
  const fits = (text: unknown) => typeof text === "string" && text.length <= OWN_TESTS.longestText;
  return (Array.isArray(listed) ? listed : [])
    .filter((test) => fits(test?.input) && fits(test.output))
    .map(({ input, output }) => ({ input, output }));
}
