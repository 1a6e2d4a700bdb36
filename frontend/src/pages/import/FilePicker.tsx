import { FileSpreadsheet, Upload } from "lucide-react";
import { DropZone, FileTrigger, isFileDropItem, type DropItem } from "react-aria-components";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/states";

export function FilePicker({ file, onChoose }: { file: File | undefined; onChoose: (file: File) => void }) {
  const drop = (items: DropItem[]) => void items.find(isFileDropItem)?.getFile().then(onChoose);
  const button = (
    <FileTrigger onSelect={(files) => files?.[0] && onChoose(files[0])}>
      <Button variant={file ? "secondary" : "primary"}>{file ? "Choose another" : "Choose a file"}</Button>
    </FileTrigger>
  );
  return (
    <DropZone
      aria-label="Drop a file"
      onDrop={({ items }) => drop(items)}
      className="rounded-lg data-drop-target:outline-2"
    >
      {file ? (
        <div className="card flex items-center gap-3 px-4 py-2.5">
          <FileSpreadsheet className="size-5 text-muted" />
          <span className="min-w-0 flex-1 truncate font-medium">{file.name}</span>
          {button}
        </div>
      ) : (
        <Empty icon={Upload} title="Drop a file here" action={button}>
          CSV, TSV, Excel (.xlsx), JSON or NDJSON. You see what would happen before anything is stored.
        </Empty>
      )}
    </DropZone>
  );
}
