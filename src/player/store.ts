import { batch, type ReadonlySignal, signal } from '@preact/signals';
import type { Files, Result } from '../runner/job.ts';
import type { Problem } from '../sim/problem.ts';
import type { Inputs } from '../sim/sandbox.ts';
import type { Step, Trace } from '../sim/trace.ts';

/** All that a learner has done in a sandbox, as plain data. With the shipped files, it decides what is on screen. */
export interface Work {
  inputs: Inputs;
  /** The text of each file that differs from the shipped one. */
  edits: Files;
  step: number;
}

/** A learner's work, and the run that it last gave. */
export interface Store {
  work: ReadonlySignal<Work>;
  /** The last run that finished well. */
  trace: ReadonlySignal<Trace>;
  /** Why the last run did not. */
  problem: ReadonlySignal<Problem | undefined>;
  isRunning: ReadonlySignal<boolean>;
  /** The edits that the last run was made with. The learner may have typed on since. */
  lastRunEdits(): Files;
  goTo(step: number): void;
  /** Without `text`, the file is as shipped again. */
  edit(path: string, text: string | undefined): void;
  /**
   * Runs the edited files, and lands on the step where the new run parts from the old. `edits` stand in for the
   * learner's, for this run only.
   */
  run(inputs?: Inputs, edits?: Files): Promise<void>;
  /** Runs the edited files, unless the run on show is of those already. */
  catchUp(): void;
  /** Goes back to the lesson's own inputs and run. Edits stay, for the next run. */
  restore(): void;
  /**
   * Takes up other work, and shows the lesson's own run until that is run. If it is run as it is, `landing` picks the
   * step.
   */
  load(work: Omit<Work, 'step'>, landing?: (trace: Trace) => number): void;
}

/** `execute` makes a run from a learner's work. */
export function createStore(
  original: { inputs: Inputs; trace: Trace; step: number },
  execute: (work: Work) => Promise<Result>,
): Store {
  const work = signal<Work>({ inputs: original.inputs, edits: {}, step: original.step });
  const trace = signal(original.trace);
  const problem = signal<Problem | undefined>(undefined);
  const isRunning = signal(false);
  let latestRun = 0;
  let lastRunEdits: Files = {};
  let loaded: (Omit<Work, 'step'> & { landing?: (trace: Trace) => number }) | undefined;

  const update = (change: Partial<Work>): void => {
    work.value = { ...work.value, ...change };
  };
  const goTo = (step: number): void => update({ step: Math.max(0, Math.min(step, trace.value.steps.length - 1)) });
  const settle = (result: Result, step: number): void =>
    batch(() => {
      isRunning.value = false;
      problem.value = 'problem' in result ? result.problem : undefined;
      if ('trace' in result) trace.value = result.trace;
      goTo(step);
    });

  const store: Store = {
    work,
    trace,
    problem,
    isRunning,
    lastRunEdits: () => lastRunEdits,
    goTo,
    edit(path, text): void {
      const { [path]: _earlier, ...others } = work.value.edits;
      update({ edits: text === undefined ? others : { ...others, [path]: text } });
    },
    async run(inputs = work.value.inputs, edits = work.value.edits): Promise<void> {
      const thisRun = ++latestRun;
      lastRunEdits = edits;
      update({ inputs });
      isRunning.value = true;
      const result = await execute({ ...work.value, edits }).catch(
        (error): Result => ({ problem: { code: 'runnerUnavailable', values: {}, detail: String(error) } }),
      );
      if (thisRun !== latestRun) return;
      if (!('trace' in result)) return settle(result, work.value.step);
      const landing = loaded?.inputs === inputs && loaded.edits === work.value.edits ? loaded.landing : undefined;
      loaded = undefined;
      settle(result, landing?.(result.trace) ?? partingStep(trace.value, result.trace) ?? work.value.step);
    },
    catchUp(): void {
      if (JSON.stringify(work.value.edits) !== JSON.stringify(lastRunEdits)) store.run();
    },
    restore(): void {
      latestRun++;
      lastRunEdits = {};
      update({ inputs: original.inputs });
      settle({ trace: original.trace }, original.step);
    },
    load({ inputs, edits }, landing): void {
      latestRun++;
      lastRunEdits = {};
      loaded = { inputs, edits, landing };
      const step = trace.value === original.trace ? work.value.step : original.step;
      update({ inputs, edits });
      settle({ trace: original.trace }, step);
    },
  };
  return store;
}

/** The first step at which something else happens, or failing that, at which a message says something else. */
function partingStep(before: Trace, after: Trace): number | undefined {
  const course = ({ at, kind, actor, event, states, tone }: Step): unknown => [
    at,
    kind,
    actor,
    event.type,
    states,
    tone,
  ];
  for (const gist of [course, ({ event }: Step): unknown => event]) {
    const index = after.steps.findIndex((step, place) => {
      const old = before.steps[place];
      return !old || JSON.stringify(gist(old)) !== JSON.stringify(gist(step));
    });
    if (index >= 0) return index;
  }
  return undefined;
}
