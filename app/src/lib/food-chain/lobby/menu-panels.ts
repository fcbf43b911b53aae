// What the menu opens. It is fetched after the first paint.
export { default as PracticeSheet } from './PracticeSheet.svelte';
export { default as FriendsSheet } from './FriendsSheet.svelte';
export { default as QueuePanel } from './QueuePanel.svelte';
export { default as OpenRooms } from './OpenRooms.svelte';
