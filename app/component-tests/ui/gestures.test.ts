import { beforeEach, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { doubleTap, render, screenshot } from '../kit/screen.ts';
import Shop from './Shop.svelte';

const button = (name) => page.getByRole('button', { name });
let acts;

beforeEach(async () => {
  acts = [];
  await render(Shop, { onact: (act) => acts.push(act) });
});

test('a double tap presses a button once, and a later tap presses it again', async () => {
  await doubleTap(button('Restock'));
  expect(acts).toEqual(['restock']);
  await button('Restock').click();
  expect(acts).toEqual(['restock', 'restock']);
});

test('a double tap does not press what its first tap opened', async () => {
  await doubleTap(button('Throw away'));
  await expect.element(page.getByRole('dialog', { name: 'Really?' })).toBeVisible();
  await screenshot('sheet');
  expect(acts).toEqual([]);
});

test('a repeatable button takes every tap', async () => {
  await doubleTap(button('Next'));
  expect(acts).toEqual(['next', 'next']);
});

test('each key press acts at once, and a held Enter acts once', async () => {
  button('Restock').element().focus();
  await userEvent.keyboard('{Enter}{Enter}{Enter>4/}');
  expect(acts).toEqual(['restock', 'restock', 'restock']);
});

test('a sheet holds the focus, closes on Escape and hands the focus back', async () => {
  button('Throw away').element().focus();
  await userEvent.keyboard('{Enter}');
  await expect.element(button('Close')).toHaveFocus();
  await userEvent.keyboard('{Tab}{Tab}');
  await expect.element(button('Close')).toHaveFocus();
  await userEvent.keyboard('{Escape}');
  await expect.element(page.getByRole('dialog')).not.toBeInTheDocument();
  await expect.element(button('Throw away')).toHaveFocus();
});

test('a tap outside closes a sheet', async () => {
  await button('Throw away').click();
  await userEvent.click(document.querySelector('[data-backdrop]'), { position: { x: 20, y: 20 } });
  await expect.element(page.getByRole('dialog')).not.toBeInTheDocument();
});

test('Back closes a sheet and stays on the page, each time', async () => {
  const address = location.href;
  for (let times = 0; times < 2; times++) {
    await button('Throw away').click();
    await expect.element(page.getByRole('dialog')).toBeVisible();
    history.back();
    await expect.element(page.getByRole('dialog')).not.toBeInTheDocument();
    expect(location.href).toBe(address);
  }
});
