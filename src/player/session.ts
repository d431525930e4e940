import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { SandboxWords } from '../i18n/player-words.ts';
import type { Result } from '../runner/job.ts';
import type { FaultOffer, Inputs } from '../sim/sandbox.ts';
import type { Address } from '../sim/trace.ts';
import type { Viewer } from '../views/inspector/access.ts';
import { fetchCaptions, fetchRunFile, type RunName, type ShippedRun } from './data.ts';
import type { Keeper } from './saving/keeper.tsx';
import { createStore, type Store, type Work } from './store.ts';

export const VIEWS = ['cluster', 'sequence', 'statechart'] as const;
export type View = (typeof VIEWS)[number];

/** What stands beside the picture. With none chosen, a wide sandbox shows the inspector and a narrow one nothing. */
export type Panel = 'inspector' | 'text' | 'settings' | 'faults' | 'breakIt' | 'search' | 'moments' | 'edit' | 'share';

/** What a lesson says of a sandbox, as it reaches the browser. */
export interface Placement extends RunName {
  name?: string;
  title: string;
  language: string;
  view: View;
  step: number;
  hero: boolean;
  /** Set if the sandbox is an exercise's. A fault exercise has `choices`. */
  exercise?: { id: string; goal: string; choices?: FaultOffer[] };
}

/** The pages of the sheet that an exercise lays over the picture. */
export type SheetPage = 'task' | 'results' | 'hints';

/** One sandbox on a page: the learner's work, and how it is being looked at. */
export interface Session {
  placement: Placement;
  shipped: ShippedRun;
  words: SandboxWords;
  store: Store;
  step: ReadonlySignal<number>;
  /** Whether the run on screen is the learner's, not the lesson's. */
  isChanged: ReadonlySignal<boolean>;
  view: Signal<View>;
  panel: Signal<Panel | undefined>;
  sheet: Signal<SheetPage | undefined>;
  viewer: Signal<Viewer>;
  /** The actor whose statechart stays on show. */
  pinned: Signal<Address | undefined>;
  /** The place that the editor shows. */
  reveal: Signal<{ path: string; line?: number }>;
  isPlaying: Signal<boolean>;
  isFilling: Signal<boolean>;
  /** A passing remark, gone at the next move. */
  notice: Signal<string | undefined>;
  /** Says that the work on screen is a restored draft, or from a link. */
  banner: Signal<JSX.Element | undefined>;
  /** The control in the text that brought the reader here. */
  origin: Signal<HTMLElement | undefined>;
  /** Starts to keep the learner's work, which first restores any draft. Await it before reading or changing edits. */
  keeper(): Promise<Keeper>;
  /** A move by the learner, which also stops Play. */
  goTo(step: number): void;
  run(inputs?: Inputs): Promise<void>;
  openInEditor(place: { path: string; line?: number }): void;
}

/** The props of each part of the shell. */
export interface SessionProps {
  session: Session;
}

export interface ShellProps extends SessionProps {
  /** Leaves out the picture and the inspector. A sandbox far down a page draws them as it comes near, and weighs less until then. */
  isFrameOnly?: boolean;
}

export function createSession(placement: Placement, shipped: ShippedRun, words: SandboxWords): Session {
  const store = createStore({ ...shipped, step: placement.step }, (work) => execute(session, work));
  let keeper: Promise<Keeper> | undefined;
  const choices = placement.exercise?.choices;
  const interrupt = (): void => {
    session.isPlaying.value = false;
    session.notice.value = undefined;
    session.sheet.value = undefined;
  };
  const session: Session = {
    placement,
    // A fault exercise offers only its own faults, and no settings.
    shipped: choices ? { ...shipped, manifest: { ...shipped.manifest, faults: choices, settings: {} } } : shipped,
    words,
    store,
    step: computed(() => store.work.value.step),
    isChanged: computed(() => store.trace.value !== shipped.trace),
    view: signal(placement.view),
    panel: signal(),
    sheet: signal(),
    viewer: signal('receiver'),
    pinned: signal(),
    reveal: signal({ path: shipped.manifest.opens }),
    isPlaying: signal(false),
    isFilling: signal(false),
    notice: signal(),
    banner: signal(),
    origin: signal(),
    keeper: () => {
      keeper ??= import('./saving/keeper.tsx').then(({ startKeeper }) => startKeeper(session));
      // The next call tries again.
      keeper.catch(() => {
        keeper = undefined;
      });
      return keeper;
    },
    goTo: (step) =>
      batch(() => {
        interrupt();
        store.goTo(step);
      }),
    run: (inputs) => {
      interrupt();
      return store.run(inputs);
    },
    openInEditor: (place) => {
      session.reveal.value = place;
      session.panel.value = 'edit';
    },
  };
  return session;
}

async function execute({ placement, keeper, words }: Session, { inputs, edits }: Work): Promise<Result> {
  const [{ runJob }, { entry, files }, captions] = await Promise.all([
    import('../runner/client.ts'),
    fetchRunFile(placement, 'sources'),
    fetchCaptions(placement),
    // A draft is saved before it runs.
    keeper(),
  ]);
  Object.assign(words.course.captions, captions);
  return runJob({ entry, files: { ...files, ...edits }, inputs });
}
