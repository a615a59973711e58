import { api, patiently } from "../shared/api/client";
import type { Model } from "../shared/api/types";
import type { Routes } from "../table/session.svelte";
import type { Action, Moment, Table } from "./types";

export function openTable(body: Model<"OpenHongKongTable">): Promise<Table> {
  return patiently((signal) => api.POST("/api/v1/hongkong/tables", { body, signal }));
}

export async function loadSummary(): Promise<Model<"HongKongSummary"> | null> {
  return patiently((signal) => api.GET("/api/v1/hongkong/overview", { signal }));
}

export function routesOf(table: string): Routes<Moment, Action> {
  const params = { path: { table } };
  const root = "/api/v1/hongkong/tables/{table}";
  return {
    look: () => (signal) => api.GET(root, { params, signal }),
    advance: () => (signal) => api.POST(`${root}/advance`, { params, signal }),
    act: (body) => (signal) => api.POST(`${root}/actions`, { params, body, signal }),
    dealNext: (after) => (signal) => api.POST(`${root}/games`, { params, body: { after }, signal }),
  };
}
