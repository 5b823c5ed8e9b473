/** A report, from practice or from the store: first the one thing to fix, then every check. */

import "../../styles/report.css";
import { say, t } from "../i18n";
import type { CheckResult, Report, TestResult } from "../python/protocol";
import { Icon, type IconName } from "../ui/icon";
import { failedTestOf, type OnDebug, TestView } from "./test-view";

interface Props {
  report: Report;
  /** The page has already said what to fix next, so only its test is shown here. */
  nextIsTold?: boolean;
  onDebug?: OnDebug;
}

const LOOKS: Record<CheckResult["status"], [tone: string, IconName]> = {
  passed: ["good", "check"],
  failed: ["bad", "cross"],
  not_run: ["", "minus"],
  later: ["info", "lock"],
  fault: ["warn", "warning"],
};

/** A check on random input may fail a hundred times, and the first few say all there is to say. */
const MOST_TESTS = 12;

function Points({ points, max_points }: Pick<Report, "points" | "max_points">) {
  const round = (value: number) => Math.round(value * 100) / 100;
  return (
    <bdi dir="ltr">{max_points > 0 ? `${round(points)} / ${round(max_points)}` : round(points) || ""}</bdi>
  );
}

function Tests({ tests, onDebug }: { tests: TestResult[]; onDebug?: OnDebug }) {
  const numbered = tests.map((test, index) => ({ test, number: index + 1 }));
  const failedFirst = numbered.sort((a, b) => Number(a.test.passed) - Number(b.test.passed));
  const passed = tests.filter((test) => test.passed).length;
  return (
    <details>
      <summary>{t("page.tests_passed", { passed, total: tests.length })}</summary>
      {failedFirst.slice(0, MOST_TESTS).map(({ test, number }) => (
        <div key={number} class="stack">
          <span class={`test-name ${test.passed ? "good" : "bad"}`}>
            {t("page.test", { number })}: {t(test.passed ? "page.status_passed" : "page.status_failed")}
          </span>
          <TestView test={test} onDebug={onDebug} />
        </div>
      ))}
    </details>
  );
}

function Check({ check, told, onDebug }: { check: CheckResult; told?: string; onDebug?: OnDebug }) {
  const [tone, icon] = LOOKS[check.status];
  const status = t(`page.status_${check.status}`);
  const scored = check.status !== "later" && check.status !== "fault";
  return (
    <li class={tone}>
      <div class="check-head">
        <span class="check-mark" role="img" aria-label={status} title={status}>
          <Icon name={icon} />
        </span>
        <strong>{say(check, "name")}</strong>
        {scored && <Points {...check} />}
      </div>
      {check.advice && check.advice !== told && <p>{say(check, "advice")}</p>}
      {check.tests.length > 0 && <Tests tests={check.tests} onDebug={onDebug} />}
    </li>
  );
}

export function ReportView({ report, nextIsTold, onDebug }: Props) {
  const { next, checks } = report;
  const failing = failedTestOf(report);
  const unfinished = checks.some(({ status }) => status === "later");
  return (
    <div class="report stack">
      {next && !nextIsTold && <p class="notice warn">{say(next, "message")}</p>}
      {failing && <TestView test={failing} told={next?.message} onDebug={onDebug} />}
      <h3>{t("page.every_check")}</h3>
      <ul class="checks">
        {checks.map((check, index) => (
          <Check key={index} check={check} told={next?.message} onDebug={onDebug} />
        ))}
      </ul>
      <p class="check-head total">
        <strong>{t(unfinished ? "page.total" : "page.grade_total")}</strong>
        <Points {...report} />
      </p>
    </div>
  );
}
