import type { VNode } from "preact";
import { cached } from "../../../engine/base";
import { offeredPrefabs } from "../../../engine/language";
import type { RoleRow } from "../../../engine/protocol";
import type { Editor } from "../../editor";
import type { MapPreview } from "../../state/map-preview";
import { Button, Link } from "../controls/toolkit";
import { Missing } from "./missing";
import { idOf, RoleLine } from "./role-line";

/** Lists what each layer, class and tile was taken for. */
export function RolesPanel({ editor, map }: { editor: Editor; map: MapPreview }): VNode | null {
  const [{ level }, { account, fault }] = [editor, map.state];
  if (!level || !account) return null;
  const prefabs = offeredPrefabs(level, level.mode).filter(({ origin }) => ["built-in", "shared"].includes(origin));
  const roles = [...new Set(["start", "goal", "scenery", ...prefabs.map(({ name }) => name)])];
  const byLayer = new Map<string, RoleRow[]>();
  for (const row of account.rows) if (!row.isDoubtful) cached(byLayer, row.layer, () => []).push(row);
  const doubtful = account.rows.filter(({ isDoubtful }) => isDoubtful);
  // A layer that is one row needs no heading of its own.
  const isWhole = (rows: readonly RoleRow[]): boolean => rows.length === 1 && rows[0]?.sort === "layer";
  const groups = [
    ["Not sure", doubtful] as const,
    ...[...byLayer].filter(([, rows]) => !isWhole(rows)).map(([layer, rows]) => [`In ${layer}`, rows] as const),
    ["Whole layers", [...byLayer.values()].filter(isWhole).flat()] as const,
  ].filter(([, rows]) => rows.length > 0);
  // A row keeps its element when its role changes, and so the focus.
  const lines = (rows: readonly RoleRow[]): VNode => (
    <ul>
      {rows.map((row, index) => (
        <RoleLine
          key={rows.findIndex(({ key }) => key === row.key) === index ? row.key : idOf(row)}
          editor={editor}
          map={map}
          row={row}
          roles={roles}
        />
      ))}
    </ul>
  );
  return (
    <aside class="side-bar roles" aria-label="Roles" data-own-keys>
      <header>
        <h2>Roles</h2>
        {level.gameFile && <Link onClick={() => editor.send({ type: "showGameFile" })}>eightdot.json</Link>}
      </header>
      <div class="list" inert={fault !== undefined}>
        <Missing editor={editor} map={map} level={level} rows={account.rows} />
        {groups.map(([heading, rows]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            {lines(rows)}
          </section>
        ))}
        <details>
          <summary>What was chosen and left out</summary>
          {account.notes.map((note) => (
            <p>{note}</p>
          ))}
        </details>
      </div>
      <footer>
        <span>Roles go into eightdot.json. The map is never changed.</span>
        <Button appearance="secondary" label="Import as a Level" onClick={() => editor.send({ type: "importMap" })}>
          Import as a Level
        </Button>
      </footer>
    </aside>
  );
}
