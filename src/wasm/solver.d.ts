/** An array or a typed array. */
export type Numbers = ArrayLike<number>;
/** An edge count, or "triangle", "k-star", "k-path", "k-cycle" (k edges) or "k-clique" (k vertices). */
export type Subgraph = number | string;
/** The law of one edge's weight. */
export type Weights =
  | { kind: "simple" }
  | { kind: "bernoulli"; p: number }
  | { kind: "uniform" }
  | { kind: "beta"; a: number; b: number }
  /** Values from 0 to 1, in any order, repeats allowed. Masses are normalized, and equal if left out. */
  | { kind: "discrete"; values: Numbers; masses?: Numbers };
/** H₂ … H_k in any order, or none; H₁ is the edge. Graphs are simple by default. */
export type Model = { subgraphs: readonly Subgraph[]; weights?: Weights };
/** A mean edge weight u, and its dual variable θ = I′(u). */
export type State = { u: number; theta: number };
/** β₁ … β_k, with null for the one that varies. */
export type Line = readonly (number | null)[];
/** β₁ … β_k with two nulls: x, then y. */
export type Plane = readonly (number | null)[];
/** The low end, then the high end. */
export type Interval = readonly [number, number] | Numbers;

export type Maximum = State & {
  /** L(u), which is `energy + entropy`. */
  value: number;
  /** Σ βᵢ u^pᵢ. */
  energy: number;
  /** −I(u)/2. */
  entropy: number;
  /** Whether no maximum is higher by more than rounding error. */
  global: boolean;
  /** u^pᵢ, the edge first. */
  densities: number[];
  /** The second derivatives of `value` in β; huge or Infinity on a critical point. */
  susceptibility: number[][];
};
export type Maximizers = {
  /** The top value, or null where that is not proved to be the free energy. */
  freeEnergy: number | null;
  maxima: Maximum[];
};
/** It is stable if no other maximum is higher. */
export type CriticalPoint = State & { beta: number[]; stable: boolean };
export type TriplePoint = { beta: number[]; states: State[] };
export type Transition = { beta: number[]; low: State; high: State };
export type Spinodal = State & { beta: number[] };

export type CurveOptions = {
  beta: Plane;
  x: Interval;
  y: Interval;
  /** The fewest points on each curve; 200 by default. */
  points?: number;
};
export type Curve = { kind: "transition" | "spinodal"; x: Float64Array; y: Float64Array };

export type Region = {
  beta2: Interval;
  beta3: Interval;
  /** β₄ … β_k. */
  fixed?: Numbers;
};
export type CriticalCurveOptions = Region & {
  /** The fewest points on each piece; 200 by default. */
  points?: number;
};
export type CriticalCurve = {
  /** Triples (β₁, β₂, β₃), by rising β₃. */
  beta: Float64Array;
  u: Float64Array;
  stable: boolean;
};
export type SurfaceOptions = Region & {
  /** The fewest vertices. */
  vertices: number;
};
export type Surface = {
  /** A triple (β₁, β₂, β₃) for each vertex. */
  beta: Float64Array;
  uLow: Float64Array;
  uHigh: Float64Array;
  /** Three vertex indices for each triangle. */
  triangles: Uint32Array;
  /** Where the sheets end, as pairs of vertex indices. */
  borders: {
    kind: "critical" | "triple" | "beta1Limit" | "beta2Low" | "beta2High" | "beta3Low" | "beta3High";
    segments: Uint32Array;
  }[];
};

export type FieldOptions = {
  beta: Plane;
  /** Both ends are sampled. */
  x: Interval;
  y: Interval;
  width: number;
  height: number;
  /** "u" by default. "susceptibility" is the second derivative of "value" in β₁. */
  quantity?: "u" | "value" | "susceptibility";
};
