import * as Blockly from "blockly/core";
import { showProgram } from "../../editor/workspace";
import { isPython } from "../../python/language";
import { type Operation, operation, operationsOf, watchCommands } from "./operations";
import { loadProgram, programOf } from "./program";
import { markSparePieces } from "./spare-pieces";

export interface EditorOwner {
  /** The fingerprint for blocks that have none, or null when nobody is signed in. */
  mark(): string | null;
  /** With no operations and not `byStudent`, the editor only tidied up after loading. */
  changed(program: string, operations: readonly Operation[], byStudent: boolean): void;
}

/** What a draft needs of the editor on show. */
export interface Editor {
  canShow(program: string | null): boolean;
  show(program: string | null): string;
  replace(program: string | null, why: string): void;
  report(byStudent: boolean): void;
  detach(): void;
}

/** Puts the swap of a whole program on the undo stack as one step. */
class Swap extends Blockly.Events.Abstract {
  override type = "swap";
  override isBlank = false;
  private readonly programs: { before: string; after: string };

  constructor(workspace: Blockly.Workspace, before: string, after: string) {
    super();
    this.workspaceId = workspace.id;
    this.programs = { before, after };
  }

  override run(forward: boolean): void {
    loadProgram(this.getEventWorkspace_(), forward ? this.programs.after : this.programs.before);
  }
}

/** Turns what happens in a Blockly workspace into programs and operations. */
export class EditorBinding implements Editor {
  private readonly unwatchCommands: () => void;
  private operations: Operation[] = [];
  private reportDue = false;
  private attached = true;

  constructor(
    private readonly workspace: Blockly.WorkspaceSvg,
    private readonly owner: EditorOwner,
    private readonly isPuzzle: boolean,
  ) {
    workspace.getInjectionDiv().classList.toggle("puzzle", isPuzzle);
    this.unwatchCommands = watchCommands(workspace, (done) => this.operations.push(done));
    workspace.addChangeListener(this.listen);
    // A disposed workspace reads as empty, which must never be saved as the student's work.
    const dispose = workspace.dispose;
    workspace.dispose = () => {
      this.report(true);
      this.detach();
      dispose.call(workspace);
    };
  }

  canShow(program: string | null): boolean {
    return !isPython(program);
  }

  /** Starts afresh: neither undo nor the bin leads back to what was there. */
  show(program: string | null): string {
    // The bin collects whatever it hears was deleted.
    Blockly.Events.disable();
    this.workspace.clear();
    Blockly.Events.enable();
    loadProgram(this.workspace, program);
    showProgram(this.workspace);
    this.workspace.clearUndo();
    this.workspace.trashcan?.emptyContents();
    this.operations = [];
    return this.read();
  }

  replace(program: string | null, why: string): void {
    const before = this.read();
    loadProgram(this.workspace, program);
    showProgram(this.workspace);
    Blockly.Events.fire(new Swap(this.workspace, before, this.read()));
    this.operations.push(operation("replace", { why }));
    this.report(true);
  }

  /** Reports now, since Blockly's events come a frame late, and never in a hidden tab. */
  report(byStudent: boolean): void {
    if (!this.attached) return;
    // Mid-drag, a preview can sit inside a stack, and Blockly would save nothing below it.
    if (this.workspace.getTopBlocks(false).some((block) => block.isDragging())) return;
    this.owner.changed(this.read(), this.operations.splice(0), byStudent);
  }

  detach(): void {
    if (!this.attached) return;
    this.workspace.removeChangeListener(this.listen);
    this.unwatchCommands();
    this.attached = false;
  }

  private read(): string {
    if (this.isPuzzle) markSparePieces(this.workspace);
    const mark = this.owner.mark();
    for (const block of mark ? this.workspace.getAllBlocks(false) : []) {
      // A mark that is already there says whose block it was, so it is never replaced.
      if (!block.isShadow()) block.data ||= mark;
    }
    return programOf(this.workspace);
  }

  private readonly listen = (event: Blockly.Events.Abstract): void => {
    if (event.isUiEvent && !(event instanceof Blockly.Events.BlockDrag)) return;
    if (event instanceof Blockly.Events.BlockFieldIntermediateChange) return;
    this.operations.push(...operationsOf(event, this.workspace));
    if (this.reportDue) return;
    // Events come in bursts, after all of them have happened: one reading serves the burst.
    this.reportDue = true;
    queueMicrotask(() => {
      this.reportDue = false;
      this.report(false);
    });
  };
}
