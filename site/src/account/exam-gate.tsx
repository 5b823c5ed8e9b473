import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language, t } from "../i18n";
import type { TaskData, TaskText } from "../page";
import { Button } from "../ui/button";
import { get, write } from "../work/storage/records";
import type { Answers } from "./protocol";
import { SignInForm } from "./sign-in-form";
import { refreshStatus } from "./status";
import { ask, codeOf, explain } from "./store";
import { type Student, student } from "./student";

/** The task is kept under the student, so that a reload still works if the network drops mid-exam. */
async function fetchExam(sitter: Student, task: string): Promise<Answers["exam"]> {
  try {
    // The status says whether support is allowed, which must be known before the task shows.
    const [exam] = await Promise.all([ask(sitter, "exam", { task }), refreshStatus(sitter)]);
    await write([[["exam", sitter.key, task, "last"], exam]]);
    return exam;
  } catch (error) {
    const kept =
      codeOf(error) === "unreachable" && (await get<Answers["exam"]>("exam", sitter.key, task, "last"));
    if (!kept) throw error;
    return kept;
  }
}

/** An exam's translations come with it; the site has no file of them. */
function translated(task: TaskData, texts: Record<string, TaskText> = {}): TaskData {
  return {
    ...task,
    ...texts[task.id],
    languages: [],
    subtasks: task.subtasks.map((rung) => translated(rung, texts)),
  };
}

/** Gets the task named in the address from the store, and only then draws the page. */
export function ExamGate({ children }: { children: (task: TaskData) => Promise<ComponentChildren> }) {
  const [state, setState] = useState<{ content?: ComponentChildren; problem?: string }>({});
  const sitter = student.value;
  async function open() {
    if (!sitter) return;
    setState({});
    try {
      const { task, texts } = await fetchExam(sitter, new URLSearchParams(location.search).get("task") ?? "");
      setState({ content: await children(translated(task, texts[language.value])) });
    } catch (error) {
      setState({ problem: codeOf(error) });
    }
  }
  useEffect(() => void open(), [sitter?.key]);
  if (state.content) return <>{state.content}</>;
  return (
    <section class="card stack exam-gate">
      <h1>{t("work.exam")}</h1>
      {!sitter && <SignInForm reason={t("work.sign_in_for_exam")} />}
      {sitter && <p aria-live="polite">{state.problem ? explain(state.problem) : t("work.exam_fetching")}</p>}
      {state.problem && (
        <Button tone="primary" onClick={open}>
          {t("work.try_now")}
        </Button>
      )}
    </section>
  );
}
