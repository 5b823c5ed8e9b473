import { say, t } from "../i18n";
import { judge } from "../python/judge";
import { isPython } from "../python/language";
import { needsInput, type Session } from "../task/session";
import { Button } from "../ui/button";
import { Mascot, type Mood } from "../ui/mascot";
import { NextTask } from "../ui/next-task";
import type { OwnHandIn } from "../work/outbox/outbox";
import { holdUpOf } from "../work/outbox/sending";

interface Words {
  tone: "" | "info" | "good" | "warn" | "bad";
  title: string;
  text?: string[];
  /** The program that this is about, if it can go out of date. */
  program?: string;
  solved?: boolean;
}

const MOODS: Partial<Record<Words["tone"], Mood>> = { good: "glad", warn: "puzzled", bad: "puzzled" };

function aboutRun({ program, run, trace }: NonNullable<Session["ran"]["value"]>): Words {
  if (needsInput(run)) return { tone: "info", title: t("page.run_asks"), program };
  const ok = run.verdict === "ok";
  if (ok && run.world) {
    const goal = trace?.goal;
    if (!goal) return { tone: "info", title: t("page.run_ok"), text: [t("stage.no_goal")], program };
    return goal.passed
      ? { tone: "good", title: t(`stage.met_${run.world.world}`), text: [t("stage.met_text")], program }
      : { tone: "warn", title: t("stage.not_met"), text: [say(goal, "advice")], program };
  }
  const text = [ok ? t("page.run_ok_text") : say(run, "message")];
  return { tone: ok ? "info" : "bad", title: t(`page.run_${run.verdict}`), text, program };
}

function aboutCheck({ program, report }: NonNullable<Session["checked"]["value"]>): Words {
  const next = report.next ? [say(report.next, "message")] : [];
  if (!report.passed) return { tone: "warn", title: t("page.practice_failed"), text: next, program };
  const warnings = report.warnings.map((warning) => say(warning, "message"));
  return {
    tone: warnings.length ? "warn" : "good",
    title: t("page.practice_passed"),
    text: [...new Set([...warnings, ...next]), t("page.hidden_follow")],
    program,
    solved: warnings.length === 0,
  };
}

function aboutTests({ program, tests }: NonNullable<Session["tested"]["value"]>): Words {
  const passed = tests.filter((test) => test.passed).length;
  const title = t("page.tests_result", { passed, total: tests.length });
  return { tone: passed === tests.length ? "good" : "warn", title, program };
}

function aboutHandIn(handIn: OwnHandIn): Words {
  const { answer } = handIn;
  if (holdUpOf(handIn)) return { tone: "warn", title: t("page.hand_in_unsent") };
  if (!answer) return { tone: "info", title: t("work.sending") };
  if (answer.points === null) return { tone: "info", title: t("page.handed_in") };
  const solved = answer.passed === true;
  return {
    tone: solved ? "good" : "warn",
    title: t(solved ? "page.graded_passed" : "page.graded_failed"),
    text: [t("page.graded_text", { points: answer.points, total: answer.max_points })],
    solved,
  };
}

function wordsFor({ news: { value: news }, ran, checked, tested, handIn, task }: Session): Words {
  if (news === "run" && ran.value) return aboutRun(ran.value);
  if (news === "check" && checked.value) return aboutCheck(checked.value);
  if (news === "tests" && tested.value) return aboutTests(tested.value);
  if (news === "hand_in" && handIn.value) return aboutHandIn(handIn.value);
  if (news === "broken") return { tone: "bad", title: t("page.broken"), text: [t("page.broken_text")] };
  if (news === "stopped") return { tone: "", title: t("page.stopped") };
  if (news !== "busy")
    return {
      tone: "",
      title: t("page.ready"),
      text: [t(task.world ? "stage.ready_text" : "page.ready_text")],
    };
  return judge.state.value === "loading"
    ? { tone: "info", title: t("page.starting"), text: [t("page.starting_text")] }
    : { tone: "info", title: t("page.working") };
}

/** The page's one status region, and what the child may want to do about it. */
export function Verdict({ session, onClimb }: { session: Session; onClimb?: () => void }) {
  const { tone, title, text = [], program, solved } = wordsFor(session);
  const stale = program !== undefined && program !== session.program.value;
  const fault = session.fault.value;
  const typed = isPython(session.program.value);
  return (
    <>
      <div class={`verdict notice ${stale ? "" : tone}`}>
        <Mascot mood={(!stale && MOODS[tone]) || "calm"} />
        <div role="status">
          <h2>{title}</h2>
          {text.map((line) => (
            <p key={line}>{line}</p>
          ))}
          {stale && <p class="muted">{t(typed ? "typing.changed_since" : "page.changed_since")}</p>}
        </div>
      </div>
      {session.news.value === "busy" && (
        <div class="stop">
          <Button icon="cross" onClick={() => session.stop()}>
            {t("page.stop")}
          </Button>
        </div>
      )}
      {fault && (
        <Button icon="target" onClick={() => session.seek(fault.block)}>
          {t(typed ? "typing.show_line" : "page.show_block")}
        </Button>
      )}
      {solved &&
        (onClimb ? (
          <Button icon="ladder" onClick={onClimb}>
            {t("page.next_rung")}
          </Button>
        ) : (
          <NextTask />
        ))}
    </>
  );
}
