/** The factor after so many gains at this rate. It multiplies, because `**` may differ between engines. */
export function compound(rate: number, times: number): number {
  let factor = 1;
  for (let count = 0; count < times; count++) factor *= 1 + rate;
  return factor;
}
