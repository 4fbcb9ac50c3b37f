// The game around the code of docs/tutorial.md.
import { createEngine } from './double/engine.js';

const gg = createEngine();
export const { IEntity, BlueprintNode } = gg;
const told = [];

export class PlayerCharacterController2d extends IEntity {
  constructor(keyboard, character) {
    super();
    told.push(`${keyboard === world.keyboardInput ? 'keys' : 'nothing'} steer ${character.name}`);
  }
}

/** Runs the page with these files to fetch, and steps on the switches in this order. Gives what the game was told. */
export async function play({ page, files, switches }) {
  const world = new gg.World();
  const { fetch } = globalThis;
  Object.assign(globalThis, {
    world,
    renderer: {},
    fetch: async (url) => ({ json: async () => files[url] }),
    lightLamps: (count) => told.push(`${count} lit`),
    playFanfare: (event) => told.push(`fanfare for ${event.by}`),
  });
  try {
    await import(page);
  } finally {
    globalThis.fetch = fetch;
  }
  const door = world.getEntityByName('Door');
  for (const name of switches) {
    world.getEntityByName(name).onEntityEntered.next(world.getEntityByName('Player'));
    world.tick(16);
    told.push(door.world ? 'shut' : 'open');
  }
  return told;
}
