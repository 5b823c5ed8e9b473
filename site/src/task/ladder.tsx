import { useEffect, useState } from "preact/hooks";
import { isSolved } from "../home/standing";
import { t } from "../i18n";
import type { TaskData } from "../page";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { versionsOf } from "../work/drafts/versions";
import type { Session } from "./session";

interface Props {
  /** The subtasks, then the whole task. */
  rungs: TaskData[];
  session: Session;
  onClimb: (id: string) => void;
}

function BringBlocks({ from, number, session }: { from: TaskData; number: number; session: Session }) {
  const [program, setProgram] = useState<string>();
  const { owner } = session.draft.sitting.value;
  useEffect(() => {
    void versionsOf(owner, from.id).then(([newest]) => setProgram(newest?.program));
  }, [owner, from.id]);
  if (!program) return null;
  return (
    <Button icon="puzzle" onClick={() => session.draft.replace(program, "earlier_rung")}>
      {t("page.bring_blocks", { number })}
    </Button>
  );
}

export function Ladder({ rungs, session, onClimb }: Props) {
  const at = rungs.findIndex(({ id }) => id === session.task.id);
  const below = rungs[at - 1];
  return (
    <nav class="ladder stack" aria-label={t("page.ladder")}>
      <ol>
        {rungs.map(({ id, title }, index) => {
          const top = index === rungs.length - 1;
          return (
            <li key={id} class={isSolved(id) ? "solved" : ""}>
              <button type="button" aria-current={index === at && "step"} onClick={() => onClimb(id)}>
                <span class="rung-number" aria-hidden="true">
                  {isSolved(id) ? <Icon name="check" /> : top ? <Icon name="star" /> : index + 1}
                </span>
                {top ? t("page.whole_task") : title}
                {isSolved(id) && <span class="visually-hidden">{t("page.state_practice_passed")}</span>}
              </button>
            </li>
          );
        })}
      </ol>
      {/* Other kinds are judged on the blocks that they start with. */}
      {below && session.task.kind === "scratch" && (
        <BringBlocks key={below.id} from={below} number={at} session={session} />
      )}
    </nav>
  );
}
