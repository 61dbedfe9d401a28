// The clients of benchmarks/web.py. It is given its job as JSON, and prints what it measured as JSON.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { BaselineTable, OurTable, Page } from "./tables.mjs";

const MOVE_MS = 1500;
const TICKS_A_SECOND = 100;
const job = JSON.parse(process.argv[2]);

function serverCpuMs() {
  const fields = readFileSync(`/proc/${job.pid}/stat`, "utf8").split(") ")[1].split(" ");
  return ((Number(fields[11]) + Number(fields[12])) * 1000) / TICKS_A_SECOND;
}

function serverMb() {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${job.pid}/status`, "utf8"))[1]) / 1000;
}

function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** So many tables are in play at once. At the relaxed pace, one that ends a round makes way for the next. */
async function steady() {
  const Table = job.server === "ours" ? OurTable : BaselineTable;
  const tables = [];
  while (tables.length < job.tables) {
    tables.push(...(await Promise.all(Array.from({ length: 10 }, () => Table.open(job.port, job.relaxed)))));
  }
  const playing = tables.splice(0, job.playing);
  let seen = { moves: 0, delays: [], refusals: [] };

  function move(slot) {
    if (playing[slot].resting) {
      tables.push(playing[slot]);
      playing[slot] = tables.shift();
    }
    const table = playing[slot];
    const [began, behind] = [performance.now(), new Set(table.public ? table.pages : [])];
    for (const page of table.pages) {
      page.onFrame = () => behind.delete(page) && !behind.size && seen.delays.push(performance.now() - began);
    }
    seen.moves += table.move((code) => seen.refusals.push(code));
  }

  playing.forEach((_, slot) => {
    setTimeout(() => setInterval(move, MOVE_MS, slot), (slot * MOVE_MS) / playing.length);
  });
  await sleep(job.warmUp * 1000);
  seen = { moves: 0, delays: [], refusals: [] };
  const [cpu, firstMb] = [serverCpuMs(), serverMb()];
  await sleep(job.seconds * 1000);
  const { moves, delays, refusals } = seen;
  const cpuMs = (serverCpuMs() - cpu) / moves;
  return { moves, cpuMs, delayMs: median(delays), refusals, firstMb, lastMb: serverMb() };
}

/** 180 people bet within a second, several times. How long after the last bet is the last page current? */
async function crowd() {
  const pages = [await Page.open(job.port, "Guest 0")];
  while (pages.length < 180) pages.push(await Page.open(job.port, `Guest ${pages.length}`, pages[0].address));
  await pages[0].says("open", "hundred");
  await pages[0].says("deal");
  const delays = [];
  for (let burst = 1; burst <= 5; burst++) {
    await sleep(1000);
    const current = pages.map(
      (page) =>
        new Promise((resolve) => {
          page.onFrame = () => page.frame.table.piles.totals.east === 1800 * burst && resolve();
        }),
    );
    const sent = pages.map((page, at) => sleep(at * 5.5).then(() => void page.says("bet", "east 10")));
    await Promise.all(sent);
    const last = performance.now();
    await Promise.all(current);
    delays.push(performance.now() - last);
  }
  return { delayMs: median(delays), worstMs: Math.max(...delays) };
}

console.log(JSON.stringify(await { steady, crowd }[job.work]()));
process.exit();
