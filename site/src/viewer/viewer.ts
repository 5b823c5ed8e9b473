/** Draws a program as blocks that cannot be changed. Nothing here runs one. */

import * as Blockly from "blockly/core";
import { defineBlocks } from "../editor/blocks";
import { RENDERER, theme } from "../editor/theme";

const MARGIN = 16;
const GAP = 24;
const SCALE = { smallest: 0.5, largest: 0.8 };
const HEIGHT = { least: 80, most: 900 };

let words: Promise<void> | undefined;

async function loadWords(assets: URL): Promise<void> {
  defineBlocks(await (await fetch(new URL("locales/en.json", assets))).json());
}

export function load(program: string, workspace: Blockly.WorkspaceSvg): void {
  if (program.trimStart().startsWith("<")) {
    Blockly.Xml.domToWorkspace(Blockly.utils.xml.textToDom(program), workspace);
  } else {
    Blockly.serialization.workspaces.load(JSON.parse(program), workspace);
  }
  Blockly.renderManagement.triggerQueuedRenders(workspace);
  pullApart(workspace);
}

/** If one stack covers another, all are put in a column, in the order in which they run. */
function pullApart(workspace: Blockly.WorkspaceSvg): void {
  const stacks = workspace.getTopBlocks(true);
  const boxes = stacks.map((stack) => stack.getBoundingRectangle());
  if (!boxes.some((box, at) => boxes.slice(at + 1).some((other) => box.intersects(other)))) return;
  // Blockly's own `cleanUp` moves nothing in a workspace that is read-only.
  let top = 0;
  for (const stack of stacks) {
    const box = stack.getBoundingRectangle();
    stack.moveBy(-box.left, top - box.top);
    top += box.getHeight() + GAP;
  }
}

/** Make the frame as tall as the program, and the program as wide as the frame. */
function fit(host: HTMLElement, workspace: Blockly.WorkspaceSvg): void {
  const box = workspace.getBlocksBoundingBox();
  const wanted = (host.clientWidth - 2 * MARGIN) / box.getWidth();
  const scale = Blockly.utils.math.clamp(SCALE.smallest, wanted, SCALE.largest);
  const height = box.getHeight() * scale + 2 * MARGIN;
  host.style.height = `${Blockly.utils.math.clamp(HEIGHT.least, height, HEIGHT.most)}px`;
  host.classList.toggle("whole", wanted >= SCALE.smallest && height <= HEIGHT.most);
  Blockly.svgResize(workspace);
  workspace.setScale(scale);
  workspace.scroll(MARGIN - box.left * scale, MARGIN - box.top * scale);
}

export async function openViewer(host: HTMLElement, assets: URL): Promise<Blockly.WorkspaceSvg> {
  words ??= loadWords(assets);
  await words;
  host.replaceChildren();
  return Blockly.inject(host, {
    readOnly: true,
    renderer: RENDERER,
    theme,
    media: new URL("blockly-media/", assets).href,
    sounds: false,
    move: { scrollbars: true, drag: true, wheel: false },
    zoom: { pinch: true, minScale: 0.3, maxScale: 1.5 },
  });
}

export async function draw(host: HTMLElement, assets: URL): Promise<void> {
  const workspace = await openViewer(host, assets);
  load(host.dataset.program ?? "", workspace);
  workspace.getBlockById(host.dataset.block ?? "")?.addClass("faulty");
  fit(host, workspace);
  addEventListener("resize", () => fit(host, workspace));
}
