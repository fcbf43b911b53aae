import type { ContentFiles } from '@food-chain/rules-engine/project-ss';

// Bundled as bytes, not text, because a designer may have saved a sheet in CP949 or UTF-16.
const DATA_URLS = import.meta.glob<string>('../../../../rules-engine/content/project-ss/*.csv', {
  eager: true,
  query: '?url&inline',
  import: 'default',
});

function bytesOf(dataUrl: string): Uint8Array {
  return Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
}

export const SHEETS: ContentFiles = Object.fromEntries(
  Object.entries(DATA_URLS).map(([path, dataUrl]) => [
    path.slice(path.lastIndexOf('/') + 1),
    bytesOf(dataUrl),
  ]),
);
