// The button that opens the device's own picker of pictures.

import { useRef } from "preact/hooks";
import { ask } from "../../solver/client.js";
import { shownGame } from "../../state/live.js";
import { Button, Icon } from "../ui/controls.tsx";
import { withFiles } from "../ui/files.ts";

export interface PickerLook {
  primary?: boolean;
  label?: string;
}

export const loadReader = () => ask("pictures.reading.start", { kind: shownGame() });

export function Picker(props: PickerLook & { onFiles: (files: File[]) => void }) {
  const { primary, label = "Add a screenshot", onFiles } = props;
  const input = useRef<HTMLInputElement>(null);

  function onClick() {
    input.current?.click();
    // While the person chooses. If this fails, the reading tries again and says why.
    loadReader().catch(() => {});
  }

  return (
    <>
      <Button primary={primary} onClick={onClick}>
        <Icon name="picture" /> {label}
      </Button>
      <input
        ref={input}
        type="file"
        accept="image/*"
        multiple
        hidden
        onChange={withFiles(onFiles)}
      />
    </>
  );
}
