import { t } from "../i18n";
import { siteUrl, taskUrl, type Unit } from "../page";
import { Icon } from "../ui/icon";
import { useTitles } from "../ui/translation";
import { holdUpOf } from "../work/outbox/sending";
import { handInsOf, progress } from "../work/overview";
import { OnRequest, TaskResults } from "../work/ui/hand-in-results";
import { when } from "../work/ui/time";
import type { AssignedTask, Assignment, Status } from "./protocol";
import { status } from "./status";
import "./account.css";

function stateOf(task: AssignedTask): [tone: string, text: string] {
  const [newest] = handInsOf(task.id);
  if (newest && holdUpOf(newest)) return ["warn", t("work.not_arrived")];
  if (newest && !newest.answer) return ["info", t("work.sending")];
  if (task.points !== null) return [task.passed ? "good" : "warn", t("work.points", { ...task })];
  if (newest) return ["info", t(newest.answer?.late ? "work.task_late" : "work.task_handed_in")];
  return ["", t(task.id in progress.value ? "work.task_started" : "work.task_to_do")];
}

function TaskRow({ task }: { task: AssignedTask }) {
  const [tone, text] = stateOf(task);
  const own = handInsOf(task.id);
  const commented = own.some(({ answer }) => answer?.comments.length);
  const address = task.exam ? siteUrl(`exam/?task=${encodeURIComponent(task.id)}`) : taskUrl(task.id);
  return (
    <li>
      <a href={address}>{useTitles().tasks[task.id] ?? task.title}</a>
      <span class="row">
        {task.attempts_left !== null && (
          <span class="muted">{t("work.tries_left", { count: task.attempts_left })}</span>
        )}
        <span class={`chip ${tone}`}>{text}</span>
      </span>
      {(own.length > 0 || task.overridden) && (
        <OnRequest summary={t(commented ? "work.results_commented" : "work.results")}>
          <TaskResults task={task.id} />
        </OnRequest>
      )}
    </li>
  );
}

/** Units come in the order in which the teacher first named them. An exam's task has none. */
function TaskList({ tasks, units }: { tasks: readonly AssignedTask[]; units: Unit[] }) {
  const unitOf = new Map(units.flatMap((unit) => unit.tasks.map(({ id }) => [id, unit])));
  const parts = [...new Set(tasks.map(({ id }) => unitOf.get(id)))];
  return parts.map((unit) => (
    <div key={unit?.id}>
      {parts.length > 1 && <h4 dir="auto">{unit?.title ?? t("work.exam")}</h4>}
      <ul class="work-list">
        {tasks
          .filter(({ id }) => unitOf.get(id) === unit)
          .map((task) => (
            <TaskRow key={task.id} task={task} />
          ))}
      </ul>
    </div>
  ));
}

function Timing({ assignment, at }: { assignment: Assignment; at: Status }) {
  const { opens_at, due_at, tasks } = assignment;
  const [key, time, tone] =
    opens_at && opens_at > at.now
      ? ["opens", opens_at, ""]
      : due_at && due_at < at.now
        ? ["due_passed", due_at, tasks.some(({ points }) => points === null) ? "bad" : ""]
        : ["due", due_at, "info"];
  return time ? (
    <span class={`chip ${tone}`}>
      <Icon name="clock" />
      {t(`work.${key}`, { time: when(time, at.time_zone) })}
    </span>
  ) : null;
}

/** What can be done now comes first, the soonest due at the top; then what is to come; then what is over. */
function placeOf({ opens_at, due_at }: Assignment, now: string): string {
  if (opens_at && opens_at > now) return `2 ${opens_at}`;
  return due_at && due_at < now ? "3" : `1 ${due_at ?? "9"}`;
}

export function Assignments({ units }: { units: Unit[] }) {
  const at = status.value;
  if (!at?.assignments.length) return null;
  const ordered = [...at.assignments].sort((a, b) => placeOf(a, at.now).localeCompare(placeOf(b, at.now)));
  return (
    <section class="assignments" aria-labelledby="my-assignments">
      <h2 id="my-assignments">{t("work.assignments")}</h2>
      <div>
        {ordered.map((assignment) => (
          <article key={assignment.id} class="card stack">
            <header class="row">
              <h3 dir="auto">{assignment.title}</h3>
              <Timing assignment={assignment} at={at} />
            </header>
            <TaskList tasks={assignment.tasks} units={units} />
            <p class="muted">
              {t(`work.keep_${assignment.keep}`)} {!assignment.support && t("work.no_support")}
            </p>
          </article>
        ))}
      </div>
    </section>
  );
}
