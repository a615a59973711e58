<script lang="ts">
import type { Rules } from "../rules/documents";
import { Shelf } from "../rules/shelf.svelte";
import { lastSetup, rulesFor } from "../setup";
import MatchOptions from "./MatchOptions.svelte";

/** The rules of a table for friends. */
let { rules = $bindable() }: { rules: Partial<Rules> } = $props();

const shelf = new Shelf();
let setup = $state(lastSetup());
shelf.load();

$effect(() => {
  if (shelf.all.length) rules = rulesFor(setup, shelf);
});
</script>

{#if shelf.all.length}
  <MatchOptions {shelf} bind:setup />
{/if}
