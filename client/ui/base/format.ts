/** Formats seconds as m:ss. */
export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Formats a number with at most three decimals and no trailing zeros. */
export const decimal = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 3 });
