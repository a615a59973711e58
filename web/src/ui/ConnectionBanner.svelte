<script lang="ts">
import { connection } from "../api/connection.svelte";
import { t } from "../messages";
import Icon from "./Icon.svelte";
</script>

<div role="alert">
  {#if connection.fault}
    <!-- Only a popover can lie over a dialog that is waiting for the server. -->
    <p popover="manual" {@attach (it) => it.showPopover?.()}>
      <Icon name="warning" />{t(`connection.${connection.fault}`)}
    </p>
  {/if}
</div>

<style>
p {
  position: fixed;
  inset: max(4px, env(safe-area-inset-top)) 52px auto;
  z-index: 10;
  display: flex;
  align-items: center;
  gap: 0.5rem;
  width: fit-content;
  min-height: 44px;
  margin: 0 auto;
  padding: 0.2rem 0.75rem;
  border: 0;
  border-radius: 0.75rem;
  background: #ffd98a;
  color: #2b1d00;
  font-size: clamp(0.75rem, 3vw, 0.9375rem);
  font-weight: 600;
  line-height: 1.15;
  pointer-events: none;
}
</style>
