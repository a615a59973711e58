export type Fault = "unreachable" | "storage";

export const connection = $state<{ fault: Fault | null }>({ fault: null });
