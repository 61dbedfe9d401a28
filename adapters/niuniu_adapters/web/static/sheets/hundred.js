/** The sheets of `hundred`: the bank and its queue, the road, and the winners. */

/** @import { Scene } from "../show/scene.js" */
/** @import { Remote } from "../table/remote.js" */

import { button, make } from "../common/dom.js";
import { figure, say } from "../common/words.js";
import { netOf } from "../pieces/net.js";
import { PILES, roadMark } from "../table/pile.js";
import { personRow } from "./people.js";
import { openCommand } from "./screen.js";
import { openSheet } from "./sheet.js";

/** @param {Remote} remote @param {Scene} scene */
export function openBank(remote, { table }) {
  if (!table?.piles) return;
  const { banker, queue, room } = table.piles;
  const title = say("ui-bank-queue");
  const rows = [
    personRow(banker, say("pile-banker"), room === null ? "" : say("ui-room-left", { amount: room })),
    ...queue.map((person, i) => personRow(person, figure(i + 1))),
  ];
  const actions = ["bank", "unbank"]
    .filter((command) => remote.offered(command))
    .map((command) => button("button gold", () => openCommand(remote, title, command), say(`ui-${command}`)));
  openSheet(title, make("div", "", ...rows), ...actions);
}

/** @param {Remote} _ @param {Scene} scene */
export function openRoad(_, { table }) {
  const road = table?.piles?.road ?? [];
  const rows = PILES.map((pile, i) => {
    const marks = road.map((round) => {
      return make(
        "td",
        "",
        roadMark(round[i]),
        make("span", "unseen", say(round[i] ? "picture-won" : "picture-lost")),
      );
    });
    return make(
      "tr",
      "",
      Object.assign(make("th", "", say(`pile-${pile}`)), { scope: "row" }),
      ...marks,
      make("td", "rest"),
    );
  });
  const about = make("p", "quiet", say(road.length ? "ui-road-about" : "ui-no-result"));
  openSheet(say("picture-road"), road.length > 0 && make("table", "road", make("tbody", "", ...rows)), about);
}

/** @param {Remote} _ @param {Scene} scene */
export function openCrowd(_, { table, paid }) {
  const winners =
    paid?.nets.filter(({ id, net }) => id && net > 0).map((entry) => personRow(entry, netOf(entry))) ?? [];
  const leaders = table?.piles?.leaders.map((leader) => personRow(leader, figure(leader.amount))) ?? [];
  /** @param {string} message @param {HTMLElement[]} rows */
  const section = (message, rows) =>
    rows.length > 0 && make("div", "", make("h3", "", say(message)), ...rows);
  openSheet(
    say("ui-bettors", { count: table?.piles?.bettors ?? 0 }),
    section("ui-winners", winners),
    section("ui-leaders", leaders),
    !winners.length && !leaders.length && make("p", "quiet", say("ui-no-result")),
  );
}
