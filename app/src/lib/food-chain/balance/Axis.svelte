<!-- @component The heading of a column of bars that run from 0 to 100%. -->
<script lang="ts">
  const { label }: { label: string } = $props();
</script>

<th scope="col">
  <span class="visually-hidden">{label}</span>
  <div aria-hidden="true"><span>0</span><span>50</span><span>100</span></div>
</th>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    text-align: start;
  }
  div :last-child {
    text-align: end;
  }
</style>
