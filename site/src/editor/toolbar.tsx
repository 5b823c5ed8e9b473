import type { WorkspaceSvg } from "blockly/core";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import type { Session } from "../task/session";
import { LanguageSwitch } from "../typed/language-switch";
import { Button } from "../ui/button";
import { WorkMenu } from "../work/ui/work-menu";
import { KeysButton } from "./keys";
import { showProgram } from "./workspace";

const FIXED_VALUES = new Set(["math_number", "text", "logic_boolean", "logic_null", "math_constant"]);

/** Counted as the judge counts: fixed values and disabled blocks are free. */
function countBlocks(workspace: WorkspaceSvg): number {
  return workspace
    .getAllBlocks(false)
    .filter((block) => !FIXED_VALUES.has(block.type) && block.isEnabled() && !block.getInheritedDisabled())
    .length;
}

function Countdown({ limit, workspace }: { limit: number; workspace: WorkspaceSvg }) {
  const [used, setUsed] = useState(0);
  useEffect(() => {
    const count = () => setUsed(countBlocks(workspace));
    count();
    workspace.addChangeListener(count);
    return () => workspace.removeChangeListener(count);
  }, [workspace]);
  return (
    <span class={`countdown chip ${used > limit ? "bad" : "info"}`} aria-live="polite">
      {t(used > limit ? "page.blocks_over" : "page.blocks_left", { count: Math.abs(limit - used) })}
    </span>
  );
}

export function Toolbar({ session, workspace }: { session: Session; workspace: WorkspaceSvg | null }) {
  const { task, draft } = session;
  if (!workspace) return <div class="toolbar" />;
  const restart = () => {
    draft.replace(task.starter, "restart");
    showProgram(workspace);
  };
  return (
    <div class="toolbar">
      <Button tone="quiet" icon="undo" label={t("page.undo")} onClick={() => workspace.undo(false)} />
      <Button tone="quiet" icon="redo" label={t("page.redo")} onClick={() => workspace.undo(true)} />
      <Button tone="quiet" icon="restart" title={t("page.restart_tip")} onClick={restart}>
        {t("page.restart")}
      </Button>
      <WorkMenu draft={draft} />
      <span class="toolbar-gap">
        {task.block_limit !== null && <Countdown limit={task.block_limit} workspace={workspace} />}
      </span>
      <Button tone="quiet" icon="minus" label={t("page.zoom_out")} onClick={() => workspace.zoomCenter(-1)} />
      <Button tone="quiet" icon="plus" label={t("page.zoom_in")} onClick={() => workspace.zoomCenter(1)} />
      <Button tone="quiet" icon="fit" label={t("page.find_blocks")} onClick={() => showProgram(workspace)} />
      <KeysButton />
      <LanguageSwitch session={session} />
    </div>
  );
}
