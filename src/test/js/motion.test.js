import { chain, equal, expr, level, newGame } from './support.js';

const at = (x, y = 0) => ({ x, y });
const box = (name, x) => ({ class: 'Primitive', shape: 'BOX', name, position: at(x), config: { dimensions: at(2, 2) } });
const hero = (x) => ({ class: 'Player', name: 'Hero', position: at(x), config: { radius: 0.5 } });
const logging = (source) => [['Value', { value: expr(source) }], 'Log'];
const rounded = (point) => at(Math.round(point.x * 1e6) / 1e6, Math.round(point.y * 1e6) / 1e6);

/** A game whose level has these entities, and a Thing called A with these graphs. */
async function playing(entities, graphs, settings) {
  const game = newGame();
  const json = level({ A: graphs }, settings);
  await game.tickwire.loadLevel({ ...json, entities: [...json.entities, ...entities] }, 'L');
  return game;
}

function raycast(settings) {
  const graph = chain(['Raycast', settings], ...logging('[value.entity.name, value.distance, value.normal.x]'));
  graph.links[0].from.pin = 'hit';
  return graph;
}

export default {
  async 'a ray passes through its source and through triggers, and leaves their collision groups as they were'() {
    const fog = { class: 'Trigger', name: 'Fog', position: at(4), config: { dimensions: at(2, 2) } };
    const { entity, fire, logs } = await playing([box('Gun', 0), fog, box('Wall', 9)], { onA: raycast({ from: 'Gun', to: at(16) }) });

    fire('A', 'onA');

    equal(logs(), [['Wall', 8, -1]]);
    equal([entity('Gun'), entity('Fog')].map((each) => each.objectBody.ownCollisionGroups), [[0], [0]]);
  },

  async 'a ray finds a Player that physics does not know, unless something is before it'() {
    const { fire, logs } = await playing([hero(4), box('Wall', 9)], {
      onA: raycast({ to: at(16) }),
      onB: raycast({ from: at(16), to: at(0) }),
    });

    fire('A', 'onA');
    fire('A', 'onB');

    equal(logs(), [['Hero', 3.5, -1], ['Wall', 6, 1]]);
  },

  async 'before the first step, when its own rays find nothing, each collider of Rapier is asked'() {
    const { world, entity, fire, logs, tick } = await playing([box('Wall', 9)], { onA: raycast({ to: at(16) }) });
    const collider = { isSensor: () => false, parent: () => ({ handle: 7 }), castRayAndGetNormal: () => ({ timeOfImpact: 0.25, normal: at(-1) }) };
    world.physicsWorld.handleIdEntityMap = new Map([[7, entity('Wall').objectBody]]);
    world.physicsWorld.nativeWorld = { forEachCollider: (ask) => ask(collider), propagateModifiedBodyPositionsToColliders() {} };

    fire('A', 'onA');
    await tick();
    fire('A', 'onA');

    equal(logs(), [['Wall', 4, -1], ['Wall', 8, -1]]);
  },

  async 'a walk overrules the keys, which count again when it stops'() {
    const { entity, fire, tick } = await playing([hero(0)], {
      onA: chain(['Walk', { target: 'Hero', direction: at(1), speed: 8 }]),
      onB: chain(['Walk', { target: 'Hero', direction: at(0) }]),
    });
    await tick();
    entity('Hero').moveDirection = -1;

    fire('A', 'onA');
    await tick(2, 250);
    equal([entity('Hero').position.x, entity('Hero').facing], [4, 1]);

    fire('A', 'onB');
    await tick(1, 250);
    equal(entity('Hero').position.x, 3);
  },

  async 'a Player jumps, and is then no longer grounded'() {
    const grounded = logging('entity("Hero").grounded');
    const { entity, fire, tick, logs } = await playing([hero(0)], { onA: chain(...grounded, ['Jump', { target: 'Hero' }]) });
    await tick();
    entity('Hero').floor = 0;

    fire('A', 'onA');
    await tick(1, 200);
    fire('A', 'onA');

    equal([logs(), entity('Hero').position.y], [[true, false], -1]);
  },

  async 'a Player ignores what it carries while it moves, and only then'() {
    const family = { parents: { Crate: 'Hero' }, follows: { Crate: true } };
    const { world, entity, tick } = await playing([hero(0), box('Crate', 1)], {}, family);
    await tick();
    const ignored = entity('Hero').characterController.ignoredBodies;
    let meanwhile;
    world.findContacts = () => (meanwhile = ignored.has(entity('Crate').objectBody));
    entity('Hero').moveDirection = 1;

    await tick(1, 500);

    equal([meanwhile, ignored.size, entity('Crate').position], [true, 0, at(3)]);
  },

  async 'the parts of a model turn about its own position'() {
    const model = { class: 'Glb', name: 'Gate', position: { x: 10, y: 0, z: 0 }, config: { parts: 2 } };
    const turn = ['SetRotation', { target: 'Gate', rotation: 90 }];
    const { entity, fire, logs } = await playing([model], { onA: chain(turn, ...logging('entity("Gate").rotation')) });

    fire('A', 'onA');

    equal(entity('Gate').children.map((part) => rounded(part.position)), [at(10, 1), at(10, 2)]);
    equal(logs(), [{ x: 0, y: 0, z: 90 }]);
  },

  async 'a release without impulses is named in the error'() {
    const { entity, fire, errors } = await playing([box('Crate', 0)], { onA: chain(['AddImpulse', { target: 'Crate', impulse: at(1) }]) });
    delete entity('Crate').objectBody.applyImpulse;

    fire('A', 'onA');

    equal(errors(), ['AddImpulse "0" on A: forces and impulses need gg-web-engine 0.0.81 or later']);
  },
};
