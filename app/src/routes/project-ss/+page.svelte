<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import ProjectSs from '#lib/project-ss/ProjectSs.svelte';
</script>

<svelte:head><title>{m.ss_title()}</title></svelte:head>

<ProjectSs />
