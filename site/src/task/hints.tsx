import { t } from "../i18n";
import { Button } from "../ui/button";
import { Prose } from "../ui/prose";
import type { Draft } from "../work/draft";

interface Props {
  hints: string[];
  draft: Draft;
}

export function Hints({ hints, draft }: Props) {
  return (
    <>
      {hints.slice(0, draft.support.value.hints).map((hint, index) => (
        <div key={hint} id={`hint-${index + 1}`} class="hint notice warn" tabIndex={-1}>
          <strong>{t("page.hint", { number: index + 1 })}</strong>
          <Prose html={hint} />
        </div>
      ))}
    </>
  );
}

export function HintButton({ hints, draft }: Props) {
  const number = draft.support.value.hints + 1;
  if (number > hints.length) return null;
  function open() {
    draft.useSupport({ hints: number });
    // Once it is drawn, focus scrolls the hint into view and has it read aloud.
    requestAnimationFrame(() => document.getElementById(`hint-${number}`)?.focus());
  }
  return (
    <Button icon="bulb" onClick={open}>
      {t("page.show_hint", { number, total: hints.length })}
    </Button>
  );
}
