import { createLink } from "@tanstack/react-router";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button as AriaButton, type ButtonProps } from "react-aria-components";

const variants = {
  primary: "bg-ink text-surface shadow-control hover:bg-ink/85",
  secondary: "border border-line-strong bg-surface shadow-control hover:bg-hover",
  quiet: "text-muted hover:bg-hover hover:text-ink",
  danger: "bg-bad text-surface shadow-control hover:bg-bad/90",
};

export interface Look {
  variant?: keyof typeof variants;
  icon?: LucideIcon;
  isSmall?: boolean;
  /** Without children it shows only its icon, and needs an aria-label. */
  children?: ReactNode;
}

function classes({ variant = "secondary", isSmall, children }: Look): string {
  const size = isSmall ? "h-7 min-w-7 text-xs *:[svg]:size-3.5" : "h-8 min-w-8";
  const padding = children ? (isSmall ? "px-2" : "px-3") : "";
  return `inline-flex shrink-0 cursor-pointer items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap disabled:cursor-default disabled:opacity-45 aria-disabled:cursor-progress aria-disabled:opacity-70 ${size} ${padding} ${variants[variant]}`;
}

export function Button({
  variant,
  icon: Icon,
  isSmall,
  isPending,
  children,
  ...props
}: Look & Omit<ButtonProps, "children">) {
  // React Aria's own isPending leaves an announcement that points at the button after its dialog has gone.
  const pending = isPending && { "aria-disabled": true, onPress: undefined };
  return (
    <AriaButton {...props} {...pending} className={classes({ variant, isSmall, children })}>
      {Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

/** A link out of the app, such as a download, that looks like a button. */
export function ButtonAnchor({ variant, icon: Icon, isSmall, children, ...props }: Look & ComponentProps<"a">) {
  return (
    <a {...props} className={classes({ variant, isSmall, children })}>
      {Icon && <Icon />}
      {children}
    </a>
  );
}

/** A link to another page that looks like a button. */
export const LinkButton = createLink(ButtonAnchor);
