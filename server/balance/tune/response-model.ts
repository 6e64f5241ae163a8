import { CholeskyDecomposition, Matrix } from "ml-matrix";
import type { Point } from "./axis.ts";

// The prior's standard deviations, in log-odds: of the level, of the slope across one whole range, and of the bends.
const LEVEL = 4;
const SLOPE = 10;
const BEND = 2.5;
/** The distance, in whole ranges, over which a bend fades. */
const BEND_LENGTH = 0.8;
const MOST_ITERATIONS = 50;
/** In log-odds. Newton's method overshoots on a logistic curve unless its steps are limited. */
const LONGEST_STEP = 2;
const CONVERGED = 0.01;
/**
 * The least information that one run counts for. Laplace's approximation gives none to runs that all ended one way, and
 * the search would go back to them for ever.
 */
const LEAST_INFORMATION = 0.02;

export interface Forecast {
  readonly logOdds: number;
  /** The standard deviation of `logOdds`. */
  readonly deviation: number;
}

interface Observation {
  readonly point: Point;
  wins: number;
  runs: number;
}

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** A plane plus smooth bends (Matérn 5/2). */
function covariance(one: Point, other: Point): number {
  let [product, squares] = [0, 0];
  one.forEach((place, axis) => {
    const otherPlace = other[axis] ?? 0;
    product += (place - 0.5) * (otherPlace - 0.5);
    squares += (place - otherPlace) ** 2;
  });
  const distance = Math.sqrt(5 * squares) / BEND_LENGTH;
  return LEVEL ** 2 + SLOPE ** 2 * product + BEND ** 2 * (1 + distance + distance ** 2 / 3) * Math.exp(-distance);
}

function dot(one: readonly number[], other: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < one.length; index++) total += (one[index] ?? 0) * (other[index] ?? 0);
  return total;
}

/**
 * One bot's chance of winning at any point, from every run that it has played. It is a logistic regression whose
 * log-odds are a Gaussian process, fitted by Laplace's approximation.
 */
export class ResponseModel {
  private readonly observations: Observation[] = [];
  /** The log-odds anywhere are the sum of its covariances with the observations, each times its weight. */
  private weights: number[] = [];
  /** The inverse of the observations' covariance, with their noise. Undefined until they are fitted. */
  private precision: number[][] | undefined;

  add(point: Point, wins: number, runs: number): void {
    const known = this.observations.find((each) => each.point.every((place, axis) => place === point[axis]));
    if (known) Object.assign(known, { wins: known.wins + wins, runs: known.runs + runs });
    else this.observations.push({ point, wins, runs });
    this.precision = undefined;
  }

  forecast(point: Point): Forecast {
    const precision = (this.precision ??= this.fit());
    const shared = this.observations.map((each) => covariance(point, each.point));
    const explained = dot(
      shared,
      precision.map((row) => dot(row, shared)),
    );
    const deviation = Math.sqrt(Math.max(0, covariance(point, point) - explained));
    return { logOdds: dot(shared, this.weights), deviation };
  }

  /** Iteratively reweighted least squares, starting from the last fit. Returns the precision. */
  private fit(): number[][] {
    const { observations } = this;
    const prior = observations.map((one) => observations.map((other) => covariance(one.point, other.point)));
    const withNoise = (noise: readonly number[]): CholeskyDecomposition =>
      new CholeskyDecomposition(Matrix.add(prior, Matrix.diag([...noise])));
    let noise: number[] = [];
    for (let iteration = 0, step = Infinity; iteration < MOST_ITERATIONS && step > CONVERGED; iteration++) {
      const working = observations.map(({ wins, runs }, index) => {
        const logOdds = dot(prior[index] ?? [], this.weights);
        const rate = logistic(logOdds);
        const information = runs * Math.max(LEAST_INFORMATION, rate * (1 - rate));
        return { value: logOdds + (wins - runs * rate) / information, noise: 1 / information };
      });
      noise = working.map((each) => each.noise);
      const solved = withNoise(noise).solve(Matrix.columnVector(working.map(({ value }) => value)));
      const change = solved.to1DArray().map((weight, index) => weight - (this.weights[index] ?? 0));
      step = Math.max(...prior.map((row) => Math.abs(dot(row, change))));
      const share = Math.min(1, LONGEST_STEP / step);
      this.weights = change.map((amount, index) => (this.weights[index] ?? 0) + share * amount);
    }
    return withNoise(noise).solve(Matrix.eye(observations.length)).to2DArray();
  }
}
