import { addRenderer } from './double/stage.js';
import { failureOf, newGame, settle } from './support.js';

const AsyncFunction = (async () => {}).constructor;

/** What Java plays the network for. */
class Socket {
  readyState = 0;
  bufferedAmount = 0;

  constructor() {
    page.socket = this;
  }

  send(message) {
    page.sent.push(message);
  }

  close(code = 1006) {
    this.readyState = 3;
    this.onclose({ code, reason: 'closed' });
  }
}

/** The game of the test under way, which lasts from one call to the next. */
globalThis.page ??= null;

export function install(options) {
  globalThis.WebSocket = Socket;
  page = { sent: [] };
  const game = newGame({ record: { key: null }, showText() {}, ...options });
  /** The engine's clock gives a paused world no ticks. */
  const frames = async (count = 1) => {
    for (let i = 0; i < count; i++) if (!game.world.isPaused) await game.tick();
  };
  page.game = { ...game, frames, addRenderer, failureOf, newGame, vars: game.tickwire.variables };
}

/** Runs a script that sees the game's members, `socket` and `given`. Gives its result, and what the game sent meanwhile. */
export async function run({ script, given }) {
  const scope = { ...page.game, socket: page.socket, given };
  const result = await new AsyncFunction(...Object.keys(scope), script)(...Object.values(scope));
  await settle();
  return { result, sent: page.sent.splice(0) };
}
