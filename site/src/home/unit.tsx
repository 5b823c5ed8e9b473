import { t } from "../i18n";
import { siteUrl, type TaskSummary, taskUrl, type Unit } from "../page";
import { Icon } from "../ui/icon";
import { Concept, Level, WorldBadge } from "../ui/labels";
import { progress } from "../work/overview";
import { isSolved, lastTouched, solvedOf } from "./standing";

export function Meter({ name, done, total }: { name: string; done: number; total: number }) {
  return (
    <span class="meter">
      <progress value={done} max={total} aria-label={name} />
      <span dir="ltr">{`${done} / ${total}`}</span>
    </span>
  );
}

function Rung({ task, number, next }: { task: TaskSummary; number: number; next: boolean }) {
  const state = progress.value[task.id]?.state ?? (lastTouched(task.id) ? "started" : null);
  const solved = isSolved(task.id);
  return (
    <li>
      <a class={`rung ${solved ? "solved" : ""} ${next ? "suggested" : ""}`} href={taskUrl(task.id)}>
        <span class="rung-number" aria-hidden="true">
          {solved ? <Icon name={state === "passed" ? "star" : "check"} /> : number}
        </span>
        <span class="rung-text">
          <strong dir="auto">{task.title}</strong>
          <span class="row">
            <Level level={task.level} />
            {task.kind !== "scratch" && <span class="chip info">{t(`page.kind_${task.kind}`)}</span>}
            {task.concepts.map((name) => (
              <Concept key={name} name={name} />
            ))}
          </span>
        </span>
        {state && <span class={`chip ${solved ? "good" : "warn"}`}>{t(`page.state_${state}`)}</span>}
        {task.world && <WorldBadge world={task.world} />}
        <Icon name="forward" />
      </a>
    </li>
  );
}

export function UnitLadder({ unit, number, next }: { unit: Unit; number: number; next: string | undefined }) {
  return (
    <section class="unit card stack" id={`unit-${unit.id}`}>
      <div class="unit-head">
        <h2>
          <small>{t("page.unit", { number })}</small> {unit.title}
        </h2>
        {unit.lesson && (
          <a class="button" href={siteUrl(unit.lesson)}>
            <Icon name="book" />
            <span>{t("page.lesson")}</span>
          </a>
        )}
        <Meter name={unit.title} {...solvedOf(unit.tasks)} />
      </div>
      <ol class="rungs">
        {unit.tasks.map((task, index) => (
          <Rung key={task.id} task={task} number={index + 1} next={task.id === next} />
        ))}
      </ol>
    </section>
  );
}
