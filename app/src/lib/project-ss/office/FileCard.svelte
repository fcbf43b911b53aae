<script lang="ts">
  import type { FileView } from '@food-chain/rules-engine/project-ss';
  import Link from '~icons/lucide/corner-down-right';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import { FILE_TYPES, SENDERS, type FileType } from '../wording.ts';
  import Portrait from './Portrait.svelte';
  import Skyline from './Skyline.svelte';

  interface Props {
    file: FileView<FileType>;
    number: number;
    entropy: number;
    /** Pollution's family and grade, or who is behind a sabotage. */
    marking?: string;
  }

  const { file, number, entropy, marking }: Props = $props();
  const id = $props.id();
</script>

<article class={['paper', file.type]} aria-labelledby={id}>
  <header class="spread">
    <b>{FILE_TYPES[file.type]()}</b>
    {#if marking}
      <b class="marking">{marking}</b>
    {:else}
      <span aria-hidden="true">SS-<i></i>-{String(number).padStart(3, '0')}</span>
    {/if}
  </header>
  <figure>
    <Skyline {entropy} away={file.sender === 'sun'} />
    <Portrait sender={file.sender} />

    {#each file.follows as keyword (keyword)}
      <span class="follows"><Link aria-label={m.ss_follows()} />{localized(keyword)}</span>
    {/each}
    <figcaption>{SENDERS[file.sender]()}</figcaption>
  </figure>
  <h2 {id}>{localized(file.title)}</h2>
  <p>{localized(file.text)}</p>
</article>

<style>
  article {
    --band: #4a5a4c;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    padding: 0 var(--space-3) var(--space-3);
  }
  .crisis,
  .unfair {
    --band: #94470e;
    --sky-tint: #8f8f7c;
  }
  .operation {
    --band: #24507a;
    --sky-tint: #6688a8;
  }
  .project {
    --band: #1d1915;
    --sky-tint: #7d7499;
  }
  .news {
    --band: var(--seal);
    --paper: #e9e7df;
  }
  .pollution,
  .sabotage {
    --band: repeating-linear-gradient(120deg, #4b1d52 0 12px, #2c1030 0 24px);
    --sky-tint: #6d4a7c;
    --paper: #e6dbd6;
  }
  header {
    margin: 0 calc(-1 * var(--space-3)) 2px;
    padding: 3px var(--space-3);
    border-radius: 3px 3px 0 0;
    background: var(--band);
    color: #fff7ea;
    font-size: var(--text-xs);
    letter-spacing: 0.04em;
  }
  header i {
    display: inline-block;
    width: 2.5em;
    height: 0.8em;
    background: #000a;
  }
  .marking {
    color: #f3e37c;
    text-align: end;
  }
  figure {
    position: relative;
    flex: 1;
    min-height: 4.25rem;
    overflow: hidden;
    box-shadow: 0 0 0 1px #1d191566;
  }
  figcaption,
  .follows {
    position: absolute;
    left: 0;
    padding: 1px 6px;
    font-size: var(--text-xs);
    font-weight: 650;
  }
  figcaption {
    bottom: 0;
    background: var(--paper);
  }
  .follows {
    top: 0;
    display: flex;
    align-items: center;
    gap: 2px;
    background: var(--seal);
    color: #fff;
  }
  h2 {
    font-size: 1.125rem;
  }
  p {
    min-height: 4.5em;
    font-size: clamp(0.875rem, 2.05dvh, 1rem);
    line-height: 1.48;
  }
</style>
