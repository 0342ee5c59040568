// The frame of every screen: its title, the way back, and its actions.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Icon } from "./icon.js";

interface Props {
  title: string;
  /** A route. Only the first screen has none. */
  back?: string;
  actions?: ComponentChildren;
  isWide?: boolean;
  children?: ComponentChildren;
}

export function Screen({ title, back, actions, isWide, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = back ? `${title} · Ludo Replay` : title;
    // A screen reader hears that the screen has changed, and Tab begins at its top.
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title, back]);
  return (
    <div class={isWide ? "screen wide" : "screen"}>
      <header>
        {back ? (
          <a class="icon-button" href={`#${back}`} aria-label="Back">
            <Icon name="back" />
          </a>
        ) : (
          <img src="icon-192.png" alt="" />
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {actions}
      </header>
      <main>{children}</main>
    </div>
  );
}
