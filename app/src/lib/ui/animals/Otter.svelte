<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';

  const attributes: SVGAttributes<SVGSVGElement> = $props();
</script>

<svg viewBox="0 0 512 512" {...attributes}>
  <path
    fill="currentColor"
    fill-rule="evenodd"
    d="M256 62c-50 0-92 12-123 35-24-24-62-14-67 16-3 18 6 33 20 41-10 22-15 47-15 73 0 76 66 131 185 131s185-55 185-131c0-26-5-51-15-73 14-8 23-23 20-41-5-30-43-40-67-16-31-23-73-35-123-35zM170 152a21 23 0 1 0 .1 0zM342 152a21 23 0 1 0 .1 0zM256 188c-30 0-44 14-68 24-28 11-44 28-44 52 0 30 26 48 58 46 12 16 32 24 54 24s42-8 54-24c32 2 58-16 58-46 0-24-16-41-44-52-24-10-38-24-68-24zM256 206c26 0 44 8 44 22 0 13-20 27-37 32 2 22 22 34 48 32v12c-24 2-44-6-55-21-11 15-31 23-55 21v-12c26 2 46-10 48-32-17-5-37-19-37-32 0-14 18-22 44-22z"
  />
  <path
    fill="currentColor"
    d="M134 352c32 17 73 26 122 26s90-9 122-26l10 62c-44 22-80-14-132-14s-88 36-132 14z"
  />
  <path
    fill="none"
    stroke="currentColor"
    stroke-linecap="round"
    stroke-width="11"
    d="M190 250q-90-22-170 2M190 272q-90 0-154 46M322 250q90-22 170 2M322 272q90 0 154 46"
  />
  <path
    fill="none"
    stroke="currentColor"
    stroke-linecap="round"
    stroke-width="22"
    d="M44 440q40-16 70 6t71 2 71-14 71 14 71-2 70-6"
  />
</svg>
