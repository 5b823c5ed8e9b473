import { useContext } from "preact/hooks";
import { t } from "../i18n";
import { OpenWorld } from "./context";

/** In place of the toolbox, for a child who types Python in a world. */
export function Helpers({ onChoose }: { onChoose: (call: string) => void }) {
  const world = useContext(OpenWorld);
  if (!world) return null;
  return (
    <fieldset class="helpers" aria-label={t("typing.helpers")}>
      <strong aria-hidden="true">{t("typing.helpers")}</strong>
      {world.helpers.map((call) => (
        <button key={call} type="button" dir="ltr" onClick={() => onChoose(call)}>
          {call}
        </button>
      ))}
    </fieldset>
  );
}
