import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { standingOf } from "../../account/status";
import { t } from "../../i18n";
import type { Draft } from "../draft";
import { handInsOf } from "../overview";
import { HandInView } from "./hand-in-view";

/** Draws its content only once opened, so that nobody's reports are fetched unseen. */
export function OnRequest({ summary, children }: { summary: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

export function TaskResults({ task }: { task: string }) {
  const [newest, ...earlier] = handInsOf(task);
  const standing = standingOf(task);
  // A comment, or a hand-in that has not arrived, must not be missed because a later one was made.
  const urgent = earlier.filter(({ answer }) => !answer || answer.comments.length > 0);
  const rest = earlier.filter((own) => !urgent.includes(own));
  const grade = standing?.points ?? null;
  const differs = grade !== null && (standing?.overridden || (newest?.answer?.points ?? grade) !== grade);
  return (
    <>
      {differs && (
        <p class="notice info">
          {t(standing?.overridden ? "work.overridden" : "work.counts", { ...standing })}
        </p>
      )}
      {standing?.penalised && <p class="notice warn">{t("work.penalised")}</p>}
      {[...(newest ? [newest] : []), ...urgent].map((own) => (
        <HandInView key={own.uid} handIn={own} isOld={own !== newest} />
      ))}
      {rest.length > 0 && (
        <OnRequest summary={t("work.earlier", { count: rest.length })}>
          {rest.map((own) => (
            <HandInView key={own.uid} handIn={own} isOld={own !== newest} />
          ))}
        </OnRequest>
      )}
    </>
  );
}

export function HandInResults({ draft }: { draft: Draft }) {
  const task = draft.task.id;
  if (handInsOf(task).length === 0 && !standingOf(task)?.overridden) return null;
  return (
    <section class="stack hand-in-results" aria-label={t("work.results")}>
      <TaskResults task={task} />
    </section>
  );
}
