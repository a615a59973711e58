<script lang="ts" generics="Value">
/** One choice from a few, large enough for a hurried thumb. Nothing need be chosen yet. */
interface Props {
  label: string;
  options: [value: Value, name: string][];
  value: Value | undefined;
  columns?: number;
}

let { label, options, value = $bindable(), columns = 2 }: Props = $props();
const name = $props.id();
</script>

<fieldset>
  <legend>{label}</legend>
  <div style:--columns={columns}>
    {#each options as [option, title] (option)}
      <label class="choice">
        <input type="radio" {name} checked={option === value} onchange={() => (value = option)}>
        <bdi>{title}</bdi>
      </label>
    {/each}
  </div>
</fieldset>

<style>
legend {
  margin-bottom: 0.35rem;
  font-size: 1.0625rem;
  font-weight: 700;
}

div {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 0.35rem;
}

.choice {
  justify-content: center;
  min-height: 3rem;
  padding: 0.2rem;
  overflow-wrap: anywhere;
  font-size: 1.0625rem;
}

.choice:has(:checked) {
  background: var(--accent);
  color: var(--on-accent);
}

@media (height < 30em) and (width > 34em) {
  div {
    grid-template-columns: repeat(auto-fit, minmax(calc(14rem / var(--columns)), 1fr));
  }

  .choice {
    min-height: 2.75rem;
  }
}
</style>
