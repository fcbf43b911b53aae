import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { addressLinkPreview } from '../deploy/link-preview.ts';

test('a deploy gives the link preview’s picture its full address', () => {
  const site = mkdtempSync(join(tmpdir(), 'site-'));
  onTestFinished(() => rmSync(site, { recursive: true }));
  copyFileSync(new URL('../../app/src/app.html', import.meta.url), join(site, 'index.html'));
  addressLinkPreview(site, 'https://example.test');
  expect(readFileSync(join(site, 'index.html'), 'utf8')).toContain(
    'content="https://example.test/preview.jpg"',
  );
});
