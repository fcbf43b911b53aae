<!--
@component Makes one gesture one act, on every page. After a control is tapped, an unseen shield covers that spot
for a moment, so the second tap of a double tap presses neither it nor whatever has taken its place. A held Enter
presses once. Taps elsewhere and separate key presses never wait.

A control that is harmless to tap in a quick series, or any element around it, opts out with `data-repeatable`.
-->
<script lang="ts">
  const DOUBLE_TAP_MS = 600;
  const CONTROLS = 'button, a[href], summary, [role="button"]';

  let shield: HTMLElement;
  /** A press that began on the shield may end after the shield has gone. */
  let beganOnShield = false;

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onPress(event: PointerEvent): void {
    beganOnShield = event.target === shield;
    if (beganOnShield) event.stopImmediatePropagation();
  }

  function onClick(event: MouseEvent): void {
    const { target, detail, clientX, clientY } = event;
    const isByKeyboard = detail === 0;
    if (isByKeyboard || !(target instanceof Element)) return;
    if (beganOnShield) return swallow(event);
    const isControl = target.closest(CONTROLS) !== null || target.matches('[data-backdrop]');
    if (!isControl || target.closest('[data-repeatable]')) return;
    shield.style.translate = `${clientX}px ${clientY}px`;
    shield.animate({ visibility: ['visible', 'visible'] }, DOUBLE_TAP_MS);
    lift();
  }

  function onKey(event: KeyboardEvent): void {
    const isOnControl = event.target instanceof Element && event.target.matches(CONTROLS);
    if (event.repeat && event.key === 'Enter' && isOnControl) swallow(event);
  }

  // Showing the popover again puts it above a sheet that has opened since.
  function lift(): void {
    shield.hidePopover?.();
    shield.showPopover?.();
  }
</script>

<svelte:window
  onpointerdowncapture={onPress}
  onmousedowncapture={(event) => event.target === shield && swallow(event)}
  onclickcapture={onClick}
  onkeydowncapture={onKey}
  ontogglecapture={(event) => event.target !== shield && lift()}
/>

<div bind:this={shield} popover="manual" aria-hidden="true"></div>

<style>
  div {
    position: fixed;
    inset: -32px auto auto -32px;
    z-index: 200;
    width: 64px;
    height: 64px;
    margin: 0;
    border: 0;
    border-radius: 50%;
    opacity: 0;
    visibility: hidden;
    cursor: pointer;
    pointer-events: auto;
    touch-action: manipulation;
  }
</style>
