import { Assignments } from "../account/assignments";
import { t } from "../i18n";
import { page, siteUrl, type TaskSummary, taskUrl, type Unit } from "../page";
import { Icon } from "../ui/icon";
import { useTitles } from "../ui/translation";
import { Climber } from "./climber";
import { Overview } from "./overview";
import { lastTouched, solvedOf, suggestion } from "./standing";
import { Meter, UnitLadder } from "./unit";

/** A unit starts with its lesson, which leads on to its first task. */
function StartButton({ task, unit }: { task: TaskSummary; unit: Unit }) {
  const lesson = !unit.tasks.some(({ id }) => lastTouched(id)) && unit.lesson;
  const { title } = lesson ? unit : task;
  return (
    <a class="button accent" href={lesson ? siteUrl(lesson) : taskUrl(task.id)}>
      <span>{t(lastTouched(task.id) ? "page.continue" : "page.try_next", { title })}</span>
      <Icon name="forward" />
    </a>
  );
}

function Welcome({ tasks, next, unit }: { tasks: TaskSummary[]; next?: TaskSummary; unit?: Unit }) {
  const { done, total } = solvedOf(tasks);
  const begun = tasks.some(({ id }) => lastTouched(id));
  return (
    <section class="welcome">
      <div class="stack">
        <h1>{t(begun ? "page.welcome_back" : "page.welcome")}</h1>
        <p>{t(next ? "page.welcome_text" : "page.all_done")}</p>
        {next && unit && (
          <p>
            <StartButton task={next} unit={unit} />
          </p>
        )}
        <p class="welcome-count">
          <Icon name="star" /> {t("page.solved_count", { done, total })}
        </p>
      </div>
      <Climber share={total ? done / total : 0} />
    </section>
  );
}

function Skills({ tasks }: { tasks: TaskSummary[] }) {
  const levels = [...new Set(tasks.map(({ level }) => level))].sort();
  const concepts = [...new Set(tasks.flatMap((task) => task.concepts))];
  const row = (look: string, name: string, among: TaskSummary[]) => (
    <li key={look} class={look}>
      <span>{name}</span>
      <Meter name={name} {...solvedOf(among)} />
    </li>
  );
  return (
    <div class="skills card stack">
      <h2>{t("page.levels")}</h2>
      <ul>
        {levels.map((level) =>
          row(
            `level-${level}`,
            t("page.level", { level }),
            tasks.filter((task) => task.level === level),
          ),
        )}
      </ul>
      <h2>{t("page.concepts")}</h2>
      <ul>
        {concepts.map((name) =>
          row(
            `concept-${name}`,
            t(`page.concept_${name}`),
            tasks.filter((task) => task.concepts.includes(name)),
          ),
        )}
      </ul>
    </div>
  );
}

export function Home() {
  const titles = useTitles();
  const units = (page.units ?? []).map((unit) => ({
    ...unit,
    title: titles.units[unit.id] ?? unit.title,
    tasks: unit.tasks.map((task) => ({ ...task, title: titles.tasks[task.id] ?? task.title })),
  }));
  const tasks = units.flatMap((unit) => unit.tasks);
  const next = suggestion(tasks);
  return (
    <>
      <Welcome tasks={tasks} next={next} unit={units.find((unit) => next && unit.tasks.includes(next))} />
      <div class="units stack">
        <Assignments units={units} />
        <Overview units={units} next={next?.id} />
        {units.map((unit, index) => (
          <UnitLadder key={unit.id} unit={unit} number={index + 1} next={next?.id} />
        ))}
      </div>
      <Skills tasks={tasks} />
    </>
  );
}
