<!-- @component Joins the game screen to a game on the server, and to the pages before and after it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import type { Seat } from '@food-chain/rules-engine/food-chain';
  import { REPORT_REASONS } from '@food-chain/rules-engine/lobby';
  import type { Seating } from '#lib/firebase/seat/take-seat.ts';
  import Offer from '#lib/account/Offer.svelte';
  import GameScreen from '#lib/food-chain/table/GameScreen.svelte';
  import { queueAgain, reportSeat } from '#lib/food-chain/lobby/actions.ts';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import PictureSheet from '#lib/food-chain/record/PictureSheet.svelte';
  import { playAgain } from '#lib/food-chain/record/play-again.ts';
  import Rewards from '#lib/food-chain/record/Rewards.svelte';
  import WaysOn from '#lib/food-chain/record/WaysOn.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import { blockSeat } from '#lib/safety/block-seat.ts';
  import ReportSheet from '#lib/safety/ReportSheet.svelte';
  import HostControls from '#lib/food-chain/room/HostControls.svelte';
  import NightScore from '#lib/food-chain/room/NightScore.svelte';
  import { carryDraft } from '#lib/food-chain/table/chat/kept-draft.svelte.ts';
  import Doorway from './Doorway.svelte';

  const { gameId }: { gameId: string } = $props();

  let seating = $state.raw<Seating | 'joining' | 'unloaded'>('joining');
  let reported = $state<{ seat: Seat; nickname: string } | null>(null);
  const link = $derived(typeof seating === 'object' ? seating : null);
  const origin = $derived(link?.doc.origin);
  const code = $derived(origin?.kind === 'room' ? origin.code : null);
  const home = $derived(code ? `/room/${code}` : '/');
  const member = $derived(lobby.player?.room?.code === code ? lobby.player.room.member : null);
  const isMember = $derived(member !== null);
  const found = watched((lobbyLink) => code && isMember && lobbyLink.room(code));
  const room = $derived(found.current?.gameId === gameId ? found.current : null);
  const isDone = $derived(link !== null && (link.view.phase.kind === 'over' || link.view.me.left));

  let isSharing = $state(false);
  const hasResults = $derived(Boolean(link?.view.results));
  const finished = watched((server) => hasResults && server.finishedGame(gameId));

  const loading = import('#lib/firebase/seat/take-seat.ts').catch(() => void (seating = 'unloaded'));
  $effect(() => {
    const { connection } = lobby;
    if (!connection) return;
    const stopping = loading.then((loaded) =>
      loaded?.takeSeat(connection, gameId, (next) => (seating = next)),
    );
    return () => void stopping.then((stop) => stop?.());
  });

  // A record that names a game with no seat in it would bring the player back here for ever.
  const isStranded = $derived(seating === 'no-seat' && lobby.player?.currentGame === gameId);
  $effect(() => {
    if (isStranded) void untrack(() => lobby.ask({ type: 'check-in' }));
  });

  async function goHome(): Promise<void> {
    // The lobby sends a player back to their table for as long as their record names it.
    await lobby.until(() => lobby.player?.currentGame !== gameId);
    if (page.params.id !== gameId) return;
    if (code) carryDraft(gameId, `room:${code}`);
    await goto(home, { replace: true });
  }

  async function goAgain(): Promise<void> {
    await Promise.all([goHome(), origin && playAgain(origin)]);
  }

  // Whoever opens a game that was already over has come to look at it, and stays. So does an open sheet.
  let hasPlayed = false;
  $effect(() => {
    if (isDone && hasPlayed && !reported && !isSharing) void untrack(goHome);
    hasPlayed ||= link !== null && !isDone;
  });
</script>

{#snippet hosting(isBrief: boolean, ondone?: () => void)}
  {#if code && link}<HostControls {code} {gameId} view={link.view} {isBrief} {ondone} />{/if}
{/snippet}

{#snippet score()}
  {#if room && member}<NightScore {room} me={member.id} game={link?.doc} isBrief />{/if}
{/snippet}

{#if typeof seating === 'string'}
  <Doorway {gameId} {seating} />
{:else if seating.view.me.left}
  <Doorway {gameId} seating="left" />
{:else}
  <GameScreen
    link={seating}
    {gameId}
    onleft={goHome}
    onblock={(seat, nickname) => blockSeat({ gameId, seat }, nickname)}
    hosting={room && room.host === member?.id ? hosting : undefined}
    {score}
    onreport={(seat, nickname) => (reported = { seat, nickname })}
    onrequeue={origin?.kind === 'room' ? undefined : queueAgain}
  >
    {#snippet afterwards(giveUpSeat)}
      {const leave = (then: () => void): void => (isDone ? then() : giveUpSeat(then))}
      <WaysOn
        {gameId}
        isRoom={code !== null}
        onpicture={() => (isSharing = true)}
        onlobby={() => leave(goHome)}
        onagain={() => leave(goAgain)}
      />
    {/snippet}
    {#snippet rewards()}
      {#if finished.current}<Rewards game={finished.current} />{/if}
    {/snippet}
    {#snippet footnote()}
      {#if finished.current?.won && lobby.player}<Offer record={lobby.player.record} />{/if}
    {/snippet}
  </GameScreen>
  {#if isSharing}<PictureSheet {gameId} onclose={() => (isSharing = false)} />{/if}
  {#if reported}
    {const { seat, nickname } = $derived(reported)}
    <ReportSheet
      name={nickname}
      hint={m.lobby_report_hint()}
      reasons={REPORT_REASONS.filter((reason) => reason !== 'name' || link?.names)}
      send={(complaint) => reportSeat({ gameId, seat, ...complaint })}
      onclose={() => (reported = null)}
    />
  {/if}
{/if}
