// The engine and the document around the code of docs/tutorial.md.
import { createEngine } from './double/engine.js';

const gg = createEngine();
export const { IEntity, BlueprintNode } = gg;
export const document = { title: 'unsolved', querySelector: (selector) => selector };
const told = [];
let world;
let controller;

export class PixiSceneComponent {
  factory = { createCamera: () => 'camera', createBox: ({ x, y }) => `${x} by ${y}` };
}

export class Rapier2dWorldComponent {}

export class Gg2dWorld extends gg.World {
  constructor({ visualScene }) {
    super();
    this.visualScene = visualScene;
    world = this;
  }

  async init() {}

  addRenderer(camera, canvas) {
    told.push(`${camera} draws on ${canvas}`);
  }

  start() {
    told.push('started');
  }
}

export class Entity2d extends IEntity {
  constructor({ object2D }) {
    super();
    this.object2D = object2D;
  }
}

export class PlayerCharacterController2d extends IEntity {
  constructor(keyboard, character) {
    super();
    controller = Object.assign(this, { keyboard, character });
  }
}

/** Runs the page, and steps on the switches in this order. Gives what the player would see. */
export async function play({ page, switches }) {
  await import(page);
  const box = world.getEntityByName('Switch2 box');
  told.push(`a box of ${box.object2D} at ${box.position.x}`);
  told.push(`${controller.keyboard === world.keyboardInput ? 'keys' : 'nothing'} steer ${controller.character.name}`);
  const door = world.getEntityByName('Door');
  for (const name of switches) {
    world.getEntityByName(name).onEntityEntered.next(world.getEntityByName('Player'));
    world.tick(16);
    told.push(door.world ? 'shut' : 'open');
  }
  return [...told, document.title];
}
