/** A task and, in support mode, the ladder of smaller tasks that leads up to it. */

import { useEffect, useState } from "preact/hooks";
import { assignedSupport, recallStatus, supportAllowed } from "../account/status";
import { authorsWords, t } from "../i18n";
import { page, type TaskData, type TaskText } from "../page";
import { Panel } from "../panel/panel";
import { recall, remember } from "../preference";
import { PythonNotice } from "../python/python-notice";
import { EitherEditor } from "../typed/either-editor";
import { Button } from "../ui/button";
import { useTranslation } from "../ui/translation";
import { openDraft } from "../work/draft";
import { WorkNotices } from "../work/ui/work-notices";
import { OpenWorld } from "../worlds/context";
import { loadWorld } from "../worlds/load";
import type { World } from "../worlds/types";
import { Brief } from "./brief";
import { HintButton, Hints } from "./hints";
import { Ladder } from "./ladder";
import { Session } from "./session";

/** The last task's session stays on screen until the next one's draft is open, so nothing flickers. */
function useSession(task: TaskData, first: Session): Session {
  const [session, setSession] = useState(first);
  useEffect(() => {
    if (task.id === session.task.id) return;
    let wanted = true;
    void openDraft(task).then((draft) => (wanted ? setSession(new Session(task, draft)) : draft.close()));
    return () => {
      wanted = false;
    };
  }, [task, session]);
  useEffect(() => () => session.close(), [session]);
  return session;
}

function TaskPage({ first, worlds }: { first: Session; worlds: World[] }) {
  const whole = first.task;
  const choice = `support:${whole.id}`;
  // On a shared computer the remembered choice may be another child's, so the draft must agree.
  const [wantsSupport, setWantsSupport] = useState(
    recall(choice) === "on" && first.draft.support.peek().toolbox,
  );
  const [rung, setRung] = useState(whole);
  const allowed = supportAllowed(whole.id);
  const assigned = assignedSupport();
  const support = allowed && (assigned ?? wantsSupport);
  const session = useSession(support ? rung : whole, first);
  const { draft } = session;
  const texts = useTranslation<Record<string, TaskText>>(`tasks/${whole.id}/text`, whole.languages);
  const translated = (task: TaskData): TaskData => ({ ...task, ...texts?.[task.id] });
  const task = translated(session.task);

  useEffect(() => {
    document.title = `${task.title} · ${page.course.title}`;
    authorsWords.value = new Map(Object.entries(task.advice));
  }, [task.title, task.advice]);

  const recorded = draft.support.value.toolbox;
  useEffect(() => {
    if (support && !recorded)
      draft.useSupport({ toolbox: true, ...(task.id !== whole.id && { subtasks: true }) });
  }, [support, recorded, draft]);

  function switchSupport() {
    draft.log("mode", { mode: support ? "full" : "support" });
    remember(choice, support ? "off" : "on");
    setWantsSupport(!support);
    setRung(whole);
  }

  function climb(id: string) {
    const next = whole.subtasks.find((subtask) => subtask.id === id);
    if (next) draft.useSupport({ subtasks: true });
    setRung(next ?? whole);
  }

  const rungs = [...whole.subtasks, whole].map(translated);
  const above = rungs[rungs.findIndex(({ id }) => id === task.id) + 1];
  return (
    <OpenWorld.Provider value={worlds.find(({ name }) => name === task.world) ?? null}>
      <div class="bench-notices">
        <PythonNotice />
        <WorkNotices draft={draft} />
      </div>
      <div class="bench">
        <Brief
          task={task}
          ladder={support && rungs.length > 1 && <Ladder rungs={rungs} session={session} onClimb={climb} />}
          support={
            allowed && (
              <>
                <HintButton hints={task.hints} draft={draft} />
                {assigned === null && (whole.kind !== "parsons" || rungs.length > 1) && (
                  <Button icon="ladder" aria-pressed={support} onClick={switchSupport}>
                    {t("page.support")}
                  </Button>
                )}
              </>
            )
          }
          hints={allowed && <Hints hints={task.hints} draft={draft} />}
        />
        <EitherEditor key={task.id} session={session} support={support} />
        <Panel key={`panel ${task.id}`} session={session} onClimb={above && (() => climb(above.id))} />
      </div>
    </OpenWorld.Provider>
  );
}

export async function taskPage(task: TaskData) {
  // An experiment's condition must be known before the first event is logged.
  await recallStatus();
  const loading = [task, ...task.subtasks].flatMap(({ world }) => (world ? [loadWorld(world)] : []));
  const [draft, worlds] = await Promise.all([openDraft(task), Promise.all(loading)]);
  return <TaskPage first={new Session(task, draft)} worlds={worlds} />;
}
