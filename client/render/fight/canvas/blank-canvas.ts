export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  // Kept in main memory, where its pixels outlive a lost GPU context and can be uploaded again.
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
    willReadFrequently: true,
  });
  if (!context) throw new Error("This browser has no 2D canvas");
  return context;
}
