export type Fault = "unreachable" | "storage" | "busy" | "socket";

export const connection = $state<{ fault: Fault | null }>({ fault: null });
