/** Tasks and units going to other teachers, and coming from them, as zips. */

import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { download } from "../work/download";
import { Field, Refused, useAction } from "./controls";
import { base64Of, call, Refusal } from "./server";
import type { Answers } from "./types";

const MOST_MEGABYTES = 35;

export async function exportZip(id: string, isUnit: boolean) {
  const { data } = await call("export", { id, is_unit: isUnit });
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  download(`${id}.zip`, bytes, "application/zip");
}

export function Import({ onImported }: { onImported: () => Promise<void> }) {
  const { run, busy, refusal } = useAction();
  const [last, setLast] = useState<(Answers["import"] & { file: File }) | null>(null);
  const take = (file: File, rename: boolean) =>
    run(async () => {
      setLast(null);
      if (file.size > MOST_MEGABYTES * 1e6)
        throw new Refusal(`This zip is larger than ${MOST_MEGABYTES} MB.`);
      const answer = await call("import", { name: file.name, data: await base64Of(file), rename });
      await onImported();
      setLast({ ...answer, file });
    });
  return (
    <section class="card stack" aria-labelledby="share">
      <h2 id="share">Share with other teachers</h2>
      <Field
        label="Import a zip"
        help="A task or unit from Export, or a Kattis problem package. Nothing of yours is overwritten. An exported zip holds solutions and hidden tests, so keep it from students."
      >
        {(named) => (
          <input
            {...named}
            type="file"
            accept=".zip,.kpp"
            disabled={busy}
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) take(file, false);
              currentTarget.value = "";
            }}
          />
        )}
      </Field>
      <Refused refusal={refusal} />
      {busy && <p role="status">Trying it out…</p>}
      {last && (
        <div class={`notice stack ${last.tasks.length ? "good" : "warn"}`} role="status">
          <strong dir="auto">{last.summary}</strong>
          {last.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          {last.taken && (
            <div>
              <Button onClick={() => take(last.file, true)}>Keep both</Button>
            </div>
          )}
        </div>
      )}
    </section>
  );
}
