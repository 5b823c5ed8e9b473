/**
 * Blockly's beeps guide a child who works by keyboard. It would open an audio device for every workspace
 * and flyout as it starts, which takes as long as the rest of its start, so it gets one at the first key.
 */

import type { WorkspaceSvg } from "blockly/core";

const Audio = window.AudioContext;
Object.assign(window, { AudioContext: undefined });

export function beepForKeys(workspace: WorkspaceSvg): void {
  // The workspace closes it when it is disposed of.
  const open = () => Object.assign(workspace.getAudioManager(), { context: new Audio() });
  if (Audio) workspace.getInjectionDiv().addEventListener("keydown", open, { once: true, capture: true });
}
