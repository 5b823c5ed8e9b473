/** Run, Check and Hand in, their verdict, and the details behind it. */

import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Debugger } from "../debugger/debugger";
import { t } from "../i18n";
import { isPython } from "../python/language";
import type { Session, Tab } from "../task/session";
import { Button } from "../ui/button";
import { HandInButton } from "../work/ui/hand-in-button";
import { SaveStatus } from "../work/ui/save-status";
import { OpenWorld } from "../worlds/context";
import { Stage } from "../worlds/stage";
import { PythonTab } from "./python-tab";
import { ReportTab } from "./report-tab";
import { RunTab } from "./run-tab";
import { TestsTab } from "./tests-tab";
import { Verdict } from "./verdict";

const TABS = { run: RunTab, report: ReportTab, tests: TestsTab, python: PythonTab };

function Tabs({ session }: { session: Session }) {
  // Typed Python needs no view of itself.
  const leftOut = { python: isPython(session.program.value), tests: !session.task.own_tests } as Record<
    Tab,
    boolean
  >;
  const names = (Object.keys(TABS) as Tab[]).filter((name) => !leftOut[name]);
  const open = names.includes(session.tab.value) ? session.tab.value : "run";
  const Content = TABS[open];

  function choose(name: Tab) {
    if ((name === "python") !== (open === "python")) {
      session.draft.log("mode", { mode: name === "python" ? "python" : "blocks" });
    }
    session.tab.value = name;
  }

  function onKeyDown(event: KeyboardEvent) {
    const way = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!way) return;
    const name =
      names.at((names.indexOf(open) + (document.dir === "rtl" ? -way : way)) % names.length) ?? open;
    choose(name);
    document.getElementById(`tab-${name}`)?.focus();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={t("page.results")}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`tab-${name}`}
            aria-selected={name === open}
            tabIndex={name === open ? 0 : -1}
            onClick={() => choose(name)}
            onKeyDown={onKeyDown}
          >
            {t(`page.tab_${name}`)}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div key={open} class="details stack" role="tabpanel" aria-labelledby={`tab-${open}`} tabIndex={0}>
        <Content session={session} />
      </div>
    </>
  );
}

export function Panel({ session, onClimb }: { session: Session; onClimb?: () => void }) {
  const { draft } = session;
  const world = useContext(OpenWorld);
  const traced = session.traced.value;
  const controls = useRef<HTMLDivElement>(null);
  // Under a stage this part scrolls, and what is new is at its top.
  useLayoutEffect(() => {
    if (world) return session.news.subscribe(() => controls.current?.scrollTo(0, 0));
  }, [session, world]);
  return (
    <section class={`panel card ${traced ? "debugging" : ""}`} aria-label={t("page.results")}>
      {world && <Stage session={session} world={world} />}
      <div class="controls" ref={controls}>
        <div class="actions">
          <Button tone="go" icon="play" title={t("page.run_tip")} onClick={() => session.run()}>
            {t("page.run")}
          </Button>
          <Button tone="primary" icon="check" title={t("page.check_tip")} onClick={() => session.check()}>
            {t("page.check")}
          </Button>
          <HandInButton draft={draft} />
        </div>
        <div class="news stack">
          <Verdict session={session} onClimb={onClimb} />
        </div>
        <div class="more">
          {traced ? (
            <Debugger session={session} trace={traced.trace} input={traced.input} />
          ) : (
            <Tabs session={session} />
          )}
        </div>
        <div class="saved">
          <SaveStatus draft={draft} />
        </div>
      </div>
    </section>
  );
}
