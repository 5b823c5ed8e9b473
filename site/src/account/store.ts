import { t } from "../i18n";
import { page, siteUrl } from "../page";
import type { Answers, Keys, Purpose } from "./protocol";

export const hasStore = Boolean(page.course.store);

/** Longer than the store waits for a grade, and long enough for a big batch on a slow network. */
const PATIENCE_MS = 30_000;

/** The store's refusal, or `unreachable` when no answer of the store's came at all. */
export class StoreProblem extends Error {
  readonly code: string;

  constructor(code: string, message = code) {
    super(message);
    this.code = code;
  }
}

export function codeOf(error: unknown): string {
  return error instanceof StoreProblem ? error.code : "unreachable";
}

/** A problem in a child's words. */
export function explain(code: string): string {
  const key = `work.problem_${code}`;
  return t(key) === key ? t("work.problem_other", { code }) : t(key);
}

export function addressOf(purpose: Purpose): string {
  return siteUrl(`${page.course.store?.replace(/\/$/, "")}/api/${purpose}`);
}

export async function post<Asked extends Purpose>(
  purpose: Asked,
  envelope: string,
  patience = PATIENCE_MS,
): Promise<Answers[Asked]> {
  if (!hasStore) throw new StoreProblem("no_store");
  try {
    const response = await fetch(addressOf(purpose), {
      method: "POST",
      body: envelope,
      credentials: "omit",
      signal: AbortSignal.timeout(patience),
    });
    // A proxy says this in HTML. Trying again would hold up all that waits behind it, for good.
    if (response.status === 413) throw new StoreProblem("too_large");
    // A network's sign-in page also answers 200, but not with JSON.
    const answer = await response.json();
    if (response.ok) return answer;
    throw new StoreProblem(typeof answer.error === "string" ? answer.error : "unreachable", answer.message);
  } catch (error) {
    throw error instanceof StoreProblem ? error : new StoreProblem("unreachable");
  }
}

/** Signs a question and asks it now. What must arrive some day goes through the outbox instead. */
export async function ask<Asked extends Purpose>(
  keys: Keys,
  purpose: Asked,
  payload: object = {},
  patience?: number,
) {
  const { seal } = await import("./signing");
  return post(purpose, seal(keys, purpose, payload), patience);
}
