/** A worker's side of the talk: it says "ready" or "failed" once, then answers each question in turn. */

import type { Handler } from "./interpreter";
import type { Answer, Question } from "./protocol";
import type { Port } from "./spawn";

export async function answerOn(port: Port, booting: Promise<Handler>): Promise<void> {
  try {
    const handle = await booting;
    port.onmessage = ({ data }: MessageEvent<Question>) => {
      let json: string | null = null;
      try {
        json = handle(data.json);
      } catch (error) {
        console.error(error);
      }
      port.postMessage({ id: data.id, json } satisfies Answer);
    };
    port.postMessage("ready");
  } catch (error) {
    console.error(error);
    port.postMessage("failed");
  }
}
