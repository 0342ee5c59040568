// A sheet over the screen. The browser traps the focus in it, and closes it on Escape.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { IconButton } from "./icon.js";

interface Props {
  title: string;
  onClose: () => void;
  /** It stays in view while the rest scrolls. */
  footer?: ComponentChildren;
  isWide?: boolean;
  children?: ComponentChildren;
}

export function Dialog({ title, onClose, footer, isWide, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={isWide ? "wide" : undefined} aria-label={title} onClose={(event) => event.currentTarget.isConnected && onClose()}>
      <div class="bar">
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="sheet">{children}</div>
      {footer && <div class="foot">{footer}</div>}
    </dialog>
  );
}
