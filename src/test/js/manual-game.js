// The game around the code of docs/game.md.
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

/** Runs the page, takes three coins and leaves. Gives what the game was told. */
export async function play({ page, level }) {
  const teller = (prefix) => (value) => told.push(`${prefix} ${value}`);
  const world = new gg.World();
  Object.assign(globalThis, {
    world,
    renderer: {},
    menuWorld: new gg.World(),
    levelJson: level,
    gameTypes: {},
    celebrate: teller('won'),
    showScore: teller('score'),
    playChime: teller('chime'),
    report: teller('error'),
    hud: { set: (slot, text) => told.push(`${slot}: ${text}`) },
  });
  const { missing, leave, menu } = await import(page);
  for (const coin of ['Coin1', 'Coin2', 'Coin3']) {
    world.getEntityByName(coin).onEntityEntered.next(world.getEntityByName('Player'));
    world.tick(16);
    teller('missing')(missing());
  }
  leave();
  told.push(`${world.children.filter((child) => !(child instanceof PlayerCharacterController2d)).length} entities left`);
  await menu.loadLevel(level, 'Menu');
  return told;
}
