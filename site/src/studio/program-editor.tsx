/** The workbench's block editor, on one of the task's programs. */

import { Events, renderManagement, svgResize, type WorkspaceSvg } from "blockly/core";
import { useLayoutEffect, useRef } from "preact/hooks";
import { toolbox } from "../editor/toolbox";
import { createWorkspace, showProgram } from "../editor/workspace";
import { t } from "../i18n";
import { Button } from "../ui/button";
import { loadProgram, programOf } from "../work/editor/program";
import type { Editing } from "./editing";
import { NO_BLOCKS } from "./rungs";

interface Props {
  editing: Editing;
  file: string;
  label: string;
}

export function ProgramEditor({ editing, file, label }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const workspace = useRef<WorkspaceSvg | null>(null);
  const shown = useRef<string | null>(null);
  /** The editor words a program in its own way, and that is no change to write. */
  const asLoaded = useRef("");
  const rungName = editing.rungName.value;
  const { world = null } = editing.rung.fields;
  const program = editing.rung.programs[file] ?? NO_BLOCKS;

  useLayoutEffect(() => {
    if (!host.current) return;
    const created = createWorkspace(host.current, toolbox(null));
    created.updateToolbox(toolbox(null, world));
    created.addChangeListener((event) => {
      if (event.isUiEvent || created.isDragging() || workspace.current !== created) return;
      const now = programOf(created);
      if (now === asLoaded.current) return;
      asLoaded.current = shown.current = now;
      editing.change((rung) => Object.assign(rung.programs, { [file]: now }), rungName);
    });
    const resizing = new ResizeObserver(() => svgResize(created));
    resizing.observe(host.current);
    workspace.current = created;
    shown.current = null;
    return () => {
      workspace.current = null;
      resizing.disconnect();
      created.dispose();
    };
  }, [editing, file, rungName, world]);

  useLayoutEffect(() => {
    const current = workspace.current;
    if (!current || shown.current === program) return;
    Events.disable();
    try {
      loadProgram(current, program);
      renderManagement.triggerQueuedRenders(current);
    } finally {
      Events.enable();
    }
    current.clearUndo();
    shown.current = program;
    asLoaded.current = programOf(current);
    showProgram(current);
  });

  const act = (action: (workspace: WorkspaceSvg) => void) => () =>
    workspace.current && action(workspace.current);
  return (
    <section class="program-editor" aria-label={label}>
      <div class="toolbar">
        <Button tone="quiet" icon="undo" label={t("page.undo")} onClick={act((w) => w.undo(false))} />
        <Button tone="quiet" icon="redo" label={t("page.redo")} onClick={act((w) => w.undo(true))} />
        <strong class="toolbar-gap">{label}</strong>
        <Button tone="quiet" icon="minus" label={t("page.zoom_out")} onClick={act((w) => w.zoomCenter(-1))} />
        <Button tone="quiet" icon="plus" label={t("page.zoom_in")} onClick={act((w) => w.zoomCenter(1))} />
        <Button tone="quiet" icon="fit" label={t("page.find_blocks")} onClick={act(showProgram)} />
      </div>
      <div class="canvas" ref={host} />
    </section>
  );
}
