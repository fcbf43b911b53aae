<!-- @component The lobby's pages, chosen by the address, under what the layout gives every page. -->
<script>
  import { page } from '$app/state';
  import PlaceKeeper from '#lib/food-chain/lobby/PlaceKeeper.svelte';
  import Home from '../../src/routes/+page.svelte';
  import History from '../../src/routes/history/+page.svelte';
  import Leaderboard from '../../src/routes/leaderboard/+page.svelte';
  import Replay from '../../src/routes/replay/[id]/+page.svelte';
  import Room from '../../src/routes/room/[code]/+page.svelte';

  const PAGES = { '': Home, room: Room, history: History, leaderboard: Leaderboard, replay: Replay };
  const [, section, id] = $derived(page.url.pathname.split('/'));
  const Page = $derived(PAGES[section]);

  $effect.pre(() => {
    page.params = { code: section === 'room' ? decodeURIComponent(id) : undefined, id };
  });
</script>

<PlaceKeeper {section} isDoorway={['', 'room', 'game'].includes(section)} />
<Page />
