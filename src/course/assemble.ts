import type { OrderedPart } from './order.ts';

/** What a lesson's frontmatter says. */
interface LessonFields {
  title: string;
  description: string;
  question: string;
  objectives: string[];
  minutes: number;
}

/** A page of content/, lesson or not. */
export interface Page extends Partial<LessonFields> {
  slug: string;
}

export interface Lesson extends LessonFields {
  slug: string;
  part: OrderedPart['id'];
  /** From 1, through the whole course. */
  number: number;
  starred: boolean;
}

export interface Course {
  parts: { id: OrderedPart['id']; lessons: Lesson[] }[];
  lessons: Lesson[];
  /** Each way in which the order and the pages disagree. A lesson that has a mistake is left out. */
  mistakes: string[];
}

const FIELDS = ['title', 'description', 'question', 'objectives', 'minutes'] as const;
const ORDER_FILE = 'src/course/order.ts';

/** Joins the course's order to its pages. */
export function assembleCourse(order: OrderedPart[], pages: Page[]): Course {
  const lessons: Lesson[] = [];
  const mistakes: string[] = [];
  const listed = new Set<string>();
  for (const part of order) {
    for (const { slug, starred = false } of part.lessons) {
      const page = pages.find((each) => each.slug === slug);
      const missing = FIELDS.filter((field) => !page?.[field]);
      if (listed.has(slug)) mistakes.push(`${ORDER_FILE} lists "${slug}" twice.`);
      else if (!page) mistakes.push(`${ORDER_FILE} lists "${slug}", but content/${slug}.mdx does not exist.`);
      else if (missing.length > 0) mistakes.push(`The frontmatter of content/${slug}.mdx lacks ${missing.join(', ')}.`);
      else lessons.push({ ...(page as Required<Page>), part: part.id, number: lessons.length + 1, starred });
      listed.add(slug);
    }
  }
  for (const { slug, question } of pages) {
    const isLesson = question !== undefined || order.some(({ id }) => slug.startsWith(`${id}/`));
    if (isLesson && !listed.has(slug)) mistakes.push(`content/${slug}.mdx is a lesson: add it to ${ORDER_FILE}.`);
  }
  const parts = order.map(({ id }) => ({ id, lessons: lessons.filter(({ part }) => part === id) }));
  return { parts: parts.filter((part) => part.lessons.length > 0), lessons, mistakes };
}
