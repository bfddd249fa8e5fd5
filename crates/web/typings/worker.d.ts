// What a page and its worker say to each other. Each message of the page's brings a port for the replies.

import { Request } from "parlour/offline";

export type Order =
  /** Any events come as text, and then `{status, body}`. A message back stops it. */
  | { type: "request"; request: Request; body: Blob }
  | { type: "socket"; id: string; query: Record<string, string> }
  | { type: "save"; kept: Record<string, string> }
  | { type: "restore"; file: Blob }
  /** Fetches the module. */
  | { type: "load" };

export type ToWorker = Order & { reader: { language: string; quick: boolean } };

/** `problem` is the text of a problem document, here and below. */
export type FromSocket =
  | { type: "open" }
  | { type: "message"; text: string }
  | { type: "trouble"; problem: string }
  | { type: "close"; code: number };

export type Saved = { file: Blob } | { problem: string };

export type Restored =
  | { count: number; damaged: number; kept: Record<string, unknown> }
  | { fault: "newer" | "other" }
  | { problem: string };

export interface Replies {
  request: { status: number; body: string };
  save: Saved;
  restore: Restored;
  load: object;
}

declare global {
  /** What src/static_site.rs writes at the head of the service worker. */
  const SITE: { assets: string; files: string[]; isBesideServer: boolean };
}
