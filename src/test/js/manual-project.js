// The game around the code for a project in docs/game.md.
import { createEngine } from './double/engine.js';
import { newGame } from './support.js';

/** Runs the first example, takes a coin and the key in each room, and runs the second. Gives what the game saw. */
export async function play({ code, game }) {
  const engine = createEngine();
  const { world, tickwire, lines, fire, entity, tick } = newGame({ showText() {} }, engine);
  const told = [];
  let controller;
  const gg = { PlayerCharacterController2d: function () { return (controller = new engine.IEntity()); } };
  const account = { read: async (key) => (told.push(`reads ${key}`), '{"best":4}') };
  const saves = [];
  globalThis.localStorage = { getItem: () => null, setItem: (key, text) => saves.push(`${key} best ${JSON.parse(text).best}`) };

  async function between(group) {
    for (let room = 0; room < 3; room++) {
      for (const touched of ['Coin1', 'Key', 'Door']) {
        fire(touched, 'onEntityEntered', entity('Player'));
        await tick();
      }
    }
    told.push(...lines.filter((line) => line.kind === 'level').map((line) => line.name));
    told.push(`keys steer ${controller.character === entity('Player')}`, ...saves);
    world.removeEntity(group, true);
  }

  const given = { gg, world, tickwire, game, account, between, renderer: {} };
  try {
    await new play.constructor(...Object.keys(given), code)(...Object.values(given));
  } finally {
    delete globalThis.localStorage;
  }
  return [...told, `best ${tickwire.variables.get('best')}`];
}
