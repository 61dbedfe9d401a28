/** The menu, and the two lists behind it: the viewer's choices and a moderator's tools. */

/** @import { Remote } from "../table/remote.js" */

import { choices, choose } from "../common/choices.js";
import { anchor, button, make } from "../common/dom.js";
import { figure, nameOf, say } from "../common/words.js";
import { icon } from "../pieces/art.js";
import { openInvite } from "./invite.js";
import { personRow } from "./people.js";
import { openCommand } from "./screen.js";
import { closeSheet, openSheet, tile } from "./sheet.js";

/** @typedef {[icon: string, message: string, command: string, text?: string]} Entry */

/** @type {Entry[]} */
const MOVES = [
  ["robot", "ui-add-robot", "robot", "add"],
  ["robot", "ui-remove-robot", "robot", "remove"],
  ["key", "ui-bank", "bank"],
  ["key", "ui-unbank", "unbank"],
  ["pause", "ui-pause", "pause"],
  ["cup", "ui-step-away", "away"],
];
/** @type {Entry[]} */
const PAGES = [
  ["help", "ui-how", "how"],
  ["book", "ui-rules", "rules"],
  ["score", "ui-score", "score"],
  ["history", "ui-history", "history"],
  ["wallet", "ui-wallet", "balance"],
  ["gift", "ui-daily", "daily"],
  ["trophy", "ui-boards", "top"],
];
/** @type {Entry[]} */
const PERSONAL = [
  ["person", "ui-me", "me"],
  ["phone", "ui-other-device", "web"],
  ["leave", "ui-sign-out", "web", "off"],
  ["tick", "ui-privacy", "privacy"],
  ["close", "ui-forget", "forgetme"],
];
/** @type {Entry[]} */
const TOOLS = [
  ["sliders", "ui-settings", "settings"],
  ["gift", "ui-grant", "grant"],
  ["leave", "ui-unseat", "unseat"],
  ["close", "ui-bar", "bar"],
  ["tick", "ui-unbar", "unbar"],
  ["phone", "ui-guest-link", "web", "guest"],
  ["key", "ui-new-address", "web", "address"],
  ["trophy", "ui-season", "season"],
  ["book", "ui-log", "log"],
  ["history", "ui-reset", "reset"],
];

/** What cannot be undone is explained first. The key is the entry's message. @type {Record<string, string>} */
const WARNINGS = {
  "ui-sign-out": "ui-sign-out-about",
  "ui-new-address": "ui-new-address-about",
  "ui-reset": "ui-reset-about",
  "ui-finish": "ui-finish-about",
};

/** @param {Remote} remote */
export function openMenu(remote) {
  const { venue } = remote;
  const me = remote.frame?.me;
  const page = pageTile.bind(null, remote);
  const invite = venue.invite ? tile("invite", say("ui-invite"), () => openInvite(venue)) : null;
  const home = anchor("tile", "/", icon("home"), say("ui-home"));
  if (!me) {
    openSheet(
      nameOf(venue),
      tiles(invite, anchor("tile", location.pathname, icon("cards"), say("ui-to-table")), home),
    );
    return;
  }
  const moves = MOVES.filter(([, , command, text]) => remote.offered(command, text)).map(
    ([picture, message, command, text]) => {
      return tile(picture, say(message), () => {
        closeSheet();
        remote.move(command, text, true);
      });
    },
  );
  const finish = () => {
    closeSheet();
    remote.move("finish", "", true);
  };
  const leave = () => {
    closeSheet();
    remote.move("leave", "ask", true);
  };
  const bigScreen = anchor("tile", `${location.pathname}?view=public`, icon("screen"), say("ui-big-screen"));
  bigScreen.target = "_blank";
  openSheet(
    nameOf(venue),
    personRow(me, figure(me.chips), say(me.moderator ? "ui-moderator" : "ui-you")),
    tiles(
      invite,
      remote.offered("setup") ? page(["sliders", "ui-setup", "setup"]) : null,
      ...moves,
      remote.offered("finish") ? tile("flag", say("ui-finish"), () => askFirst("ui-finish", finish)) : null,
      remote.offered("leave") ? tile("leave", say("ui-leave"), leave) : null,
    ),
    tiles(
      ...PAGES.map(page),
      tile("person", say("ui-choices"), () => openChoices(remote)),
      me.moderator &&
        tile("key", say("ui-tools"), () => openSheet(say("ui-tools"), tiles(...TOOLS.map(page)))),
      bigScreen,
      home,
    ),
  );
}

/** @param {Remote} remote */
function openChoices(remote) {
  const keys = matchMedia("(any-pointer: fine)").matches && make("p", "quiet", say("ui-keys"));
  const pages = PERSONAL.map((entry) => pageTile(remote, entry));
  openSheet(
    say("ui-choices"),
    toggle("squeeze", say("ui-squeeze"), say("ui-squeeze-about")),
    tiles(...pages),
    keys,
  );
}

/** @param {"squeeze"} choice @param {string} label @param {string} about */
function toggle(choice, label, about) {
  const box = Object.assign(make("input", "switch"), { type: "checkbox", checked: choices[choice] });
  box.addEventListener("change", () => choose({ [choice]: box.checked }));
  return make("label", "person", make("span", "lines", label, make("small", "", about)), box);
}

/** @param {Remote} remote @param {Entry} entry */
function pageTile(remote, [picture, message, command, text]) {
  const open = () => openCommand(remote, say(message), command, text);
  return tile(picture, say(message), message in WARNINGS ? () => askFirst(message, open) : open);
}

/** @param {string} message @param {() => unknown} act */
function askFirst(message, act) {
  const answers = [button("button", closeSheet, say("ui-cancel")), button("button red", act, say(message))];
  openSheet(say(message), make("p", "", say(WARNINGS[message])), make("div", "row", ...answers));
}

/** @param {...import("../common/dom.js").Child} children */
function tiles(...children) {
  return make("div", "tiles", ...children);
}
