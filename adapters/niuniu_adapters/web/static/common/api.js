/** The server's HTTP routes. */

import { choices } from "./choices.js";

/** @typedef {{ok: boolean, status: number, body: any}} Reply Its status is 0 if no answer came. */

/** @param {string} path @param {Record<string, string>} [query] */
export function route(path, query = {}) {
  const language = choices.language ? { language: choices.language } : undefined;
  return `/api/v1/${path}?${new URLSearchParams({ ...language, ...query })}`;
}

/** @param {string} path @param {Record<string, string>} [query] */
export function get(path, query) {
  return request(route(path, query), {});
}

/** @param {string} path @param {object} body */
export function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(route(path), { method: "POST", headers, body: JSON.stringify(body) });
}

/** @param {string} address @param {RequestInit} options @returns {Promise<Reply>} */
async function request(address, options) {
  try {
    const response = await fetch(address, options);
    return { ok: response.ok, status: response.status, body: await response.json() };
  } catch {
    return { ok: false, status: 0, body: {} };
  }
}

/** Asks until the server answers, if only to refuse. @param {string} path @param {Record<string, string>} [query] */
export async function getPatiently(path, query) {
  for (;;) {
    const reply = await get(path, query);
    if (reply.status > 0 && reply.status < 500) return reply;
    await new Promise((resume) => setTimeout(resume, 700));
  }
}
