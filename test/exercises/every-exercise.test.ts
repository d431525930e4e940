import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { exerciseIds, loadExercise } from '../../src/runner/exercises.ts';
import { type Attempts, tryOut } from './attempts.ts';

const pages = readdirSync('content', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.mdx') && !path.startsWith('zh-cn'))
  .map((path) => readFileSync(`content/${path}`, 'utf8'));

/** The source of each `<Exercise>` with this id, in the English pages. */
const usesOf = (id: string) =>
  pages.flatMap((page) => page.match(/<Exercise\s.*?<\/Exercise>/gs) ?? []).filter((use) => use.includes(`id="${id}"`));

/** The facts that the lessons' words for a rule ask for. The time and the trial come with every breach. */
const factsAsked = (id: string, rule: string) =>
  usesOf(id)
    .flatMap((use) => use.match(new RegExp(`<Rule\\s+name="${rule}".*?</Rule>`, 's')) ?? [])
    .flatMap((words) => Array.from(words.matchAll(/<Fact\s+name="(\w)(\w*)"/g), ([, a, b]) => a.toLowerCase() + b))
    .filter((name) => name !== 'at');

for (const id of exerciseIds()) {
  const path = `test/exercises/${id}.ts`;
  const attempts: Attempts = existsSync(path) ? (await import(`../../${path}`)).attempts : { right: {}, wrong: {} };

  describe(id, () => {
    const exercise = loadExercise(id);
    const { sheet } = exercise;
    const expectFacts = (breaches) => {
      for (const { rule, facts = {} } of breaches)
        expect(Object.keys(facts), `the facts of ${rule}`).toEqual(expect.arrayContaining(factsAsked(id, rule)));
    };

    it('is in a lesson', () => expect(usesOf(id)).not.toEqual([]));

    it(`has its attempts in ${path}, and they break every rule`, () => {
      const wrong = Object.values(attempts.wrong);
      expect(Object.keys(attempts.right).length, 'solutions written in another way').toBeGreaterThanOrEqual(1);
      expect(wrong.length, 'shortcuts').toBeGreaterThanOrEqual(3);
      const broken = [...(attempts.starter ?? []), ...wrong.map(({ breaks }) => breaks)];
      expect(broken).toEqual(expect.arrayContaining(sheet.rules));
    });

    it('fails the starter', () => {
      const { misfit, broken, breaches } = tryOut(exercise, { from: 'starter' });
      if (sheet.choices) return expect(misfit).toBe('none');
      expect(broken).not.toEqual([]);
      expect(broken).toEqual(attempts.starter);
      expectFacts(breaches);
    });

    const right = Object.entries({ 'the solution': { faults: sheet.solution.faults }, ...attempts.right });
    it.each(right)('passes %s', (_, attempt) => {
      const { misfit, breaches, leftOut } = tryOut(exercise, attempt);
      expect({ misfit, breaches, leftOut }).toEqual({ breaches: [], leftOut: [] });
    });

    it.each(Object.entries(attempts.wrong))('fails %s', (_, attempt) => {
      const { misfit, broken, breaches } = tryOut(exercise, attempt);
      expect(misfit).toBe(attempt.misfit);
      if (!misfit) expect(broken).toContain(attempt.breaks);
      expectFacts(breaches);
    });
  });
}
