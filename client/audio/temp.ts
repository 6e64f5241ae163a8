export interface TempoMap {
  beatsPerBar: number;
  msAt(b: number): number;
  beatAt(ms: number): number;
  tickOf(b: number): number;
}
export const STEADY: TempoMap = {
  beatsPerBar: 4,
  msAt: (b) => b * 500,
  beatAt: (ms) => ms / 500,
  tickOf: (b) => b * 30,
};
