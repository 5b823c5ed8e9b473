/** The editor for typed Python. It is fetched, with CodeMirror, only when a student switches to it. */

import { redo, undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FirstNote } from "../editor/block-editor";
import { defineBlocks } from "../editor/blocks";
import { catalogue, language, t } from "../i18n";
import { judge } from "../python/judge";
import type { Session } from "../task/session";
import { Button } from "../ui/button";
import { WorkMenu } from "../work/ui/work-menu";
import { Helpers } from "../worlds/helpers";
import { type LineMark, lineAt, markLines } from "./code-view";
import { LanguageSwitch } from "./language-switch";
import { TextBinding } from "./text-binding";

/** Draws on the lines whatever the session points at, until the function returned is called. */
function follow(session: Session, view: EditorView): () => void {
  const stops = [
    session.watch(),
    effect(() => {
      const [current, fault] = [session.current.value, session.fault.value];
      const marks = session.notes.value.map(({ block }): LineMark => ({ place: block, kind: "unfinished" }));
      if (fault) marks.push({ place: fault.block, kind: "faulty", message: fault.message });
      if (current) marks.push({ place: current, kind: "current" });
      session.currentWords.value = current ? lineAt(view.state, current).text : "";
      markLines(view, marks);
    }),
    effect(() => {
      if (!session.sought.value) return;
      const { to } = lineAt(view.state, session.sought.value.block);
      view.dispatch({ selection: { anchor: to }, scrollIntoView: true });
      view.focus();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    session.sought.value = null;
  };
}

export function PythonEditor({ session }: { session: Session }) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const { draft, task } = session;

  useLayoutEffect(() => {
    // A page that opens in Python has had no block editor to do this, and may yet be asked for blocks.
    defineBlocks(catalogue.value);
    const created = new EditorView({ parent: host.current ?? undefined });
    view.current = created;
    const binding = draft.bind((owner) => new TextBinding(created, t("typing.editor"), owner));
    const unfollow = follow(session, created);
    judge.useSealed(true);
    return () => {
      binding.report(false);
      binding.detach();
      judge.useSealed(false);
      unfollow();
      created.destroy();
    };
  }, [session, language.value]);

  function insert(text: string) {
    view.current?.dispatch(view.current.state.replaceSelection(text));
    view.current?.focus();
  }

  const does = (command: typeof undo) => () => view.current && command(view.current);
  return (
    <section class="editor typed card" aria-label={t("page.your_program")}>
      <div class="toolbar">
        <Button tone="quiet" icon="undo" label={t("page.undo")} onClick={does(undo)} />
        <Button tone="quiet" icon="redo" label={t("page.redo")} onClick={does(redo)} />
        <Button
          tone="quiet"
          icon="restart"
          title={t("typing.restart_tip")}
          onClick={() => draft.replace(task.starter, "restart")}
        >
          {t("page.restart")}
        </Button>
        <WorkMenu draft={draft} />
        <span class="toolbar-gap" />
        <LanguageSwitch session={session} />
      </div>
      <Helpers onChoose={insert} />
      <div class="code" dir="ltr" ref={host} />
      <div class="editor-foot">{!session.fault.value && <FirstNote session={session} />}</div>
      <p class="key-tip">{t("typing.key_tip")}</p>
    </section>
  );
}
