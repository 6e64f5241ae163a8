/** 160 bits in hexadecimal. Not `randomUUID`, which a page served over plain HTTP lacks. */
export const randomToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(5)), (word) => word.toString(16).padStart(8, "0")).join("");
