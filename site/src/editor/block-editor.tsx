import { effect } from "@preact/signals";
import { type Block, svgResize, type WorkspaceSvg } from "blockly/core";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { language, say, t } from "../i18n";
import type { Session } from "../task/session";
import { Icon } from "../ui/icon";
import { blocksIn } from "../work/editor/program";
import { goToBlock, markCurrent, markFault, markUnfinished } from "./marks";
import { Toolbar } from "./toolbar";
import { toolbox } from "./toolbox";
import { createWorkspace, showProgram } from "./workspace";

/** The toolbox's "?" has no words, and neither has a question that the program works out. */
function questionOf(ask: Block | null): string {
  const saying = ask?.getInputTargetBlock("TEXT") ?? ask;
  const words: string = saying?.getFieldValue("TEXT") ?? "";
  return words.trim() === "?" ? "" : words.trim();
}

/** Draws on the blocks whatever the session points at, until the function returned is called. */
function follow(session: Session, workspace: WorkspaceSvg): () => void {
  const stops = [
    session.watch(),
    effect(() =>
      markUnfinished(
        workspace,
        session.notes.value.map(({ block }) => block),
      ),
    ),
    effect(() => {
      const block = workspace.getBlockById(session.current.value ?? "");
      session.currentWords.value = block?.toString(80) ?? "";
      return block ? markCurrent(block) : undefined;
    }),
    effect(() => {
      session.question.value = questionOf(workspace.getBlockById(session.ran.value?.run.block ?? ""));
    }),
    effect(() => {
      const fault = session.fault.value;
      return fault ? markFault(workspace, fault.block, fault.message) : undefined;
    }),
    effect(() => {
      if (session.sought.value) goToBlock(workspace, session.sought.value.block);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    session.sought.value = null;
    session.question.value = "";
  };
}

/** The first thing that is unfinished. The others are outlined, and take their turn here. */
export function FirstNote({ session }: { session: Session }) {
  const [note] = session.notes.value;
  if (!note) return null;
  const { block } = note;
  return (
    <button type="button" class="note notice warn" onClick={() => session.seek(block)}>
      <Icon name="warning" />
      {say(note, "message")}
    </button>
  );
}

export function BlockEditor({ session, support }: { session: Session; support: boolean }) {
  const host = useRef<HTMLDivElement>(null);
  const [workspace, setWorkspace] = useState<WorkspaceSvg | null>(null);
  const puzzle = session.task.kind === "parsons";
  const offered = useMemo(
    () => toolbox(support ? session.task.support_blocks : null, session.task.world),
    [session, support, language.value],
  );
  const shown = useRef(offered);

  // Blockly fixes its words and direction as it starts, so a new language needs a new workspace.
  useLayoutEffect(() => {
    if (!host.current) return;
    const created = createWorkspace(host.current, puzzle ? undefined : offered);
    shown.current = offered;
    session.draft.attach(created);
    showProgram(created);
    const unfollow = follow(session, created);
    const resizing = new ResizeObserver(() => svgResize(created));
    resizing.observe(host.current);
    setWorkspace(created);
    return () => {
      resizing.disconnect();
      unfollow();
      created.dispose();
    };
  }, [session, language.value]);

  useLayoutEffect(() => {
    if (!workspace || puzzle || shown.current === offered) return;
    shown.current = offered;
    workspace.hideChaff();
    workspace.updateToolbox(offered);
  }, [workspace, offered]);

  return (
    <section class="editor card" aria-label={t("page.your_program")}>
      <Toolbar session={session} workspace={workspace} />
      <div class="canvas" ref={host} />
      <div class="editor-foot">
        <FirstNote session={session} />
      </div>
      {!puzzle && blocksIn(session.program.value) === 0 && <p class="first-move">{t("page.first_move")}</p>}
      <p class="key-tip">{t("page.key_tip")}</p>
    </section>
  );
}
