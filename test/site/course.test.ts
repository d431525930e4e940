import { expect, test } from 'vitest';
import { assembleCourse } from '../../src/course/assemble.ts';

const order = [
  { id: 'basics', lessons: [{ slug: 'basics/one' }] },
  { id: 'tokens', lessons: [{ slug: 'tokens/two', starred: true }] },
];
const lesson = (slug) => ({ slug, title: 'T', description: 'D', question: 'Q?', objectives: ['O'], minutes: 5 });
const [one, two] = [lesson('basics/one'), lesson('tokens/two')];

test('lessons are numbered in the order of the course, and other pages are left alone', () => {
  const course = assembleCourse(order, [two, { slug: 'index', title: 'Home' }, one]);
  expect(course.mistakes).toEqual([]);
  expect(course.lessons).toMatchObject([
    { slug: 'basics/one', number: 1, starred: false },
    { slug: 'tokens/two', number: 2, starred: true },
  ]);
});

test.each([
  ['a lesson with no file', order, [one], 'content/tokens/two.mdx does not exist'],
  ['a file that is not listed', order, [one, two, { slug: 'tokens/three' }], 'content/tokens/three.mdx is a lesson'],
  ['a lesson outside every part', order, [one, two, lesson('capstone')], 'content/capstone.mdx is a lesson'],
  ['missing frontmatter', order, [one, { ...two, minutes: undefined }], 'tokens/two.mdx lacks minutes'],
  ['a lesson listed twice', [...order, order[0]], [one, two], '"basics/one" twice'],
])('%s is a mistake', (_, parts, pages, message) => {
  expect(assembleCourse(parts, pages).mistakes).toEqual([expect.stringContaining(message)]);
});
