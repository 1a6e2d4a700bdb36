import { linkOptions, useNavigate, type LinkOptions } from "@tanstack/react-router";
import { Compass, Plug, Shapes, type LucideIcon } from "lucide-react";
import { useState } from "react";
import { Autocomplete, Dialog, Input, Menu, MenuItem, TextField, useFilter } from "react-aria-components";
import { useIsAdmin } from "@/api/session";
import { integrationKeys, rootShapes, shapeNames, useConfig } from "@/config/useConfig";
import { Backdrop } from "@/ui/Dialog";
import { navigation } from "./navigation";

interface Place {
  label: string;
  kind: string;
  icon: LucideIcon;
  link: LinkOptions;
}

/** The pages, shapes and integrations, and the record whose hiveId `typed` looks like. */
function usePlaces(typed: string): Place[] {
  const { current, published } = useConfig();
  const isAdmin = useIsAdmin();
  const places = (kind: string, icon: LucideIcon, names: string[], linkTo: (name: string) => LinkOptions) =>
    names.map((label) => ({ label, kind, icon, link: linkTo(label) }));

  return [
    ...navigation
      .flatMap((group) => group.destinations)
      .filter((destination) => isAdmin || !destination.isAdminOnly)
      .map(({ label, icon, to }) => ({ label, icon, kind: "Page", link: { to } })),
    ...places("Record", Compass, /^[0-9a-f]{12}$/i.exec(typed) ?? [], (hiveId) =>
      linkOptions({ to: "/records/$hiveId", params: { hiveId } }),
    ),
    ...places("Records", Compass, rootShapes(published), (shape) =>
      linkOptions({ to: "/explorer/{-$shape}", params: { shape } }),
    ),
    ...places("Shape", Shapes, shapeNames(current), (shape) =>
      linkOptions({ to: "/shapes/$shape", params: { shape } }),
    ),
    ...places("Integration", Plug, integrationKeys(current), (integrationKey) =>
      linkOptions({ to: "/integrations/$integrationKey", params: { integrationKey } }),
    ),
  ];
}

export default function JumpDialog({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const places = usePlaces(typed.trim());
  const navigate = useNavigate();
  const matcher = useFilter({ sensitivity: "base" });

  return (
    <Backdrop onClose={onClose}>
      <Dialog aria-label="Jump to" className="overlay w-full max-w-lg rounded-xl">
        <Autocomplete
          inputValue={typed}
          onInputChange={setTyped}
          filter={(text) => matcher.contains(text, typed.trim())}
        >
          <TextField aria-label="Jump to" autoFocus>
            <Input
              placeholder="A page, a shape, an integration or a hiveId"
              className="h-12 w-full border-b px-4 text-[0.875rem] outline-none placeholder:text-muted"
            />
          </TextField>
          <Menu
            aria-label="Places"
            onClose={onClose}
            className="max-h-96 overflow-y-auto p-2 outline-none"
            renderEmptyState={() => <p className="px-2 py-1.5 text-muted">Nothing has that name.</p>}
          >
            {places.map(({ label, kind, icon: Icon, link }) => (
              <MenuItem
                key={`${kind} ${label}`}
                textValue={`${label} ${kind}`}
                onAction={() => void navigate(link)}
                className="option"
              >
                <Icon className="text-muted" />
                <span className="flex-1 truncate">{label}</span>
                <span className="text-xs text-muted">{kind}</span>
              </MenuItem>
            ))}
          </Menu>
        </Autocomplete>
      </Dialog>
    </Backdrop>
  );
}
