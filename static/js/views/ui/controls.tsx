// The page's few kinds of control.
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { classes } from "./text.ts";

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "role">;

export function Button({ primary, ...rest }: ButtonProps & { primary?: boolean }) {
  return <button type="button" class={classes("button", primary && "primary")} {...rest} />;
}

/** A wide button, with a line that explains it. */
export function Option(props: ButtonProps & { note?: ComponentChildren; primary?: boolean }) {
  const { children, note, primary, ...rest } = props;
  return (
    <button type="button" class={classes("button option", primary && "primary")} {...rest}>
      {children} {note && <small>{note}</small>}
    </button>
  );
}

const ICONS = {
  close: "M6 6l12 12M18 6 6 18",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  journal: "M4 20v-8h5v8M9 20V5h6v15M15 20V9h5v11M3 20h18",
  menu: "M4 6h16M4 12h16M4 18h16",
  picture: "M4 5h16v14H4zM4 16l5-4 3 2 4-4 4 4M8.5 9h.01",
  practice: "M7 4l13 8-13 8z",
  review: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  search: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
};
export type IconName = keyof typeof ICONS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

export function IconButton(props: ButtonProps & { icon: IconName; label: string }) {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="button bare" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

interface SwitchProps {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export const Switch = ({ label, isOn, onChange }: SwitchProps) => (
  <label class="switch">
    <input
      type="checkbox"
      role="switch"
      checked={isOn}
      aria-checked={isOn}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
    {label}
  </label>
);

interface ChoiceProps<Value extends string> {
  label: string;
  /** What each value is called. */
  names: Record<Value, string>;
  value: string;
  onChange: (value: Value) => void;
}

const entries = <Value extends string>(names: Record<Value, string>) =>
  Object.entries(names) as [Value, string][];

/** A choice among a few values, all in view. */
export function Segments<Value extends string>(props: ChoiceProps<Value>) {
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={props.label}>
      {entries(props.names).map(([value, name]) => (
        <label key={value}>
          <input
            type="radio"
            name={group}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <span>{name}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string>(props: ChoiceProps<Value>) {
  return (
    <select
      class="button"
      aria-label={props.label}
      value={props.value}
      onChange={({ currentTarget }) => props.onChange(currentTarget.value as Value)}
    >
      {entries(props.names).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** What it holds is drawn only while it is open, so it may be large, or ask Python. */
export function Fold(props: { summary: ComponentChildren; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{props.summary}</summary>
      {isOpen && <div class="stack">{props.children}</div>}
    </details>
  );
}

export const Progress = ({ label, fraction }: { label: string; fraction?: number }) => (
  <progress aria-label={label} value={fraction} />
);

export const Refused = ({ text }: { text?: string }) =>
  text ? (
    <p class="refused" role="alert">
      {text}
    </p>
  ) : null;

/** Read out by a screen reader whenever it changes, and otherwise unseen. */
export const Announce = ({ children }: { children: ComponentChildren }) => (
  <p class="unseen" role="status">
    {children}
  </p>
);
