import { t } from "../i18n";

interface Props<Speed> {
  speeds: Record<Speed & string, unknown>;
  chosen: Speed;
  onChoose: (speed: Speed) => void;
}

export function SpeedMenu<Speed extends string>({ speeds, chosen, onChoose }: Props<Speed>) {
  return (
    <div class="field">
      <select
        aria-label={t("page.speed")}
        value={chosen}
        onChange={(event) => onChoose(event.currentTarget.value as Speed)}
      >
        {Object.keys(speeds).map((name) => (
          <option key={name} value={name}>
            {t(`page.speed_${name}`)}
          </option>
        ))}
      </select>
    </div>
  );
}
