/** The small parts of the studio's forms. */

import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useState } from "preact/hooks";
import type { Refusal } from "./server";

/** Schemas put the names of things between backticks. */
export function Help({ text, id }: { text?: string; id?: string }) {
  if (!text) return null;
  return (
    <span class="help" id={id}>
      {text.split("`").map((part, at) => (at % 2 ? <b key={part}>{part}</b> : part))}
    </span>
  );
}

interface FieldProps {
  label: string;
  help?: string;
  wide?: boolean;
  children: (named: { id: string; "aria-describedby"?: string }) => ComponentChildren;
}

export function Field({ label, help, wide, children }: FieldProps) {
  const id = useId();
  return (
    <div class={wide ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": help && `${id}-help` })}
      <Help text={help} id={`${id}-help`} />
    </div>
  );
}

interface TextProps extends Omit<ComponentProps<"textarea">, "onChange"> {
  value: string;
  onChange: (text: string) => void;
}

/** Grows with its text. */
export function TextBox({ value, onChange, rows = 1, ...rest }: TextProps) {
  const tall = Math.max(Number(rows), Math.min(value.split("\n").length, 18));
  return (
    <textarea
      dir="auto"
      rows={tall}
      value={value}
      onInput={(e) => onChange(e.currentTarget.value)}
      {...rest}
    />
  );
}

interface LineProps {
  value: string;
  onChange: (text: string) => void;
  type?: "text" | "number";
  id?: string;
  placeholder?: string;
  "aria-label"?: string;
}

/** Keeps what is being typed, since `1.` or `[1,` would not come back as it went in. */
export function Line({ value, onChange, type = "text", ...rest }: LineProps) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      dir="auto"
      type={type as "text"}
      step={type === "number" ? "any" : undefined}
      value={typed ?? value}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(currentTarget.value);
      }}
      onBlur={() => setTyped(null)}
      {...rest}
    />
  );
}

interface TickProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  help?: string;
  children: ComponentChildren;
}

export function Tick({ checked, onChange, help, children }: TickProps) {
  return (
    <label class="tick">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {children}
        <Help text={help} />
      </span>
    </label>
  );
}

export const toggled = <T,>(items: T[], item: T, on: boolean) =>
  on ? [...items, item] : items.filter((other) => other !== item);

/** Runs what a button starts, once at a time, and keeps the reason if it is refused. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  async function run(action: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    setRefusal(null);
    await action().catch(setRefusal);
    setBusy(false);
  }
  return { run, busy, refusal };
}

const bringInSight = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/** `inSight` is for one that may be far from the button that was pressed. */
export function Refused({ refusal, inSight }: { refusal?: Refusal | null; inSight?: boolean }) {
  if (!refusal) return null;
  return (
    <p class="notice bad said" role="alert" ref={inSight ? bringInSight : undefined}>
      {refusal.message}
    </p>
  );
}
