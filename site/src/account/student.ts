// Who is signed in on this device. The card's code is never kept, only the key made from it.

import { computed, signal } from "@preact/signals";
import { t } from "../i18n";
import { local } from "../work/storage/local";
import type { Keys, Person } from "./protocol";

export interface Student extends Keys {
  /** Null until this device has reached the store with the card. */
  readonly person: Person | null;
}

/** The owner of work made while nobody is signed in. */
export const NOBODY = "signed-out";

const SAVED = "student:1";

export const student = signal(local.get<Student>(SAVED));
/** Who this page last knew to be stored. Where storage is full or forbidden, that is not who is signed in. */
let storedKey = student.value?.key;
export const owner = computed(() => student.value?.key ?? NOBODY);

export function nameOf({ person }: Student): string {
  return person?.name ?? t("work.unnamed");
}

/** A page that has shown one child's work is loaded anew before anybody else gets it. */
function follow(next: Student | null): void {
  if (student.value && student.value.key !== next?.key) location.reload();
  else student.value = next;
}

export function setStudent(next: Student | null): void {
  // If there is no room for the next child, the last one must still be gone after the reload.
  if (!next || local.set(SAVED, next) === null) local.remove(SAVED);
  storedKey = local.get<Student>(SAVED)?.key;
  follow(next);
}

export function notePerson(keys: Keys, person: Person): void {
  const saved = local.get<Student>(SAVED);
  // An answer that comes after another tab signed out must not sign the child in again.
  if (saved?.key === keys.key) local.set(SAVED, { ...saved, person });
  if (student.value?.key === keys.key) student.value = { ...student.value, person };
}

function followStorage(): void {
  const stored = local.get<Student>(SAVED);
  if (stored?.key === storedKey) return;
  storedKey = stored?.key;
  follow(stored);
}

/** Other tabs follow a sign-in or sign-out, also if they slept through it or the Back button revives them. */
export function followOtherPages(): void {
  for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, followStorage);
}
