import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { needsInput, type Session } from "../task/session";
import { Button } from "../ui/button";
import { OpenWorld } from "../worlds/context";
import { OwnInput } from "../worlds/own-input";
import { RunOutput } from "./run-output";

function Question({ session }: { session: Session }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), [session.ran.value]);
  function submit(event: Event) {
    event.preventDefault();
    if (!field.current || session.news.value === "busy") return;
    void session.answer(field.current.value);
    field.current.value = "";
  }
  return (
    <form class="question notice info" onSubmit={submit}>
      <label class="field">
        <bdi>{session.question.value || t("page.your_answer")}</bdi>
        <input ref={field} dir="auto" autocomplete="off" autocapitalize="off" />
      </label>
      <Button type="submit" tone="primary">
        {t("page.answer")}
      </Button>
    </form>
  );
}

export function RunTab({ session }: { session: Session }) {
  const ran = session.ran.value;
  const world = useContext(OpenWorld);
  const trial = world ? session.staged.value : ran;
  const current = ran?.program === session.program.value;
  return (
    <>
      {ran && current && needsInput(ran.run) && <Question session={session} />}
      {ran && <RunOutput input={ran.input} run={ran.run} />}
      {trial && (
        <Button icon="steps" onClick={() => session.debug(trial, "run")}>
          {t("page.debug")}
        </Button>
      )}
      {world ? (
        <OwnInput session={session} world={world} />
      ) : (
        <label class="field">
          {t("page.my_input")}
          <textarea
            rows={3}
            dir="auto"
            autocapitalize="off"
            spellcheck={false}
            placeholder={t("page.my_input_tip")}
            value={session.input.value}
            onInput={(event) => {
              session.input.value = event.currentTarget.value;
            }}
          />
        </label>
      )}
    </>
  );
}
