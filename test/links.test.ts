import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const NOT_OURS = ['.git', 'node_modules', 'dist', 'data'];

function pagesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (NOT_OURS.includes(path)) return [];
    return entry.isDirectory() ? pagesIn(path) : path.endsWith('.md') ? [path] : [];
  });
}

const outsideFences = (page: string) => readFileSync(page, 'utf8').replace(/^ *(`{3,}).*?^ *\1/gms, '');

/** The anchors that GitHub gives a page's headings. A repeated one gets a number. */
function anchorsOf(page: string): string[] {
  const names = [...outsideFences(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier ? `${name}-${earlier}` : name;
  });
}

function relativeLinksOn(page: string): string[] {
  const prose = outsideFences(page).replace(/`[^`]*`/g, '');
  return [...prose.matchAll(/(?:\]\(|(?:src|href)=")([^\s)"]+)/g)]
    .map(([, link]) => decodeURI(link))
    .filter((link) => !URL.canParse(link));
}

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? posix.join(posix.dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test('every relative link and anchor in the Markdown resolves', () => {
  const links = pagesIn('.').flatMap((page) => relativeLinksOn(page).map((link) => ({ page, link })));
  expect(links).toContainEqual({ page: 'README.md', link: 'docs/hosting.md#first-run-checklist' });
  expect(links.filter(({ page, link }) => !resolves(page, link))).toEqual([]);
});
