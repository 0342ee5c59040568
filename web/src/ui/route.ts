// The screen is named in the address's fragment, so any folder of any host will do.

import { useEffect, useState } from "preact/hooks";

const current = (): string => location.hash.slice(1);

export function useRoute(): string {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = (): void => setRoute(current());
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

export function go(route: string): void {
  location.hash = route;
}

/** Back will skip the screen that is left. */
export function goInstead(route: string): void {
  location.replace(`#${route}`);
}
