<!-- @component Whatever the lobby has to ask or tell the player, one thing at a time, on any page. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Notice } from '@food-chain/rules-engine/lobby';
  import { goto } from '$app/navigation';
  import { m } from '#lib/paraglide/messages.js';
  import { describeSanction, ownSanction } from '#lib/safety/sanction.svelte.ts';
  import { cue } from '#lib/ui/cues.ts';
  import { act } from './actions.ts';
  import { leaving } from './leaving.svelte.ts';
  import { lobby } from './lobby.svelte.ts';
  import { describeNotice } from './notices.ts';
  import Question from './Question.svelte';
  import { readNotices } from './remembered.ts';

  const room = $derived(lobby.player?.room);
  // A claim to the player's own seat comes before one to another's.
  const ownClaim = $derived(room?.toJudge.find(({ name }) => name === room.member?.name));
  const claim = $derived(ownClaim ?? room?.toJudge[0]);
  const isAskedIfReady = $derived(room?.askedIfReady === true);
  const notice = $derived(lobby.player?.notice);
  const sanction = $derived(ownSanction());

  const waitsForAnswer = $derived(Boolean(claim ?? room?.calledBy) || isAskedIfReady);
  $effect(() => {
    if (waitsForAnswer) untrack(() => cue('chime'));
  });

  function markRead({ at }: Notice): true {
    readNotices.set(String(at), true);
    return true;
  }

  async function takeBack(moved: Notice): Promise<boolean> {
    const { code, name } = moved;
    if (!code || !name || !(await act({ type: 'claim-seat', code, name }))) return false;
    if (!lobby.player?.currentGame) await goto(`/room/${code}`);
    return markRead(moved);
  }
</script>

{#if leaving.question}
  {const { code, answer } = $derived(leaving.question)}
  {const choice = (leaves: boolean) => (): true => (answer(leaves), true)}
  <Question
    title={m.lobby_leaving_title({ code })}
    text={m.lobby_leaving_question()}
    answers={[
      { label: m.lobby_leaving_stay(), choose: choice(false) },
      { label: m.lobby_leave_this_room(), choose: choice(true) },
    ]}
    onclose={choice(false)}
  />
{:else if room && claim}
  {const judge = (approve: boolean) => (): Promise<boolean> =>
    act({ type: 'judge-claim', code: room.code, claim: claim.id, approve })}
  {#key claim.id}
    {#if ownClaim}
      <Question
        title={m.lobby_own_claim_title()}
        text={m.lobby_own_claim_question()}
        answers={[
          { label: m.lobby_own_claim_approve(), choose: judge(true) },
          { label: m.lobby_own_claim_decline(), choose: judge(false) },
        ]}
      />
    {:else}
      <Question
        title={m.lobby_claim_title()}
        text={m.lobby_claim_question({ name: claim.name })}
        answers={[
          { label: m.lobby_claim_decline(), choose: judge(false) },
          { label: m.lobby_claim_approve(), choose: judge(true) },
        ]}
      />
    {/if}
  {/key}
{:else if room?.calledBy}
  <Question
    title={m.lobby_called_title()}
    text={m.lobby_called_question({ name: room.calledBy })}
    answers={[{ label: m.lobby_called_stay(), choose: () => act({ type: 'stay-host', code: room.code }) }]}
  />
{:else if sanction && !readNotices.has(sanction.id)}
  {const choose = (): true => (readNotices.set(sanction.id, true), true)}
  {#key sanction.id}
    <Question
      {...describeSanction(sanction)}
      answers={[{ label: m.lobby_notice_ok(), choose }]}
      onclose={choose}
    />
  {/key}
{:else if room && isAskedIfReady && !lobby.player?.currentGame}
  {const answer = (ready: boolean) => (): Promise<boolean> =>
    act({ type: 'answer-ready', code: room.code, ready })}
  <Question
    title={m.night_ready_question()}
    text={m.night_ready_asked({ code: room.code })}
    answers={[
      { label: m.night_not_ready(), choose: answer(false) },
      { label: m.night_ready(), choose: answer(true) },
    ]}
  />
{:else if notice && !readNotices.has(String(notice.at))}
  {const understood = { label: m.lobby_notice_ok(), choose: () => markRead(notice) }}
  {#key notice.at}
    <Question
      {...describeNotice(notice)}
      answers={notice.kind === 'seat-moved'
        ? [understood, { label: m.lobby_notice_take_back(), choose: () => takeBack(notice) }]
        : [understood]}
      onclose={understood.choose}
    />
  {/key}
{/if}
