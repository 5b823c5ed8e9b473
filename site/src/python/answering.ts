/** A worker's side of the talk: it says "ready" or "failed" once, then answers each question, early ones too. */

import type { Handler } from "./interpreter";
import type { Answer, Question } from "./protocol";
import type { Port } from "./spawn";

export async function answerOn(port: Port, booting: Promise<Handler>): Promise<void> {
  const early: MessageEvent<Question>[] = [];
  port.onmessage = (event) => early.push(event);
  try {
    const handle = await booting;
    const answer = ({ data }: MessageEvent<Question>) => {
      let json: string | null = null;
      try {
        json = handle(data.json);
      } catch (error) {
        console.error(error);
      }
      port.postMessage({ id: data.id, json } satisfies Answer);
    };
    port.onmessage = answer;
    port.postMessage("ready");
    early.forEach(answer);
  } catch (error) {
    console.error(error);
    port.postMessage("failed");
  }
}
