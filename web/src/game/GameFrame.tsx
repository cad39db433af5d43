import type { ComponentChildren } from "preact";
import { nameOf } from "../language/words";
import type { Place } from "../state/links";
import type { Table } from "../state/table";
import { showDialog } from "../widgets/dialogs";
import { Bar, Card } from "../widgets/frame";
import { useMedia } from "../widgets/hooks";
import { IconButton } from "../widgets/Icon";
import type { IconName } from "../widgets/Icon";
import { Scores } from "./Scores";

export interface Panel {
  icon: IconName;
  title: string;
  badge?: number;
  isMenu?: boolean; // Never beside the board.
  content: () => ComponentChildren;
}

interface Props {
  title: string;
  kind: string;
  slots: number;
  back?: Place;
  scores?: ComponentChildren;
  panels: (Panel | false)[];
  children: ComponentChildren; // A `.surface` and its `.controls`.
}

const HAS_ROOM_BESIDE = "(min-width: 900px) and (min-height: 560px) and (orientation: landscape)";

// A dialog outlives the drawing that opened it, and must show the panel as it is now.
let latest: Panel[] = [];

// Panels lie beside the board where there is room, and otherwise open from the bar.
export function Frame({ title, kind, slots, back, scores, panels, children }: Props) {
  const isWide = useMedia(HAS_ROOM_BESIDE);
  latest = panels.filter((panel) => panel !== false);
  const beside = latest.filter(({ isMenu }) => isWide && !isMenu);
  const open = ({ icon, title }: Panel) =>
    showDialog(title, () => latest.find((panel) => panel.icon === icon)?.content());
  return (
    <main class={`game ${kind}`} style={{ "--slots": Math.max(7, slots) }}>
      <Bar title={title} back={back}>
        {latest
          .filter((panel) => !beside.includes(panel))
          .map((panel) => (
            <IconButton
              key={panel.icon}
              icon={panel.icon}
              label={panel.title}
              badge={panel.badge}
              onClick={() => open(panel)}
            />
          ))}
      </Bar>
      {scores}
      {children}
      {isWide && (
        <div class="panels">
          {beside.map(({ icon, title, content }) => (
            <Card key={icon} title={title} class={`panel-${icon}`}>
              {content()}
            </Card>
          ))}
        </div>
      )}
    </main>
  );
}

export function GameFrame({
  table,
  ...rest
}: { table: Table } & Pick<Props, "panels" | "children">) {
  const { name, game, rack_size } = table.rules;
  return (
    <Frame
      title={nameOf("preset", name)}
      kind={game}
      slots={rack_size}
      scores={<Scores table={table} />}
      {...rest}
    />
  );
}
