import { deferredErrors } from './double/subject.js';
import { chain, equal, expr, graph, identical, level, newGame } from './support.js';

const call = (run) => ['Call', { run }];

async function playing(onA, options) {
  const game = newGame(options);
  await game.tickwire.loadLevel(level({ A: { onA }, B: {} }, { variables: { kept: null } }), 'L');
  return { ...game, send: (value) => game.fire('A', 'onA', value) };
}

export default {
  async 'whatever only passes through comes out as the very same value'() {
    const { send, spied, entity } = await playing(chain('Relay', 'Spy'));
    const loop = { name: 'loop' };
    loop.self = loop;
    const values = [undefined, null, NaN, -0, '', 'é𝄞', false, 1n, Symbol('s'), () => {}, new Map(), [1], loop, entity('B')];
    values.forEach(send);
    equal(values.map((value, i) => Object.is(spied[i], value)), values.map(() => true));
  },

  async 'so does a part of it, after a delay, and through a variable'() {
    const { send, spied, tick, tickwire } = await playing(
      chain(['Value', { value: expr('value.inner') }], ['Delay', { seconds: 0.1 }], ['SetVariable', { name: 'kept' }], 'Spy'),
    );
    const inner = { texture: new Date() };
    send({ inner });
    await tick();
    identical(spied[0], inner);
    identical(tickwire.variables.get('kept').texture, inner.texture);
  },

  async 'a collision record is readable, with vectors of a physics library'() {
    class Vector {
      x = 1;
      y = 2;
    }
    const { send, logs, entity } = await playing(chain(['Value', { value: expr('[value.entity.name, value.position.y]') }], 'Log'));
    send({ entity: entity('B'), position: new Vector() });
    equal(logs(), [['B', 2]]);
  },

  async 'a very deep value is read only so far'() {
    const { send, spied } = await playing(chain('Log', 'Spy'));
    let deep = [];
    for (let i = 0; i < 5000; i++) deep = [deep];
    send(deep);
    identical(spied[0], deep);
  },

  async '__proto__ is only a key'() {
    const value = JSON.parse('{"__proto__": {"polluted": true}}');
    const { send, spied, logs } = await playing(chain(['Value', { value }], 'Log', 'Spy'));
    send();
    for (const copy of [spied[0], logs()[0]]) equal([Object.keys(copy), copy.polluted], [['__proto__'], undefined]);
  },

  async "a binding of the game's node alone fires the pin that the game registered"() {
    const { tickwire, world, gg, fire } = newGame();
    const fired = [];
    const trigger = (pin, value) => fired.push([pin, value]);
    world.loader.registerBlueprintNode('Door', (...args) => Object.assign(new gg.BlueprintNode(...args), { trigger }), 'open');
    await tickwire.loadLevel(level({ A: { onA: 'Door', onB: { type: 'Door' } } }), 'L');
    fire('A', 'onA', 1);
    fire('A', 'onB', 2);
    equal(fired, [['open', 1], ['open', 2]]);
  },

  async "locals last across the game's node, and its later outputs start a firing of their own"() {
    let waiting;
    const relay = call((node, value) => (waiting = node).emit('out', value));
    const { send, logs, errors } = await playing(
      graph({ a: ['Remember', { name: 'x' }], b: relay, c: ['Value', { value: expr('local.x') }], d: 'Log', e: 'Log' }, 'a b', 'b c', 'c d', 'b.later e'),
    );
    send(4);
    waiting.emit('later', 5);
    equal([logs(), errors()], [[4, 5], []]);
  },

  async "a node of the game's that throws is reported by the engine, and the next link runs"() {
    const failing = call(() => {
      throw new Error('broken');
    });
    const { send, logs } = await playing(graph({ a: 'Relay', b: failing, c: 'Log' }, 'a b', 'a c'));
    deferredErrors.length = 0;
    for (let i = 0; i < 300; i++) send(i);
    equal([logs().length, deferredErrors.length], [300, 300]);
  },

  async "a cycle of the game's nodes is cut off at 256 firings, and the run goes on"() {
    let fired = 0;
    const again = call((node) => (fired++, node.emit('out')));
    const { send, errors } = await playing(graph({ a: again, b: again }, 'a b', 'b a'));
    send();
    send();
    equal([fired, errors().map((message) => message.split(',')[0])], [512, Array(2).fill('runaway stopped: more than 256 nested firings')]);
  },

  async 'an entity that the game made can be found, moved and destroyed'() {
    const { send, gg, world, logs, errors } = await playing(
      chain(['FindEntity', { name: 'Hero' }], ['SetPosition', { target: expr('value'), position: { x: 3, y: 4 } }], ['Value', { value: expr('value.class') }], 'Log', ['Destroy', { target: 'Hero', keep: true }]),
    );
    class Hero extends gg.Placed {}
    const hero = Object.assign(new Hero({ position: { z: 5 } }), { name: 'Hero' });
    send();
    world.addEntity(hero);
    send();
    equal([hero.position, hero.world, logs(), errors()], [{ x: 3, y: 4, z: 5 }, null, ['Hero'], []]);
  },

  async "a new entity of the game's under an old one's name is not taken for it"() {
    const { send, gg, world, spied } = await playing(chain(['Value', { value: expr('[value][0]') }], ['FindEntity'], 'Spy'));
    for (const i of [0, 1]) {
      const shot = Object.assign(new gg.Placed({}), { name: 'Shot' });
      world.addEntity(shot);
      send(i === 0 ? shot : 'Shot');
      identical(spied[i], shot);
      world.removeEntity(shot);
    }
  },

  async 'an entity that throws gives a script error that names the node'() {
    const { send, entity, errors } = await playing(chain(['SetPosition', { target: 'B', position: { x: 1, y: 1 } }]));
    Object.freeze(entity('B'));
    send();
    equal(errors().map((message) => message.split(': ').slice(0, 2)), [['SetPosition "0" on A', 'the engine threw']]);
  },

  async 'an entity without a body moves at its velocity, while it is in the world'() {
    const { send, entity, tick, world } = await playing(chain('SetVelocity'));
    const moving = entity('A');
    send({ x: 10, y: -20 });
    await tick(2, 250);
    world.removeEntity(moving);
    await tick();
    equal(moving.position, { x: 5, y: -10 });
  },

  async "a body gets its velocity from us and its movement from the engine, unless it is static"() {
    const { tickwire, entity, tick } = newGame();
    const body = (name, bodyType) => ({
      class: 'Primitive', name, shape: 'CIRCLE', config: { radius: 1, body: { bodyType } }, events: { onSpawned$: 'push' },
    });
    const push = chain('OnStart', ['SetVelocity', { velocity: { x: 4, y: 0 } }]);
    await tickwire.loadLevel({ entities: [body('Ball', 'dynamic'), body('Wall', 'static')], blueprints: { push } }, 'L');
    await tick(1, 250);
    equal(['Ball', 'Wall'].map((name) => [entity(name).objectBody.linearVelocity.x, entity(name).position.x]), [[4, 1], [0, 1]]);
  },
};
