/** 160 bits in hexadecimal. A page that is served over plain HTTP has no `randomUUID`. */
export const randomToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(5)), (word) => word.toString(16).padStart(8, "0")).join("");
