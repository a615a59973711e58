import { api, patiently } from "../shared/api/client";
import type { Model } from "../shared/api/types";
import type { Routes } from "../table/session.svelte";
import type { Action, Moment, Table } from "./types";

export function openTable(body: Model<"OpenAmericanTable">): Promise<Table> {
  return patiently((signal) => api.POST("/api/v1/american/tables", { body, signal }));
}

export async function loadSummary(): Promise<Model<"AmericanSummary"> | null> {
  return patiently((signal) => api.GET("/api/v1/american/overview", { signal }));
}

export function routesOf(table: string, pinned: () => number[]): Routes<Moment, Action> {
  const params = () => ({ path: { table }, query: { pinned: pinned() } });
  const root = "/api/v1/american/tables/{table}";
  return {
    look: () => (signal) => api.GET(root, { params: params(), signal }),
    advance: () => (signal) => api.POST(`${root}/advance`, { params: params(), signal }),
    act: (body) => (signal) => api.POST(`${root}/actions`, { params: params(), body, signal }),
    dealNext: (after) => (signal) =>
      api.POST(`${root}/games`, { params: { path: { table } }, body: { after }, signal }),
  };
}
