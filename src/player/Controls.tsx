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
  const trace = store.trace.value;
  const last = trace.steps.length - 1;
  const isAtEnd = step.value === last;

  useEffect(() => {
    if (isAtEnd) isPlaying.value = false;
    if (!isPlaying.value) return;
    const { dwell, next } = playFrom(trace, step.value);
    const timer = setTimeout(() => isPlaying.value && store.goTo(next), dwell / speed);
    return () => clearTimeout(timer);
  }, [trace, step.value, isPlaying.value, speed]);

  // The buttons are only marked as disabled, so that the focus stays on one at either end of the run.
  return (
    <div class="player-controls" data-playing={isPlaying.value}>
      <i class="controls-progress" style={{ transform: `scaleX(${step.value / (last || 1)})` }} />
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
      <button
        type="button"
        aria-label={controls.back}
        aria-disabled={step.value === 0}
        onClick={() => goTo(step.value - 1)}
      >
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
        onClick={() => goTo(nextMoment(trace, step.value))}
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
      <span class="controls-count">
        {step.value} / {last}
      </span>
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
