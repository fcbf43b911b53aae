import { afterEach, describe, expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
import { language } from '#lib/ui/language.svelte.ts';
import { doubleTap, expectAccessible, resize, screenshot } from '../kit/screen.ts';
import { button, dialog, input, log, press, sitAs, token, type } from '../kit/table.ts';
import { CODE, forgetServer, MemoryLobby, visit } from '../lobby/kit.ts';

afterEach(forgetServer);

const veils = () => page.getByRole('button', { name: /tap to show|눌러서 보기/ });
const silence = (until) => ({ sanctions: [{ id: 'one', kind: 'silence', reason: '<b>spam</b>', until }] });

describe('at a table', () => {
  test('an abusive line is veiled in the log and its bubble, until a tap or the setting shows it', async () => {
    language.current = 'ko';
    const link = await sitAs('deer', { onblock: () => undefined });
    link.say('otter', '악어새 끼워줘');
    link.say('lion', '병신아');
    link.say('rat', '시발 뭐야');
    await expect.element(log).toMatchTextContent('악어새 끼워줘');
    expect(veils().elements()).toHaveLength(2);
    expect(document.body.innerHTML).not.toMatch(/병신|시발/);
    await expectAccessible();
    await screenshot('veil-table');

    await press(veils().first());
    await expect.element(log).toMatchTextContent('병신아');
    expect(veils().elements()).toHaveLength(1);
    await press(
      button('table_menu'),
      button('safety_title'),
      page.getByRole('switch', { name: '욕설 가리기' }),
    );
    await expect.poll(() => document.body.textContent).toContain('시발 뭐야');
  });

  test('blocking a seat also mutes it', async () => {
    const blocked = [];
    const link = await sitAs('deer', { onblock: (seat) => blocked.push(seat), onreport: () => undefined });
    link.say('lion', 'buy gold');
    await press(token(link.seat('lion')));
    await screenshot('block-seat');
    await press(button('safety_block'));
    await expect.element(log).not.toMatchTextContent('buy gold');
    expect(blocked).toEqual([link.seat('lion')]);
  });

  test('a silenced player is told why, keeps what they typed, and talks again when it runs out', async () => {
    const server = new MemoryLobby();
    lobby.link = server;
    const link = await sitAs('deer', { gameId: 'game' });
    server.change(silence(Date.now() + 60_000));
    await expect.element(page.getByText('Reason: <b>spam</b>', { exact: false })).toBeVisible();
    await type('hello');
    await expect.element(input).toHaveValue('hello');
    expect(link.messages).toEqual([]);
    await screenshot('silenced-table');

    server.aheadMs = 60_000;
    await expect.element(page.getByText('Reason:', { exact: false })).not.toBeInTheDocument();
    await type('hello');
    await expect.element(log).toMatchTextContent('hello');
  });
});

describe('in a room', () => {
  /** Ana is member 1. */
  function roomWithAna() {
    const server = new MemoryLobby().gather(['Ana', 'Me', 'Bo']);
    const calls = [];
    server.call = async ({ name }, sent) => {
      calls.push({ name, ...sent });
      if (name.endsWith('block-player')) server.change({ blockCount: name === 'block-player' ? 1 : 0 });
      const answers = {
        'find-blocked': { blocked: [{ member: 1, id: 'b' }], nextMember: 4 },
        'list-blocks': [{ id: 'b', name: 'Ana', at: 0 }],
      };
      return { ok: true, value: answers[name] ?? null };
    };
    return { server, calls };
  }

  test('a block hides a member’s lines through a reload, until it is lifted', async () => {
    const { server, calls } = roomWithAna();
    await visit(server, `/room/${CODE}`);
    server.say('Ana', 'buy gold');
    server.say('Bo', 'fuck off');
    await expect.element(veils()).toBeVisible();
    await expectAccessible();
    expect(calls).toEqual([]);
    await press(log.getByRole('button', { name: 'Ana' }), button('safety_block'));
    await expect.element(log).not.toMatchTextContent('buy gold');

    await visit(server, `/room/${CODE}`);
    await expect.element(veils()).toBeVisible();
    await expect.element(log).not.toMatchTextContent('buy gold');
    await screenshot('room-phone');
    await resize('desktop');
    await screenshot('room-desktop');
    await resize('phone');
    await press(button('safety_title'));
    await expect.element(button('safety_unblock')).toBeVisible();
    await screenshot('safety-settings');
    await press(button('safety_unblock'));
    await expect.poll(() => document.body.textContent).toContain('buy gold');
  });

  test('a member is reported once, even if they leave meanwhile', async () => {
    const { server, calls } = roomWithAna();
    await visit(server, `/room/${CODE}`);
    await press(page.getByRole('button', { name: /^Ana/ }), button('table_report'));
    server.as('Ana', { type: 'leave-room' });
    await dialog.getByText('Offensive name').click();
    await screenshot('report-member');
    await doubleTap(button('lobby_report_send'));
    await expect.element(dialog).not.toBeInTheDocument();
    expect(calls).toEqual([{ name: 'report-member', code: CODE, member: 1, reason: 'name', note: '' }]);
  });

  test('a silence is announced once, and shuts the box', async () => {
    const { server } = roomWithAna();
    await visit(server, `/room/${CODE}`);
    server.change(silence(null));
    await expect.element(dialog).toMatchTextContent('You can no longer chat or whisper. Reason: <b>spam</b>');
    await button('lobby_notice_ok').click();
    await visit(server, `/room/${CODE}`);
    await expect.element(page.getByRole('textbox', { name: 'Message the room' })).toBeDisabled();
    await expect.element(dialog).not.toBeInTheDocument();
  });
});
