/** One measurement, and the most that it may be. */
export interface Figure {
  what: string;
  value: number;
  target: number;
  unit: 'kB' | 'MB' | 'ms' | '×' | 'CLS' | '';
}

export function median(values: number[]) {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];
}

/** The two lessons that are timed: the job that dies, and the strategy with the most traffic. */
export const TIMED = ['tokens/day-seven', 'strategies/am-tokens'];
