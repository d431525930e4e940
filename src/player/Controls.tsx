import { useComputed } from '@preact/signals';
import { Bomb, ChevronLeft, ChevronRight, Hammer, List, Pause, Play, RotateCcw, SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PanelButton } from './Bar.tsx';
import { nextMoment, playFrom } from './pace.ts';
import type { Session, SessionProps } from './session.ts';

const SPEEDS = [0.5, 1, 2, 4, 10];

/** Starts or stops Play. It moves at once, and from the end it starts over. */
export function togglePlay({ store, step, isPlaying, goTo }: Session): void {
  const shouldPlay = !isPlaying.value;
  if (shouldPlay) goTo((step.value + 1) % store.trace.value.steps.length);
  isPlaying.value = shouldPlay;
}

/** The buttons that move through the run. */
export function Controls({ session }: SessionProps): JSX.Element {
  const { store, step, isPlaying, goTo } = session;
  const { controls } = session.words.player;
  const [speed, setSpeed] = useState(1);
  // Reading the step itself would redraw every button at every step.
  const isAtStart = useComputed(() => step.value === 0).value;
  const isAtEnd = useComputed(() => step.value === store.trace.value.steps.length - 1).value;

  // The buttons are only marked as disabled, so that the focus stays on one at either end of the run.
  return (
    <div class="player-controls" data-playing={isPlaying.value}>
      <Progress session={session} speed={speed} />
      <button
        type="button"
        class="controls-reset"
        aria-label={controls.reset}
        title={controls.reset}
        onClick={() => goTo(0)}
      >
        <RotateCcw />
        <span class="button-label">{controls.reset}</span>
      </button>
      <button type="button" aria-label={controls.back} aria-disabled={isAtStart} onClick={() => goTo(step.value - 1)}>
        <ChevronLeft />
        <span class="button-label">{controls.back}</span>
      </button>
      <button type="button" class="primary" aria-disabled={isAtEnd} onClick={() => goTo(step.value + 1)}>
        {controls.step}
        <ChevronRight />
      </button>
      <button
        type="button"
        class="controls-moment"
        aria-label={controls.nextMoment}
        aria-disabled={isAtEnd}
        onClick={() => goTo(nextMoment(store.trace.value, step.value))}
      >
        <SkipForward />
        <span class="button-label">{controls.nextMoment}</span>
      </button>
      <button
        type="button"
        class="controls-play"
        aria-label={isPlaying.value ? controls.pause : controls.play}
        onClick={() => togglePlay(session)}
      >
        {isPlaying.value ? <Pause /> : <Play />}
        <span class="button-label">{isPlaying.value ? controls.pause : controls.play}</span>
      </button>
      <select
        aria-label={controls.speed}
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((factor) => (
          <option key={factor} value={factor}>
            {factor}×
          </option>
        ))}
      </select>
      <Count session={session} />
      <PanelButton session={session} opens="moments" label={controls.moments} Icon={List} />
      {session.shipped.manifest.faults.length > 0 && (
        <PanelButton session={session} opens="breakIt" label={controls.breakIt} Icon={Hammer} />
      )}
      {/* In a fault exercise, the search is the learner's job. */}
      {session.shipped.manifest.canSearch && !session.placement.exercise?.choices && (
        <PanelButton session={session} opens="search" label={controls.search} Icon={Bomb} />
      )}
    </div>
  );
}

/** The line that shows how far the run has come. During Play, it moves the run on. */
function Progress({ session: { store, step, isPlaying }, speed }: SessionProps & { speed: number }): JSX.Element {
  const trace = store.trace.value;
  const last = trace.steps.length - 1;
  useEffect(() => {
    if (step.value === last) isPlaying.value = false;
    if (!isPlaying.value) return;
    const { dwell, next } = playFrom(trace, step.value);
    const timer = setTimeout(() => isPlaying.value && store.goTo(next), dwell / speed);
    return () => clearTimeout(timer);
  }, [trace, step.value, isPlaying.value, speed]);
  return <i class="controls-progress" style={{ transform: `scaleX(${step.value / (last || 1)})` }} />;
}

function Count({ session: { store, step } }: SessionProps): JSX.Element {
  return <span class="controls-count">{`${step.value} / ${store.trace.value.steps.length - 1}`}</span>;
}
