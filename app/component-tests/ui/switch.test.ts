import { expect, onTestFinished, test } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import Switch from '#lib/ui/Switch.svelte';
import { render } from '../kit/screen.ts';

const control = page.getByRole('switch', { name: 'Bots' });

test('a switch asks for a change, and shows only what its owner then says', async () => {
  const asked = [];
  const props = { label: 'Bots', hint: '', checked: false, onchange: (on) => asked.push(on) };
  const { rerender } = await render(Switch, props);
  await control.click();
  await expect.element(control).not.toBeChecked();
  await rerender({ checked: true });
  await expect.element(control).toBeChecked();
  await userEvent.keyboard(' ');
  expect(asked).toEqual([true, false]);
});

test.each([false, true])(
  'in forced colours, the knob stands out from its track (on: %s)',
  async (checked) => {
    await commands.emulateMedia({ forcedColors: 'active' });
    onTestFinished(() => commands.emulateMedia({ forcedColors: 'none' }));
    await render(Switch, { label: 'Bots', hint: '', checked, onchange: () => undefined });
    const track = control.element().querySelector('span');
    const knob = getComputedStyle(track, '::before');
    const rgb = ({ backgroundColor }) => backgroundColor.match(/\d+/g).slice(0, 3);
    expect(rgb(knob)).not.toEqual(rgb(getComputedStyle(track)));
    expect(knob.translate === 'none').toBe(!checked);
  },
);
