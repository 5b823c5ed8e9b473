import { t } from "../i18n";
import { TestView } from "../report/test-view";
import type { Session } from "../task/session";
import { Button } from "../ui/button";
import { OWN_TESTS, type OwnTest } from "../work/types";

export function TestsTab({ session }: { session: Session }) {
  const { draft } = session;
  const tests = draft.ownTests.value;
  const tested = session.tested.value;
  const results = tested?.program === session.program.value ? tested.tests : [];

  function change(changed: OwnTest[]) {
    session.tested.value = null;
    draft.setOwnTests(changed);
  }

  const field = (index: number, part: keyof OwnTest, label: string) => (
    <label class="field">
      {label}
      <textarea
        rows={2}
        dir="auto"
        maxLength={OWN_TESTS.longestText}
        autocapitalize="off"
        spellcheck={false}
        value={tests[index]?.[part]}
        onInput={({ currentTarget: { value } }) =>
          change(tests.map((test, at) => (at === index ? { ...test, [part]: value } : test)))
        }
      />
    </label>
  );

  return (
    <>
      {tests.length === 0 && <p class="muted">{t("page.tests_about")}</p>}
      {tests.map((_, index) => {
        const result = results[index];
        const number = index + 1;
        return (
          <fieldset key={index} class="own-test stack" aria-label={t("page.test", { number })}>
            <div class="spread">
              <strong>{t("page.test", { number })}</strong>
              {result && (
                <span class={`chip ${result.passed ? "good" : "bad"}`}>
                  {t(result.passed ? "page.status_passed" : "page.status_failed")}
                </span>
              )}
              <Button
                tone="quiet"
                icon="trash"
                label={t("page.remove_test", { number })}
                onClick={() => change(tests.filter((_, at) => at !== index))}
              />
            </div>
            <div class="pair">
              {field(index, "input", t("page.input"))}
              {field(index, "output", t("page.i_expect"))}
            </div>
            {result && !result.passed && (
              <TestView test={result} onDebug={(trial) => session.debug(trial, "own_test")} />
            )}
          </fieldset>
        );
      })}
      <div class="row">
        {tests.length > 0 && (
          <Button tone="primary" icon="flask" onClick={() => session.test()}>
            {t("page.try_tests")}
          </Button>
        )}
        {tests.length < OWN_TESTS.most && (
          <Button icon="plus" onClick={() => change([...tests, { input: "", output: "" }])}>
            {t("page.add_test")}
          </Button>
        )}
      </div>
    </>
  );
}
