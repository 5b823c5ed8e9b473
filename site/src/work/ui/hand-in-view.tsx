import { useEffect, useState } from "preact/hooks";
import type { HandIn } from "../../account/protocol";
import { refreshStatus } from "../../account/status";
import { ask, explain, hasStore } from "../../account/store";
import { type Student, student } from "../../account/student";
import { t } from "../../i18n";
import type { Report } from "../../python/protocol";
import { ReportView } from "../../report/report-view";
import { Button } from "../../ui/button";
import { Icon, type IconName } from "../../ui/icon";
import { saveSignedFile } from "../hand-in";
import type { OwnHandIn } from "../outbox/outbox";
import { holdUpOf, sendNow } from "../outbox/sending";
import { get, storageTrouble, write } from "../storage/records";
import { when } from "./time";
import "./work.css";

/** The store's report, or the one last fetched while it cannot be reached. Asking also waits for the grade. */
async function reportOf(asker: Student, { uid, state }: HandIn): Promise<Report | null> {
  try {
    const { report, hand_in } = await ask(asker, "report", { uid, wait: true });
    if (report) await write([[["report", asker.key, uid, "last"], report]]);
    if (hand_in.state !== state) await refreshStatus(asker);
    return report;
  } catch {
    return (await get<Report>("report", asker.key, uid, "last")) ?? null;
  }
}

function Headline({ tone, icon, text, at }: { tone: string; icon: IconName; text: string; at: string }) {
  return (
    <p class={`notice hand-in-headline ${tone}`}>
      <Icon name={icon} />
      <strong>{text}</strong>
      <span>{at}</span>
    </p>
  );
}

function Arrived({ answer, asker, isOld }: { answer: HandIn; asker: Student; isOld: boolean }) {
  const { uid, state, passed, points, max_points, late, made_at, comments } = answer;
  const [report, setReport] = useState<Report | null>(null);
  useEffect(() => {
    void reportOf(asker, answer).then(setReport);
  }, [uid, state, points, max_points]);
  const at = t(late ? "work.arrived_late" : "work.arrived", { time: when(made_at) });
  return (
    <>
      {state === "graded" ? (
        <Headline
          tone={passed ? "good" : "warn"}
          icon={passed ? "star" : "target"}
          text={t(passed ? "work.graded_passed" : "work.graded_failed", { points, max_points })}
          at={at}
        />
      ) : (
        <Headline tone="info" icon="cloud" text={t(`work.state_${state}`)} at={at} />
      )}
      {comments.map(({ text, teacher, at: written }) => (
        <figure key={written} class="teacher-comment">
          <figcaption>{teacher ? t("work.comment_by", { teacher }) : t("work.comment")}</figcaption>
          <blockquote dir="auto">{text}</blockquote>
        </figure>
      ))}
      {report && state === "graded" && (
        <details open={!isOld && (!passed || report.checks.some(({ kind }) => kind === "rubric"))}>
          <summary>{t("work.report")}</summary>
          <ReportView report={report} />
        </details>
      )}
    </>
  );
}

function NotArrived({ handIn, signer }: { handIn: OwnHandIn; signer: Student }) {
  const problem = holdUpOf(handIn);
  const at = t("work.signed", { time: when(handIn.at) });
  if (!problem) return <Headline tone="info" icon="send" text={t("work.sending")} at={at} />;
  const willRetry = hasStore && !handIn.refusal;
  return (
    <>
      <Headline tone={handIn.refusal ? "bad" : "warn"} icon="device" text={t("work.not_arrived")} at={at} />
      <p>
        {explain(problem)} {willRetry && t(storageTrouble.value ? "work.keep_open" : "work.goes_later")}
      </p>
      <div class="row">
        <Button icon="download" onClick={() => saveSignedFile(handIn, signer)}>
          {t("work.save_signed")}
        </Button>
        {willRetry && <Button onClick={sendNow}>{t("work.try_now")}</Button>}
      </div>
    </>
  );
}

/** One hand-in, from signed to graded. */
export function HandInView({ handIn, isOld = false }: { handIn: OwnHandIn; isOld?: boolean }) {
  if (!student.value) return null;
  return (
    <div class="stack">
      {handIn.answer ? (
        <Arrived key={handIn.uid} answer={handIn.answer} asker={student.value} isOld={isOld} />
      ) : (
        <NotArrived handIn={handIn} signer={student.value} />
      )}
    </div>
  );
}
