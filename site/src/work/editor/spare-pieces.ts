// A puzzle's spare pieces may be left lying. They are saved as disabled, so the child sees what will run.

import { type Block, Events, type Workspace } from "blockly/core";

const REASON = "spare_piece";

const isJoined = (top: Block) => top.getChildren(false).some((child) => child.previousConnection);
const isCall = (piece: Block) => piece.type === "procedures_callnoreturn";

/** Once some pieces are joined, any that lies alone is spare, but for a call that is all the main program. */
export function markSparePieces(workspace: Workspace): void {
  const joined = workspace.getTopBlocks(false).filter(isJoined);
  const hasMain = joined.some((top) => top.previousConnection);
  const isSpare = (piece: Block) =>
    !piece.getParent() && !isJoined(piece) && (hasMain || (joined.length > 0 && !isCall(piece)));
  // This follows from the child's edit. It is not one of its own, to be logged or undone.
  Events.disable();
  for (const block of workspace.getAllBlocks(false)) {
    if (block.previousConnection) block.setDisabledReason(isSpare(block), REASON);
  }
  Events.enable();
}
