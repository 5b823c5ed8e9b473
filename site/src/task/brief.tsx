import type { ComponentChild } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import type { Example, TaskData } from "../page";
import { Button } from "../ui/button";
import { Level } from "../ui/labels";
import { Prose } from "../ui/prose";
import { OpenWorld } from "../worlds/context";
import { ExamplePictures } from "../worlds/test-pictures";

interface Props {
  task: TaskData;
  support: ComponentChild;
  ladder: ComponentChild;
  hints: ComponentChild;
}

function Examples({ examples }: { examples: Example[] }) {
  const world = useContext(OpenWorld);
  if (world) return <ExamplePictures world={world} examples={examples} />;
  return (
    <table class="examples">
      <caption>{t("page.examples")}</caption>
      <thead>
        <tr>
          <th>{t("page.input")}</th>
          <th>{t("page.output")}</th>
        </tr>
      </thead>
      <tbody>
        {examples.map(({ input, output }) => (
          <tr key={input}>
            <td>
              <pre>{input.trim()}</pre>
            </td>
            <td>
              <pre>{output.trim()}</pre>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What the task asks. It folds away to leave a small screen to the blocks. */
export function Brief({ task, support, ladder, hints }: Props) {
  const [open, setOpen] = useState(true);
  const body = useRef<HTMLDivElement>(null);
  // Only on a change, since scrolling lays out the whole page before the editor is in it.
  useLayoutEffect(() => () => body.current?.scrollTo(0, 0), [task.id, Boolean(ladder)]);
  return (
    <section class={`brief card ${open ? "" : "folded"}`} aria-labelledby="title">
      <div class="brief-head">
        <h1 id="title" dir="auto">
          {task.title}
        </h1>
        <Button
          tone="quiet"
          icon={open ? "back" : "forward"}
          label={t(open ? "page.fold" : "page.unfold")}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="brief-body" tabIndex={0} ref={body}>
        {ladder}
        <div class="stack">
          <div class="labels row">
            <Level level={task.level} />
            {task.kind !== "scratch" && <span class="chip info">{t(`page.kind_${task.kind}`)}</span>}
          </div>
          <Prose html={task.statement} />
          {task.kind !== "scratch" && <p class="notice info">{t(`page.about_${task.kind}`)}</p>}
        </div>
        <div class="stack">
          {task.examples.length > 0 && <Examples examples={task.examples} />}
          {hints}
        </div>
      </div>
      {support && <div class="brief-foot">{support}</div>}
    </section>
  );
}
