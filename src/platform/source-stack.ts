import { existsSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceOrigin } from 'node:module';

// Node's own support for source maps reads them all at the start and keeps them, at a cost in time and memory. Here a
// map is read when a stack first needs it, and only the places found are kept.

const PLACE_IN_BUNDLE = /(file:\/\/\S+\.js):(\d+):(\d+)/g;

const sourcePlaces = new Map<string, string>();

function readMap(bundle: string): SourceMap | undefined {
  const path = new URL(`${bundle}.map`);
  return existsSync(path) ? new SourceMap(JSON.parse(readFileSync(path, 'utf8'))) : undefined;
}

/** A stack whose places in dist/ are replaced by the source's files and lines. */
export function withSourcePlaces(stack: string): string {
  const maps = new Map<string, SourceMap | undefined>();
  return stack.replace(PLACE_IN_BUNDLE, (place, bundle: string, line: string, column: string) => {
    if (!sourcePlaces.has(place)) {
      if (!maps.has(bundle)) maps.set(bundle, readMap(bundle));
      const origin: Partial<SourceOrigin> = maps.get(bundle)?.findOrigin(Number(line), Number(column)) ?? {};
      const found = origin.fileName && `${origin.fileName}:${origin.lineNumber}:${origin.columnNumber}`;
      sourcePlaces.set(place, found ? found.replace(/^(\.\.\/)+/, '') : place);
    }
    return sourcePlaces.get(place) ?? place;
  });
}
