import { useEffect, useState } from "preact/hooks";

/** Whether the component has been on screen for this long. */
export function useHasLasted(ms: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasLasted(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return hasLasted;
}
