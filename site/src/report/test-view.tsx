import { useContext } from "preact/hooks";
import { say, t } from "../i18n";
import type { Report, TestResult } from "../python/protocol";
import type { Trial } from "../task/session";
import { Button } from "../ui/button";
import { OpenWorld } from "../worlds/context";
import { ResultPictures } from "../worlds/test-pictures";

export type OnDebug = (trial: Trial) => void;

/** The test that shows what to fix next, if one does. */
export function failedTestOf({ checks, next }: Report): TestResult | undefined {
  return checks[next?.check ?? -1]?.tests[next?.test ?? -1];
}

export function trialOf({ input, seed, setup, expected, target }: TestResult): Trial {
  return { input, seed, setup, output: expected ?? "", target };
}

/** Spaces, and the characters that take up no room at all, drawn so that they can be seen. */
function visible(text: string): string {
  return text
    .replaceAll(" ", "␣")
    .replaceAll("\t", "⇥")
    .replace(/[\p{Z}\p{Cc}\p{Cf}]/gu, (hidden) => `‹U+${hidden.codePointAt(0)?.toString(16).toUpperCase()}›`);
}

function Marked({ text, line, range }: { text: string; line?: number | null; range?: [number, number] }) {
  const lines = text.split("\n");
  const differing = lines[line ?? -1];
  if (differing === undefined || !range) return <pre>{text}</pre>;
  // The judge counts whole characters, where a string's own indices count halves of some.
  const part = (from: number, to?: number) => [...differing].slice(from, to).join("");
  const at = line ?? 0;
  const [start, end] = range;
  const wrong = differing ? part(start, end) : "↵";
  return (
    <pre>
      {[...lines.slice(0, at), part(0, start)].join("\n")}
      {wrong && <mark>{visible(wrong)}</mark>}
      {[part(end), ...lines.slice(at + 1)].join("\n")}
    </pre>
  );
}

/** One test: what went in, what should have come out, and what did, with the first difference marked. */
export function TestView({ test, told, onDebug }: { test: TestResult; told?: string; onDebug?: OnDebug }) {
  const { expected, actual, given, difference } = test;
  const world = useContext(OpenWorld);
  const input = world ? world.asked(test.input) : test.input;
  const prints = !world || Boolean(expected);
  return (
    <div class="test stack">
      {world && <ResultPictures world={world} test={test} />}
      <dl>
        {given && (
          <div class="wide">
            <dt>{t("page.given")}</dt>
            <dd>
              <pre>{say(test, "given")}</pre>
            </dd>
          </div>
        )}
        {(input || !(given || world)) && (
          <div>
            <dt>{t("page.input")}</dt>
            <dd>{input ? <pre>{input.trimEnd()}</pre> : <i>{t("page.no_input")}</i>}</dd>
          </div>
        )}
        {prints && expected !== null && (
          <div class="good">
            <dt>{t("page.expected")}</dt>
            <dd>
              <Marked text={expected} line={difference?.expected_line} range={difference?.expected_range} />
            </dd>
          </div>
        )}
        {prints && (
          <div class={test.passed ? "good" : "bad"}>
            <dt>{t("page.actual")}</dt>
            <dd>
              {actual ? (
                <Marked text={actual} line={difference?.actual_line} range={difference?.actual_range} />
              ) : (
                <i>{t("page.nothing_printed")}</i>
              )}
            </dd>
          </div>
        )}
      </dl>
      {test.advice && test.advice !== told && <p>{say(test, "advice")}</p>}
      {onDebug && (
        <Button icon="steps" onClick={() => onDebug(trialOf(test))}>
          {t("page.debug")}
        </Button>
      )}
    </div>
  );
}
