// Takes what is in the outbox to the store, and acts on each answer.

import { codeOf, post, StoreProblem } from "../../account/store";
import { setStudent, student } from "../../account/student";
import { otherCardsOf } from "../drafts/moving";
import { sentChange } from "../drafts/stored";
import { refreshOverview } from "../overview";
import { local } from "../storage/local";
import { eraseUnder, write } from "../storage/records";
import { handInChange, type Item, itemKey, waitingItems } from "./outbox";

/** Sending these again would change nothing. */
const FINAL = ["malformed", "wrong_purpose", "uid_reused", "too_large"];
/** These stop one child's items, but not those of others who used this device. */
const OF_ONE_STUDENT = ["unknown_card", "bad_signature", "card_ended", "slow_down", "erased", "wrong_course"];

/** Resolves to the problem of each owner whose items are left. Throws if the store takes nothing. */
export async function deliverAll(): Promise<Map<string, string>> {
  const problems = new Map<string, string>();
  for (const item of await waitingItems()) {
    if (problems.has(item.owner)) continue;
    try {
      await deliver(item);
    } catch (error) {
      const code = codeOf(error);
      if (FINAL.includes(code)) await setAside(item, code);
      else if (OF_ONE_STUDENT.includes(code)) problems.set(item.owner, code);
      else throw error;
      if (code === "erased") await forget(item.owner);
    }
  }
  return problems;
}

async function deliver(item: Item): Promise<void> {
  const done = [itemKey(item), null] as const;
  if (item.purpose === "hand-in") {
    const { receipt, hand_in: answer } = await post(item.purpose, item.envelope);
    const { isReceiptFor } = await import("../../account/signing");
    if (!isReceiptFor(receipt, item.envelope, local.get("store-key"))) throw new StoreProblem("bad_receipt");
    await write([done, handInChange(item.owner, { ...item.handIn, receipt, answer })]);
    // The child is watching, and days of events may be waiting behind this.
    await refreshOverview();
  } else {
    await post(item.purpose, item.envelope);
    await write(
      item.purpose === "save-draft" ? [done, sentChange("delivered", item.owner, item.draft)] : [done],
    );
  }
}

function setAside(item: Item, refusal: string): Promise<boolean> {
  const kept =
    item.purpose === "hand-in"
      ? handInChange(item.owner, { ...item.handIn, envelope: item.envelope, refusal })
      : ([["refused", item.owner, item.id], { ...item, refusal }] as const);
  return write([[itemKey(item), null], kept]);
}

/** The teacher erased this student, so the device keeps nothing of them either. */
export async function forget(owner: string): Promise<void> {
  const owners = [owner, ...(await otherCardsOf(owner))];
  const theirs = (await waitingItems()).filter((item) => owners.includes(item.owner));
  await write(theirs.map((item) => [itemKey(item), null]));
  await eraseUnder(owners);
  if (owners.includes(student.value?.key ?? "")) setStudent(null);
}
