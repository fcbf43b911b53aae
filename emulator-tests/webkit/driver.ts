// A real WebKit, driven by the few WebDriver calls that one game needs. Playwright can drive only its own build.
import { execa } from 'execa';
import getPort from 'get-port';
import { onTestFinished, vi } from 'vitest';
import { HOST } from '../../scripts/emulators/addresses.ts';

const PATIENCE = { timeout: 60_000, interval: 200 };

/** Elements are found by XPath, which can match their words. The browser closes when the test ends. */
export async function openWebKit() {
  const port = await getPort({ host: HOST });
  const driver = execa(
    'xvfb-run',
    ['--auto-servernum', 'WebKitWebDriver', `--host=${HOST}`, `--port=${port}`],
    { reject: false, stdio: 'ignore', killDescendants: true },
  );

  async function call(method, path, body) {
    const response = await fetch(`http://${HOST}:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  onTestFinished(() => void driver.kill());
  await vi.waitFor(() => call('GET', '/status'), PATIENCE);
  const { sessionId } = await call('POST', '/session', { capabilities: {} });
  onTestFinished(() => call('DELETE', `/session/${sessionId}`));

  const post = (path, body = {}) => call('POST', `/session/${sessionId}${path}`, body);
  const onElement = (xpath, action, body) =>
    vi
      .waitFor(async () => {
        const [id] = Object.values(await post('/element', { using: 'xpath', value: xpath }));
        await post(`/element/${id}/${action}`, body);
      }, PATIENCE)
      .catch(async (cause) => {
        throw new Error(`The page says: ${await run('return document.body.innerText')}`, { cause });
      });
  const run = (script, ...args) => post('/execute/sync', { script, args });

  return {
    run,
    goto: (url) => post('/url', { url }),
    back: () => post('/back'),
    reload: () => post('/refresh'),
    click: (xpath) => onElement(xpath, 'click'),
    type: (xpath, text) => onElement(xpath, 'value', { text }),
    textOf: (selector) => run('return document.querySelector(arguments[0])?.textContent ?? null', selector),
  };
}
