import type { PartyView } from "./types";

export interface Message {
  party?: PartyView;
  fault?: string;
}

const PULSE_MS = 3000;
// The server speaks every five seconds. A dead connection may never say that it has closed.
const SILENCE_MS = 12_000;

/** Hears a table until the connection is lost, or `signal` ends it. */
export function listen(
  code: string,
  hear: (message: Message) => void,
  signal: AbortSignal,
): Promise<void> {
  const origin = location.origin.replace(/^http/, "ws");
  const socket = new WebSocket(`${origin}/api/v1/parties/${code}/socket`);
  return new Promise((resolve) => {
    let pulsed = performance.now();
    let silence = setTimeout(end, SILENCE_MS);

    function end(): void {
      clearTimeout(silence);
      removeEventListener("offline", end);
      signal.removeEventListener("abort", end);
      socket.onmessage = socket.onclose = null;
      socket.close();
      resolve();
    }

    addEventListener("offline", end);
    signal.addEventListener("abort", end);
    socket.onclose = end;
    // The pulse answers a message, because a hidden tab's timers may run once a minute.
    socket.onmessage = ({ data }) => {
      clearTimeout(silence);
      silence = setTimeout(end, SILENCE_MS);
      if (performance.now() - pulsed > PULSE_MS && socket.readyState === WebSocket.OPEN) {
        pulsed = performance.now();
        socket.send("{}");
      }
      hear(JSON.parse(data));
    };
  });
}
