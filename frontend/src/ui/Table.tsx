import type { MouseEvent, ReactNode } from "react";

export interface Column<Row> {
  header: string;
  /** Shown instead of the header's text: a sort button, or null for a column of buttons. */
  heading?: ReactNode;
  cell: (row: Row) => ReactNode;
  isRightAligned?: boolean;
  /** Its cell in a last row, which the table has if any column gives one. */
  footer?: ReactNode;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowKey: (row: Row, index: number) => string | number;
  /** A click anywhere in a row counts as one on its first link or button. */
  hasRowAction?: boolean;
}

function pressFirstControl({ target, currentTarget: row }: MouseEvent<HTMLElement>) {
  // React also hands a row the clicks in a dialog that one of its cells has opened.
  const isOnBlank = target instanceof Element && row.contains(target) && !target.closest("a, button, label");
  if (isOnBlank && getSelection()?.isCollapsed) row.querySelector<HTMLElement>("a, button")?.click();
}

export function Table<Row>({ label, columns, rows, rowKey, hasRowAction }: TableProps<Row>) {
  const padding = (column: Column<Row>) =>
    `px-2 first:pl-4 last:pr-4 lg:px-3 ${column.isRightAligned ? "text-right tabular-nums" : "text-left"}`;
  return (
    <div role="group" aria-label={label} tabIndex={0} className="card relative overflow-x-auto">
      <table aria-label={label} className="w-full">
        <thead className="border-b bg-sunken text-xs whitespace-nowrap text-muted">
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col" className={`h-9 font-medium ${padding(column)}`}>
                {column.heading === null && <span className="sr-only">{column.header}</span>}
                {column.heading === undefined ? column.header : column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y">
          {rows.map((row, position) => (
            <tr
              key={rowKey(row, position)}
              onClick={hasRowAction ? pressFirstControl : undefined}
              className={hasRowAction ? "cursor-pointer hover:bg-sunken" : undefined}
            >
              {columns.map((column, index) => (
                <td key={index} className={`h-10 py-1.5 ${padding(column)}`}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        {columns.some(({ footer }) => footer !== undefined) && (
          <tfoot className="border-t bg-sunken font-medium">
            <tr>
              {columns.map((column, index) => (
                <td key={index} className={`h-10 py-1.5 ${padding(column)}`}>
                  {column.footer}
                </td>
              ))}
            </tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}

export function Dash() {
  return <span className="text-muted">–</span>;
}
