import { createEngine } from './double/engine.js';
import { chain, equal, expr, failureOf, graph, identical, level, newGame, settle } from './support.js';

const ORIGIN = { x: 0, y: 0 };
const box = (name, bodyType) => ({ class: 'Primitive', shape: 'BOX', name, config: { dimensions: { x: 1, y: 1 }, body: { bodyType } } });
const zone = (name, events) => ({ class: 'Trigger', name, config: { dimensions: { x: 1, y: 1 } }, events });
const player = { class: 'Player', name: 'Hero', position: ORIGIN };

/** A game whose level has these entities, and a Thing called A with these graphs. */
async function playing(entities, graphs, prepare = () => {}) {
  const game = newGame();
  const json = level({ A: graphs });
  prepare(game);
  await game.tickwire.loadLevel({ ...json, entities: [...json.entities, ...entities] }, 'L');
  return game;
}

export default {
  async 'after a restart the controller steers the new Player, and the renderer shows the new camera'() {
    const { gg, world, entity, fire, tick } = await playing([player, { class: 'Camera', name: 'Eye' }], { onA: 'RestartLevel' });
    const [first, resized] = [entity('Hero'), []];
    const controller = Object.assign(new gg.IEntity(), { character: first });
    const renderer = { camera: entity('Eye').camera, resizeRenderer: (size) => resized.push(size) };
    world.addEntity(controller);
    world.addEntity(Object.assign(new gg.IEntity(), { renderer, rendererSize: { x: 8, y: 6 } }));
    first.moveDirection = 1;

    fire('A', 'onA');
    await tick(1, 250);
    await tick(4, 62.5);

    identical(controller.character, entity('Hero'));
    identical(renderer.camera, entity('Eye').camera);
    equal([first.disposed, entity('Hero').position.x, resized], [true, 1, [{ x: 8, y: 6 }]]);
  },

  async 'a Player does not fall in the long frame after a loading, in which physics knows no floor yet'() {
    const { entity, fire, tick } = await playing([player], { onA: 'RestartLevel' });
    for (const loading of ['the first', 'a restart']) {
      const hero = Object.assign(entity('Hero'), { gravity: 16 });
      await tick(1, 500);
      equal([loading, hero.position.y], [loading, 0]);
      fire('A', 'onA');
      await tick(1, 500);
      equal([loading, hero.position.y], [loading, 4]);
    }
  },

  async 'a trigger, and a kinematic body that physics holds still, move by their velocity'() {
    const push = (target) => ['SetVelocity', { target, velocity: { x: 10, y: 0 } }];
    const { entity, fire, tick } = await playing(
      [zone('Zone'), box('Lift', 'kinematic_vel')],
      { onA: chain(push('Zone'), push('Lift')) },
      ({ world }) => world.unmoved.push('kinematic_vel'),
    );
    fire('A', 'onA');
    await tick(2);
    equal([entity('Zone').position.x, entity('Lift').position.x], [2, 2]);
  },

  async 'a walking Player has its real velocity, and one that is given a velocity stops at a wall'() {
    const { entity, fire, tick, logs } = await playing([player], {
      onA: chain(['GetVelocity', { target: 'Hero' }], 'Log'),
      onB: chain(['SetVelocity', { target: 'Hero', velocity: { x: 100, y: 0 } }]),
    });
    await tick();
    Object.assign(entity('Hero'), { moveDirection: 1, wall: 30 });
    await tick(1, 250);
    fire('A', 'onA');
    fire('A', 'onB');
    await tick(1, 250);
    equal([logs(), entity('Hero').position.x], [[{ x: 4, y: 0 }], 27]);
    await tick(3, 250);
    equal(entity('Hero').position.x, 30);
  },

  async 'an upward velocity launches a Player from the ground, and a respawn ends its fall'() {
    const { entity, fire, tick } = await playing([player], {
      onA: chain(['SetVelocity', { target: 'Hero', velocity: { x: 0, y: -20 } }]),
      onB: chain(['SetPosition', { target: 'Hero', position: { x: 0, y: -50 } }]),
    });
    await tick();
    const hero = Object.assign(entity('Hero'), { floor: 0, gravity: 16 });
    fire('A', 'onA');
    await tick(2, 250);
    equal(hero.position.y, -7);
    fire('A', 'onB');
    await tick(1, 250);
    equal(hero.position.y, -49);
  },

  async 'a types file may declare physics'() {
    const { tickwire, logs } = newGame({ types: { physics: { backEnd: 'matter' } } });
    await tickwire.loadLevel(level({ A: { onSpawned$: chain(['Value', { value: 1 }], 'Log') } }), 'L');
    equal(logs(), [1]);
  },

  async 'moving a model moves all its parts'() {
    const { entity, fire, tick, logs } = await playing([{ class: 'Glb', name: 'Door', position: { x: 0, y: 0, z: 0 }, config: { parts: 2 } }], {
      onA: graph(
        { move: ['MoveTo', { target: 'Door', position: { x: 10, y: 0, z: 4 }, seconds: 0.2 }], where: ['GetPosition', { target: 'Door' }], log: 'Log' },
        'move.arrived where',
        'where log',
      ),
    });
    fire('A', 'onA');
    await tick(3);
    equal(logs(), [{ x: 10, y: 0, z: 4 }]);
    equal(entity('Door').children.map((part) => part.position), [{ x: 11, y: 0, z: 4 }, { x: 12, y: 0, z: 4 }]);
  },

  async 'a model is in a trigger, under its own name, from its first part to its last'() {
    const hearing = graph(
      { on: ['OnTrigger', { with: 'Car' }], say: ['Value', { value: expr('value.phase + " " + value.other') }], log: 'Log' },
      'on.event say',
      'say log',
    );
    const { entity, fire, tick, logs } = await playing(
      [{ class: 'Glb', name: 'Car', position: { x: 0, y: 0, z: 0 }, config: { parts: 2 } }, zone('Finish', { onSpawned$: 'A onA' })],
      { onA: hearing },
    );
    const heard = [];
    for (const [event, part] of [['onEntityEntered', 0], ['onEntityEntered', 1], ['onEntityLeft', 0], ['onEntityLeft', 1]]) {
      fire('Finish', event, entity('Car').children[part]);
      await tick();
      heard.push(logs().length);
    }
    equal([logs(), heard], [['enter Car', 'exit Car'], [1, 1, 1, 2]]);
  },

  async 'keys pressed during a pause do nothing, and one released then is released on resuming'() {
    const key = (name) => graph({ on: ['OnKey', { key: name }], down: 'Log', up: 'Log' }, 'on.pressed down', 'on.released up');
    const { world, tick, logs } = await playing([], { onA: key('E'), onB: key('F') });
    const keys = world.keyboardInput;
    keys.emulateKeyDown('KeyE');
    await tick();
    world.isPaused = true;
    keys.emulateKeyUp('KeyE');
    keys.emulateKeyDown('KeyF');
    keys.emulateKeyUp('KeyF');
    world.isPaused = false;
    await tick();
    equal(logs(), ['E', 'E']);
  },

  async 'a velocity that is set while an entity is out of the world holds after Restore'() {
    const { entity, fire, tick } = await playing([box('Ball', 'dynamic')], {
      onA: chain(['Destroy', { target: 'Ball', keep: true }], ['SetVelocity', { target: 'Ball', velocity: { x: 10, y: 0 } }]),
      onB: chain(['Restore', { target: 'Ball' }]),
    });
    fire('A', 'onA');
    await tick();
    fire('A', 'onB');
    await tick(2);
    equal(entity('Ball').position.x, 2);
  },

  async 'a load that fails on the taken name of a Primitive leaves no body behind'() {
    const { gg, world, tickwire } = newGame();
    world.addEntity(Object.assign(new gg.IEntity(), { name: 'Crate' }));
    const failure = await failureOf(() => tickwire.loadLevel({ entities: [box('Crate', 'dynamic')] }, 'L'));
    await settle();
    equal([failure.includes('"Crate" is taken'), world.children.map((entity) => entity.name)], [true, ['Crate']]);
  },

  async 'a release whose entities do not tell of their disposal is refused'() {
    const gg = createEngine();
    const old = { ...gg, IEntity: class {} };
    equal((await failureOf(() => pack.install(old, new gg.World()))).includes('0.0.78'), true);
  },
};
