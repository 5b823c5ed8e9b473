/** Starts Blockly in the page's language. */

import * as Blockly from "blockly/core";
import { catalogue, rightToLeft, t } from "../i18n";
import { siteUrl } from "../page";
import { defineBlocks } from "./blocks";
import { LockAwareDragger } from "./locking";
import { showPadlocks } from "./padlock";
import { beepForKeys } from "./sound";
import { RENDERER, theme } from "./theme";

const SCALE = 0.75;
const SMALLEST_FIT = 0.55;

// Help opens pages on other sites.
Blockly.ContextMenuRegistry.registry.unregister("blockHelp");
Blockly.ShortcutItems.registerNavigationShortcuts();
// Small hands on small screens: blocks snap together from further away.
Blockly.config.snapRadius = 40;
Blockly.config.connectingSnapRadius = 48;
// "Create variable" is as high as a block, for a finger.
Blockly.FlyoutButton.TEXT_MARGIN_X = Blockly.FlyoutButton.TEXT_MARGIN_Y = 16;
// The nearest socket wins. A sum's first lies so close to the one that holds the sum that any preference hides it.
Blockly.config.currentConnectionPreference = 0;

/** The page's one status is the verdict. Blockly's announcer is still heard, through its `aria-live`. */
function dropStatusRole(announcer: Element | null): void {
  if (!announcer) return;
  const drop = () => announcer.removeAttribute("role");
  drop();
  // Each announcement sets the role again.
  new MutationObserver(drop).observe(announcer, { attributeFilter: ["role"] });
}

/** A puzzle has no toolbox: its blocks are all given. */
export function createWorkspace(
  host: HTMLElement,
  toolbox?: Blockly.utils.toolbox.ToolboxInfo,
): Blockly.WorkspaceSvg {
  defineBlocks(catalogue.value);
  const workspace = Blockly.inject(host, {
    renderer: RENDERER,
    theme,
    toolbox,
    rtl: rightToLeft.value,
    media: siteUrl("assets/blockly-media/"),
    sounds: false,
    plugins: { blockDragger: LockAwareDragger },
    trashcan: true,
    comments: true,
    disable: true,
    collapse: false,
    grid: { spacing: 32, length: 2, colour: "#8c829680" },
    move: { scrollbars: true, drag: true, wheel: true },
    zoom: { startScale: SCALE, minScale: 0.35, maxScale: 1.6, scaleSpeed: 1.15, wheel: true, pinch: true },
  });
  dropStatusRole(host.querySelector("#blocklyAriaAnnounce"));
  host.querySelector(".injectionDiv")?.setAttribute("aria-label", t("page.editor"));
  showPadlocks(workspace);
  beepForKeys(workspace);
  workspace.addChangeListener(({ type }) => {
    host.toggleAttribute("data-in-hand", workspace.isDragging() || !!workspace.getFlyout()?.isVisible());
    // A file or another device's draft may have been built far from what is on screen.
    if (type === Blockly.Events.FINISHED_LOADING && !anyInSight(workspace)) showProgram(workspace);
  });
  return workspace;
}

function anyInSight(workspace: Blockly.WorkspaceSvg): boolean {
  const { top, left, width, height } = workspace.getMetricsManager().getViewMetrics(true);
  const view = new Blockly.utils.Rect(top, top + height, left, left + width);
  return workspace.getTopBlocks(false).some((block) => block.getBoundingRectangle().intersects(view));
}

/** Put the program's first corner near the editor's, however far from the origin it was built. */
export function showProgram(workspace: Blockly.WorkspaceSvg): void {
  const { left, right, top, bottom } = workspace.getBlocksBoundingBox();
  const margin = 24;
  const { width, height } = workspace.getMetricsManager().getViewMetrics();
  // A puzzle's pieces should all be in sight, as long as they stay large enough to read.
  const fitting = (height - 2 * margin) / (bottom - top);
  if (!workspace.getToolbox()) workspace.setScale(Blockly.utils.math.clamp(SMALLEST_FIT, fitting, SCALE));
  const { scale } = workspace;
  workspace.scroll(
    workspace.RTL ? width - margin - right * scale : margin - left * scale,
    margin - top * scale,
  );
}
