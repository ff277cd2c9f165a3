// Hooks for what belongs to the whole page: its keys, its pastes, and what is docked at its foot.
import { useLayoutEffect, useRef } from "preact/hooks";

const FIELDS = "input:not([type=radio], [type=checkbox]), textarea";

/** `handle` gets the events that no field or sheet has a claim to. */
function usePageEvent<Type extends "keydown" | "paste">(
  type: Type,
  handle: (event: DocumentEventMap[Type]) => void,
) {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: DocumentEventMap[Type]) => {
      const isInField = event.target instanceof Element && event.target.closest(FIELDS);
      if (!(event.defaultPrevented || isInField || document.querySelector("dialog[open]")))
        latest.current(event);
    };
    document.addEventListener(type, listener);
    return () => document.removeEventListener(type, listener);
  }, []);
}

export const isTouch = () => matchMedia("(pointer: coarse)").matches;

const isShortcut = (event: KeyboardEvent) =>
  (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");

export const useKeys = (handle: (event: KeyboardEvent) => void) =>
  usePageEvent("keydown", (event) => isShortcut(event) || handle(event));

/** Keys that are pressed with Ctrl or Cmd. */
export const useShortcuts = (handle: (event: KeyboardEvent) => void) =>
  usePageEvent("keydown", (event) => isShortcut(event) && handle(event));

export const usePaste = (handle: (text: string) => void) =>
  usePageEvent("paste", (event) => {
    event.preventDefault();
    handle(event.clipboardData?.getData("text") ?? "");
  });

/** A ref. While its element is docked, the style sheet has its height, to keep things clear of it. */
export function useDockedHeight<Docked extends HTMLElement = HTMLDivElement>(variable: string) {
  const ref = useRef<Docked>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const element = ref.current as Docked;
    const measure = () => {
      const isDocked = getComputedStyle(element).position === "fixed";
      style.setProperty(variable, `${isDocked ? element.getBoundingClientRect().height : 0}px`);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => {
      observer.disconnect();
      style.removeProperty(variable);
    };
  }, []);
  return ref;
}
