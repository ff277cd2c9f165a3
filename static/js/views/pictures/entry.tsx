import { Button, Icon } from "../ui/controls.tsx";

export function watchPictures() {}

export const ScreenshotButton = ({ primary }: { primary?: boolean }) => (
  <Button primary={primary}>
    <Icon name="picture" /> Add a screenshot
  </Button>
);
