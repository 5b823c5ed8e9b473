/** The studio's first page: ways to begin, unfinished work, and the course's tasks. */

import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { Icon, type IconName } from "../ui/icon";
import type { WorldName } from "../worlds/types";
import { Field, Line, Refused, useAction } from "./controls";
import { call, draftUrl } from "./server";
import { exportZip, Import } from "./sharing";
import type { Answers } from "./types";

const BEGINNINGS: { world: WorldName | null; icon: IconName; title: string; about: string }[] = [
  {
    world: null,
    icon: "code",
    title: "Ask and print",
    about: "The program reads numbers or words and prints an answer.",
  },
  {
    world: "robot",
    icon: "target",
    title: "Robot",
    about: "You paint maps. The program finds the way, gathers gems or paints.",
  },
  {
    world: "turtle",
    icon: "star",
    title: "Turtle",
    about: "Your solution draws a picture. The program must draw the same.",
  },
];

export function Shelf(first: Answers["tasks"]) {
  const [{ tasks, units, drafts, deleted }, setShelf] = useState(first);
  const [sought, setSought] = useState("");
  const { run, refusal } = useAction();
  const begin = (how: object) => run(async () => location.assign(draftUrl((await call("start", how)).draft)));
  const exportButton = (id: string, title: string, isUnit: boolean) => (
    <Button tone="quiet" title={`Export ${title} as a zip`} onClick={() => run(() => exportZip(id, isUnit))}>
      {isUnit ? "Export unit" : "Export"}
    </Button>
  );
  const move = (how: "delete" | "put-back", task: string) =>
    run(async () => setShelf(await call(how, { task })));
  const remove = (id: string, title: string) =>
    confirm(`Delete “${title}”? Hand-ins and grades are kept, and you can put it back.`) &&
    move("delete", id);
  const found = tasks.filter(({ id, title }) =>
    `${id} ${title}`.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <>
      <div>
        <h1>Studio</h1>
        <p class="muted lead">
          Write a few words, solve it in blocks, and give some inputs. Students see nothing until you save.
        </p>
      </div>
      <Refused refusal={refusal} inSight />
      <h2>Make a new task</h2>
      <ul class="tiles beginnings">
        {BEGINNINGS.map(({ world, icon, title, about }) => (
          <li key={title}>
            <button type="button" class="card tile" onClick={() => begin({ world })}>
              <span class="badge">
                <Icon name={icon} />
              </span>
              <strong>{title}</strong>
              <span class="muted">{about}</span>
            </button>
          </li>
        ))}
      </ul>
      {drafts.length > 0 && (
        <section class="card stack" aria-labelledby="drafts">
          <h2 id="drafts">Not saved to the course yet</h2>
          <div class="row">
            {drafts.map(({ name, title }) => (
              <a class="button plain" key={name} href={draftUrl(name)} dir="auto">
                <Icon name="clock" /> {title || "Untitled"}
              </a>
            ))}
          </div>
        </section>
      )}
      <Import onImported={async () => setShelf(await call("tasks"))} />
      <div class="spread">
        <h2>Change a task, or start from a copy</h2>
        <Field label="Find a task">
          {(named) => <Line {...named} value={sought} onChange={setSought} />}
        </Field>
      </div>
      <div class="units">
        {[...units, { id: null, title: "In no unit" }].map((unit) => {
          const own = found.filter((task) => task.unit === unit.id);
          return (
            own.length > 0 && (
              <section class="card" key={unit.id} aria-label={unit.title}>
                <div class="spread">
                  <h3 dir="auto">{unit.title}</h3>
                  {unit.id && exportButton(unit.id, unit.title, true)}
                </div>
                <ul class="people">
                  {own.map(({ id, title }) => (
                    <li key={id}>
                      <a href={draftUrl(id)} dir="auto">
                        {title}
                      </a>
                      <Button
                        tone="quiet"
                        title={`Start from a copy of ${title}`}
                        onClick={() => begin({ copy_of: id })}
                      >
                        Copy
                      </Button>
                      {exportButton(id, title, false)}
                      <Button
                        tone="quiet"
                        icon="trash"
                        label={`Delete ${title}`}
                        onClick={() => remove(id, title)}
                      />
                    </li>
                  ))}
                </ul>
              </section>
            )
          );
        })}
      </div>
      {!found.length && <p class="muted">No task has that in its title.</p>}
      {deleted.length > 0 && (
        <section class="card stack" aria-labelledby="deleted">
          <h2 id="deleted">Deleted tasks</h2>
          <div class="row">
            {deleted.map(({ id, title }) => (
              <Button key={id} icon="undo" onClick={() => move("put-back", id)}>
                Put back <bdi>{title}</bdi>
              </Button>
            ))}
          </div>
        </section>
      )}
    </>
  );
}
