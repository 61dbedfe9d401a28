// A boardgame.io server, in memory, with a game of five secret hands: four bets, then five declarations.

const { ActivePlayers, PlayerView } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const SEATS = ["0", "1", "2", "3", "4"];
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const DECK = RANKS.flatMap((rank) => [..."SHCD"].map((suit) => rank + suit));

function deal(G, random) {
  const deck = random.Shuffle(DECK);
  for (const seat of SEATS) G.players[seat] = { cards: deck.splice(0, 5) };
}

const game = {
  name: "bulls",
  setup: () => ({ players: {}, bets: {}, shown: {}, chips: SEATS.map(() => 10_000), last: null }),
  playerView: PlayerView.STRIP_SECRETS,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    bet({ G, playerID, random }, chips) {
      G.bets[playerID] = chips;
      if (Object.keys(G.bets).length === SEATS.length - 1) deal(G, random);
    },
    declare({ G, playerID, events }) {
      G.shown[playerID] = G.players[playerID].cards;
      if (Object.keys(G.shown).length < SEATS.length) return;
      for (const [seat, chips] of Object.entries(G.bets)) {
        const won = G.shown[seat][0] > G.shown[0][0] ? chips : -chips;
        G.chips[seat] += won;
        G.chips[0] -= won;
      }
      Object.assign(G, { last: G.shown, players: {}, bets: {}, shown: {} });
      events.endTurn();
    },
  },
};

const server = Server({ games: [game], origins: false });
// Its own `run` listens on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]), () => console.log("Ctrl-C stops it."));
