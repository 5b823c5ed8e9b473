import { useEffect, useState } from "preact/hooks";
import type { Answers, Flaw } from "./types";

const PAUSE_MS = 250;

export class Refusal extends Error {
  constructor(
    message: string,
    readonly faults: Flaw[] = [{ cause: message, file: null }],
    readonly trouble: "conflict" | "outdated" | null = null,
  ) {
    super(message);
  }
}

/** What was asked may have been done all the same. */
export class NoAnswer extends Refusal {}

export const studioUrl = (path: string) => `${location.pathname}${path}`;
export const draftUrl = (name: string) => studioUrl(`?task=${encodeURIComponent(name)}`);

/** Rejects with a Refusal, and with nothing else. */
export async function call<Name extends keyof Answers>(
  name: Name,
  body: object = {},
): Promise<Answers[Name]> {
  const sent = fetch(studioUrl(`/calls/${name}`), { method: "POST", body: JSON.stringify(body) });
  const response = await sent.catch(() => null);
  if (!response) throw new NoAnswer("The studio did not answer. Check that Blockladder is still running.");
  if (response.status === 403)
    throw new Refusal("You are signed out. Open your sign-in link in another tab.");
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  if (answer?.message) throw new Refusal(answer.message, answer.faults, answer.trouble);
  const Failure = response.ok || response.status >= 500 ? NoAnswer : Refusal;
  throw new Failure(`The studio failed (${response.status}).`);
}

export function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(new Error("That file cannot be read."));
    reader.readAsDataURL(file);
  });
}

interface Asked<T> {
  answer?: T;
  refusal?: Refusal;
  /** The question that was answered, which is an older one while the teacher types. */
  question?: string;
}

/** Asks again whenever the body changes and typing pauses. The last answer stays until then. */
export function useAnswer<Name extends keyof Answers>(name: Name, body: object | null) {
  const question = JSON.stringify(body);
  const [asked, setAsked] = useState<Asked<Answers[Name]>>({});
  useEffect(() => {
    if (!body) return setAsked({ question });
    let wanted = true;
    const ask = () =>
      call(name, body).then(
        (answer) => wanted && setAsked({ answer, question }),
        (refusal) => wanted && setAsked({ refusal, question }),
      );
    const timer = setTimeout(ask, asked.question ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [name, question]);
  return { ...asked, fresh: asked.question === question };
}
