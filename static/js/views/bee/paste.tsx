// A form whose pastes need no second tap.
import type { ComponentProps, RefObject, TargetedInputEvent } from "preact";
import { Form } from "../ui/forms.tsx";

export type Box = RefObject<HTMLDivElement | null>;

export const fieldIn = (box: Box) => box.current?.querySelector("textarea");

/** As if the text had been pasted into the form's own field. */
export function submitIn(box: Box, text: string) {
  const field = fieldIn(box);
  if (!field) return;
  field.value = text;
  field.form?.requestSubmit();
}

type Props = ComponentProps<typeof Form> & { box?: Box; onEdit?: () => void };

export function PasteForm({ box, onEdit, ...form }: Props) {
  function onInput({ inputType, target }: TargetedInputEvent<HTMLDivElement>) {
    const field = target as HTMLTextAreaElement;
    onEdit?.();
    // One pasted word may be only the start of what the person means to enter.
    if (inputType === "insertFromPaste" && /\S\s+\S/.test(field.value)) field.form?.requestSubmit();
  }
  // So that a phone's keyboard stays up for the next word.
  function keepFocus(event: PointerEvent) {
    if (form.clears && (event.target as Element).closest("[type=submit]")) event.preventDefault();
  }
  return (
    <div ref={box} onInput={onInput} onPointerDown={keepFocus}>
      <Form lines={1} {...form} />
    </div>
  );
}
