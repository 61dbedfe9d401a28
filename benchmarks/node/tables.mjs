// A five-seat table on each server. `move` makes one, and `onFrame` hears of each page's new state.

import { once } from "node:events";
import { io } from "socket.io-client";
import WebSocket from "ws";

const SEATS = [0, 1, 2, 3, 4];

export class Page {
  #ids = 0;
  #answers = new Map();
  onFrame = () => {};

  /** With no address, it makes a room. */
  static async open(port, name, address) {
    const api = `127.0.0.1:${port}/api/v1`;
    const response = await fetch(`http://${api}/${address ? `tables/${address}/guests` : "rooms"}`, {
      method: "POST",
      body: JSON.stringify({ name }),
    });
    const page = new Page();
    const headers = { cookie: response.headers.get("set-cookie").split(";")[0] };
    page.address = (await response.json()).table;
    page.socket = new WebSocket(`ws://${api}/tables/${page.address}/live`, { headers });
    page.socket.on("message", (data) => page.#take(JSON.parse(data)));
    await once(page.socket, "message");
    return page;
  }

  #take(frame) {
    if (frame.type === "answer") {
      this.#answers.get(frame.id)(frame);
      this.#answers.delete(frame.id);
    } else if (frame.type === "table") {
      const isNew = frame.round !== this.frame?.round || frame.phase !== this.frame?.phase;
      this.frame = frame;
      this.onFrame();
      if (isNew) this.socket.send(JSON.stringify({ seen: frame.revision }));
    }
  }

  says(command, text = "") {
    const id = String(++this.#ids);
    this.socket.send(JSON.stringify({ id, command, text, round: this.frame.round }));
    return new Promise((resolve) => this.#answers.set(id, resolve));
  }

  offer(command) {
    return this.frame.moves.find((move) => move.command === command);
  }
}

export class OurTable {
  static async open(port, relaxed) {
    const table = new OurTable();
    const maker = await Page.open(port, "Mei");
    const guests = await Promise.all(
      ["Raj", "Ana", "Bob", "Kim"].map((it) => Page.open(port, it, maker.address)),
    );
    table.pages = [maker, ...guests];
    table.relaxed = relaxed;
    for (const page of table.pages) await page.says("join");
    if (relaxed) await maker.says("setup", "pace relaxed");
    else await maker.says("deal");
    return table;
  }

  /** Whether the next move is one that every page sees: a bet made in the pause is not. */
  get public() {
    return ["betting", "arranging"].includes(this.pages[0].frame.phase);
  }

  get resting() {
    return this.relaxed && !this.public;
  }

  /** Returns whether there was a move to make. */
  move(refused) {
    for (const command of this.resting ? ["deal"] : ["auto", "bet"]) {
      const page = this.pages.find((it) => it.offer(command));
      if (page) {
        page.says(command, page.offer(command).text).then((answer) => answer.ok || refused(answer.code));
        return true;
      }
    }
    return false;
  }
}

export class BaselineTable {
  static #count = 0;
  #moves = 0;
  public = true;
  resting = false;

  static async open(port) {
    const table = new BaselineTable();
    table.id = `match-${++BaselineTable.#count}`;
    table.pages = [];
    for (const seat of SEATS) {
      const socket = io(`http://127.0.0.1:${port}/bulls`, { transports: ["websocket"], forceNew: true });
      const page = { socket, onFrame() {} };
      socket.on("update", (_, state) => {
        table.stateId = state._stateID;
        page.onFrame();
      });
      socket.emit("sync", table.id, String(seat), undefined, SEATS.length);
      table.stateId = (await once(socket, "sync"))[1].state._stateID;
      table.pages.push(page);
    }
    return table;
  }

  move() {
    const turn = this.#moves++ % 9;
    const [type, args, seat] = turn < 4 ? ["bet", [10], turn + 1] : ["declare", [], turn - 4];
    const action = { type: "MAKE_MOVE", payload: { type, args, playerID: String(seat) } };
    this.pages[seat].socket.emit("update", action, this.stateId, this.id, String(seat));
    return true;
  }
}
