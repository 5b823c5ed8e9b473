import { useState } from "preact/hooks";
import { KeepFocus } from "../../account/keep-focus";
import { SignInForm } from "../../account/sign-in-form";
import { SignOutButton } from "../../account/sign-out-button";
import { standingOf, status } from "../../account/status";
import { hasStore } from "../../account/store";
import { type Student, student } from "../../account/student";
import { Who } from "../../account/who";
import { t } from "../../i18n";
import type { TaskText } from "../../page";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useTranslation } from "../../ui/translation";
import type { Draft } from "../draft";
import { blocksIn } from "../editor/program";
import { handIn, LONGEST_PROGRAM } from "../hand-in";
import { handInsOf } from "../overview";
import { HandInView } from "./hand-in-view";
import { when } from "./time";
import { ClaimQuestion, handingIn, SaveFileButton } from "./work-notices";

/** What a child should know before using up an attempt. */
function cautionsFor(draft: Draft): string[] {
  const cautions = [];
  const { lastCheck, task } = draft;
  if (lastCheck?.program === draft.program.value && !lastCheck.passed)
    cautions.push(t("work.practice_failed"));
  if (task.id.includes("/")) cautions.push(t("work.only_a_rung"));
  const left = standingOf(task.id)?.attempts_left ?? null;
  const unsent = handInsOf(task.id).filter((own) => !own.answer && !own.refusal).length;
  if (left !== null)
    cautions.push(t(left > unsent ? "work.tries_left" : "work.no_tries", { count: left - unsent }));
  const { assignments = [], now = "", time_zone } = status.value ?? {};
  const dues = assignments
    .filter(({ tasks }) => tasks.some(({ id }) => id === task.id))
    .map(({ due_at }) => due_at);
  const lastDue = dues.includes(null) ? null : dues.sort().at(-1);
  if (lastDue && lastDue < now) cautions.push(t("work.was_due", { time: when(lastDue, time_zone) }));
  return cautions;
}

function Confirm({
  draft,
  signer,
  onSigned,
}: {
  draft: Draft;
  signer: Student;
  onSigned: (uid: string) => void;
}) {
  const [state, setState] = useState<"ready" | "signing" | "failed">("ready");
  const program = draft.program.value ?? "";
  const obstacle =
    blocksIn(program) === 0 ? "no_blocks" : program.length > LONGEST_PROGRAM ? "problem_too_large" : null;
  function sign() {
    if (state === "signing") return;
    setState("signing");
    handIn(draft, signer).then(onSigned, () => setState("failed"));
  }
  return (
    <>
      <Who student={signer} caption={t("work.handing_in_as")}>
        <SignOutButton student={signer} label={t("work.not_me")} />
      </Who>
      {draft.unclaimed.value ? (
        <ClaimQuestion draft={draft} />
      ) : obstacle ? (
        <p class="notice warn">{t(`work.${obstacle}`)}</p>
      ) : (
        <>
          <p>{t("work.hand_in_about")}</p>
          {cautionsFor(draft).map((caution) => (
            <p key={caution} class="notice warn">
              {caution}
            </p>
          ))}
          <Button tone="accent" icon="send" onClick={sign}>
            {t("work.hand_in_confirm")}
          </Button>
        </>
      )}
      {state === "failed" && (
        <p class="notice bad" role="alert">
          {t("work.signing_missing")}
        </p>
      )}
    </>
  );
}

function Steps({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const [uid, setUid] = useState<string | null>(null);
  const signer = draft.sitting.value.student;
  const handed = handInsOf(draft.task.id).find((own) => own.uid === uid);
  if (handed) {
    return (
      <>
        <div aria-live="polite">
          <HandInView handIn={handed} />
        </div>
        <Button tone="primary" onClick={onClose}>
          {t("work.done")}
        </Button>
      </>
    );
  }
  if (signer) return <Confirm draft={draft} signer={signer} onSigned={setUid} />;
  if (student.value) return null;
  if (hasStore) return <SignInForm reason={t("work.sign_in_to_hand_in")} />;
  return (
    <>
      <p>{t("work.no_store")}</p>
      <SaveFileButton draft={draft} />
      <details>
        <summary>{t("work.have_card")}</summary>
        <SignInForm reason={t("work.sign_in_to_sign")} />
      </details>
    </>
  );
}

export function HandInButton({ draft }: { draft: Draft }) {
  const { id, title, languages } = draft.task;
  const texts = useTranslation<Record<string, TaskText>>(`tasks/${id.split("/")[0]}/text`, languages);
  function setOpen(open: boolean) {
    handingIn.value = open;
  }
  function start() {
    draft.text();
    setOpen(true);
  }
  return (
    <>
      <Button tone="accent" icon="send" onClick={start}>
        {t("work.hand_in")}
      </Button>
      {handingIn.value && (
        <Dialog
          title={t("work.hand_in_title", { task: texts?.[id]?.title ?? title })}
          onClose={() => setOpen(false)}
        >
          <KeepFocus>
            <Steps draft={draft} onClose={() => setOpen(false)} />
          </KeepFocus>
        </Dialog>
      )}
    </>
  );
}
