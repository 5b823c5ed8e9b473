import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Prose } from "../../ui/prose";
import { Field, Line, Refused, TextBox, useAction } from "../controls";
import type { Editing } from "../editing";
import { STATEMENT, wordsOf } from "../rungs";
import { base64Of, useAnswer } from "../server";
import type { Words } from "../types";

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });
const EXAMPLE =
  "Every child needs a pair of mittens.\n\n**Input:** the number of children.\n\n**Output:** the number of mittens.";

/** Which of the statement's files is being edited, and the choice between them if it has translations. */
export function useWords(editing: Editing) {
  const [chosen, choose] = useState(STATEMENT);
  const files = Object.keys(editing.rung.words);
  const file = files.includes(chosen) ? chosen : STATEMENT;
  const nameOf = (name: string) => {
    const code = name.split(".")[1] ?? "";
    return name === STATEMENT
      ? "Original"
      : /^[a-z]{2,3}(-[A-Za-z]{2}|-[A-Za-z]{4})?$/.test(code)
        ? LANGUAGES.of(code)
        : code;
  };
  const languages = files.length > 1 && (
    <div class="row">
      {files.map((name) => (
        <Button key={name} tone="quiet" aria-pressed={name === file} onClick={() => choose(name)}>
          {nameOf(name)}
        </Button>
      ))}
      <span class="help">Translations do not change by themselves.</span>
    </div>
  );
  const change = (change: (words: Words) => void) =>
    editing.change((rung) => change(rung.words[file] as Words));
  return { words: editing.rung.words[file] ?? wordsOf(editing.rung), change, languages };
}

export function StatementStep({ editing }: { editing: Editing }) {
  const { words, change, languages } = useWords(editing);
  const host = useRef<HTMLDivElement>(null);
  const upload = useAction();
  const preview = useAnswer("preview", {
    draft: editing.name,
    rung: editing.rungName.value,
    text: words.body,
  });

  /** Put text round what is selected, or round a stand-in, and leave that selected. */
  function wrap(before: string, standIn: string, after: string) {
    const box = host.current?.querySelector("textarea");
    if (!box) return;
    const { selectionStart: start, selectionEnd: end } = box;
    const inner = box.value.slice(start, end) || standIn;
    box.setRangeText(before + inner + after, start, end);
    box.focus();
    box.setSelectionRange(start + before.length, start + before.length + inner.length);
    change((next) => Object.assign(next, { body: box.value }));
  }

  async function addPicture(file: File) {
    if (file.size > 1_000_000) throw new Error("That picture is larger than 1 MB. Make it smaller first.");
    const { name } = await editing.ask("picture", { name: file.name, data: await base64Of(file) });
    wrap("\n\n![", "Say what the picture shows", `](${name})\n\n`);
  }

  return (
    <>
      {languages}
      <div class="halves">
        <div class="stack" ref={host}>
          <Field label="Title">
            {(named) => (
              <Line
                {...named}
                placeholder="Pairs of mittens"
                value={words.title}
                onChange={(title) => change((next) => Object.assign(next, { title }))}
              />
            )}
          </Field>
          <Field label="What should the student do?">
            {(named) => (
              <TextBox
                {...named}
                rows={10}
                placeholder={EXAMPLE}
                value={words.body}
                onChange={(body) => change((next) => Object.assign(next, { body }))}
              />
            )}
          </Field>
          <div class="row">
            <Button onClick={() => wrap("**", "bold words", "**")}>Bold</Button>
            <Button onClick={() => wrap("`", "exact words", "`")}>Exact text</Button>
            <label class="button plain">
              <Icon name="upload" /> Add a picture
              <input
                class="visually-hidden"
                type="file"
                accept=".png,.jpg,.jpeg,.gif,.webp,.svg"
                onChange={({ currentTarget }) => {
                  const [file] = currentTarget.files ?? [];
                  currentTarget.value = "";
                  if (file) void upload.run(() => addPicture(file));
                }}
              />
            </label>
          </div>
          <Refused refusal={upload.refusal} />
        </div>
        <section class="preview" aria-label="Preview">
          <span class="chip">What the student sees</span>
          <h3 dir="auto">{words.title || "Your title"}</h3>
          {preview.refusal && <p class="notice warn">{preview.refusal.faults[0]?.cause}</p>}
          <Prose html={preview.answer?.html ?? ""} />
        </section>
      </div>
    </>
  );
}
