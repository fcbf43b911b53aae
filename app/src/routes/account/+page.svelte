<script lang="ts">
  import AccountPage from '#lib/account/AccountPage.svelte';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';

  // For the banner that leads a player who has just arrived to their running game.
  void lobby.start();
</script>

<AccountPage open={async () => (await import('#lib/firebase/account.ts')).openAccountLink()} />
