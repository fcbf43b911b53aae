<script lang="ts">
  import Close from '~icons/lucide/x';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { lessonsSwitch } from './lessons.ts';

  const { text }: { text: string } = $props();
</script>

<aside class="on-paper" aria-label={m.ss_lessons()}>
  <p>{text}</p>
  <Button variant="quiet" aria-label={m.ss_lessons_hide()} onclick={() => (lessonsSwitch.current = 'off')}>
    <Close aria-hidden="true" />
  </Button>
</aside>

<style>
  aside {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: var(--space-3);
    background: #f6df82;
    box-shadow: 0 3px 8px rgb(0 0 0 / 0.4);
    rotate: -0.6deg;
  }
  p {
    padding-block: var(--space-1);
    font-size: 0.8125rem;
    line-height: 1.35;
  }
</style>
