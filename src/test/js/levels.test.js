import { createEngine } from './double/engine.js';
import { chain, consoleWarningsOf, equal, expr, failureOf, graph, identical, level, newGame, settle } from './support.js';

const templates = { Shot: { class: 'Thing' }, Ball: { class: 'Primitive', shape: 'CIRCLE', config: { radius: 1 } } };
const spawn = (template) => ['Spawn', { template }];

/** A level with one of everything that could be left behind. */
const busy = level(
  {
    A: { onSpawned$: chain('OnStart', ['Interval', { seconds: 0.1 }], 'Log'), onA: chain(spawn('Ball')) },
    B: { onSpawned$: chain(['OnKey', { key: 'E' }]), onA: chain(['ShowText', { text: 'hello' }]) },
  },
  { templates },
);

const leftovers = (world) => [world.children.map((entity) => entity.name), world.keyboardInput.observed];

function recordingGame() {
  const [shown, loads] = [[], []];
  const loadResource = (url, signal) => new Promise((resolve, reject) => loads.push({ signal, resolve, reject }));
  return { shown, loads, ...newGame({ showText: (slot, text) => shown.push([slot, text]), loadResource }) };
}

export default {
  async 'unloading leaves no entity, timer, key, text or spawn'() {
    for (const when of ['before the spawn is made', 'after it']) {
      const { tickwire, world, fire, tick, lines, shown } = recordingGame();
      const group = await tickwire.loadLevel(busy, 'L');
      await tick(2);
      fire('A', 'onA');
      fire('B', 'onA');
      if (when === 'after it') await settle();
      world.removeEntity(group, true);
      lines.length = 0;
      await tick(3);
      equal([leftovers(world), lines, shown], [[[], false], [], [['message', 'hello'], ['message', '']]]);
    }
  },

  async 'a listener may unload its level and load the next'() {
    const { tickwire, world, tick, logs } = newGame();
    const first = await tickwire.loadLevel(level({ A: { onSpawned$: chain('OnTick', ['Emit', { name: 'won' }]) } }), 'L');
    tickwire.events.on('won', () => {
      world.removeEntity(first, true);
      tickwire.loadLevel(level({ A: { onSpawned$: chain('OnTick', 'Log') } }), 'L');
    });
    await tick(3);
    equal(logs(), [0.1, 0.1]);
  },

  async 'OnDispose runs with its links alive when the game disposes an entity'() {
    const { tickwire, world, entity, spied } = newGame();
    const farewell = chain('OnDispose', ['Value', { value: 'bye' }], 'Spy');
    await tickwire.loadLevel(level({ A: { onSpawned$: farewell, onRemoved$: 'Relay', disposed$: farewell } }), 'L');
    world.removeEntity(entity('A'), true);
    equal(spied, ['bye', 'bye']);
  },

  async "OnDispose reaches our nodes even if every event of its entity is bound"() {
    const { tickwire, world, entity, logs } = newGame();
    const farewell = chain('OnDispose', ['Value', { value: 'bye' }], 'Log');
    await tickwire.loadLevel(level({ A: { onSpawned$: farewell, onRemoved$: 'Relay', disposed$: 'Relay', tick$: 'Relay' } }), 'L');
    world.removeEntity(entity('A'), true);
    equal(logs(), ['bye']);
  },

  async 'a binding to an event that the entity lacks never runs, not even its OnDispose'() {
    const { tickwire, world, entity, tick, logs } = newGame();
    const lacking = graph({ start: 'OnStart', end: 'OnDispose', log: 'Log' }, 'start log', 'end log');
    await consoleWarningsOf(() => tickwire.loadLevel(level({ A: { onMissing: lacking } }), 'L'));
    await tick(2);
    world.removeEntity(entity('A'), true);
    equal(logs(), []);
  },

  async 'unloading a level cuts the links that were about to fire, also those of an entity that has left'() {
    const { tickwire, world, entity, fire, logs } = newGame();
    let group;
    const run = () => (world.removeEntity(entity('A')), world.removeEntity(group, true));
    const links = graph({ start: 'Relay', unload: ['Call', { run }], log: 'Log' }, 'start unload', 'start log');
    group = await tickwire.loadLevel(level({ A: { onA: links } }), 'L');
    fire('A', 'onA', 1);
    equal(logs(), []);
  },

  async 'a load that the engine fails is rejected with its error, and leaves nothing'() {
    const { tickwire, world } = newGame();
    world.loader.registerClass('Broken', () => Promise.reject(new Error('no model')));
    const broken = { ...busy, entities: [...busy.entities, { class: 'Broken' }] };
    equal([await failureOf(() => tickwire.loadLevel(broken, 'L')), leftovers(world)], ['no model', [[], false]]);
  },

  async 'a load that a blueprint fails unloads the level and aborts the other fetches'() {
    const { tickwire, world, tick, loads } = recordingGame();
    const loader = graph(
      { load: 'OnLoad', a: ['TrackResource', { url: 'a' }], b: ['TrackResource', { url: 'b' }], error: 'OnLoadError', fail: 'FailLoad' },
      'load a', 'load b', 'error fail',
    );
    const group = await tickwire.loadLevel(level({ A: { onSpawned$: loader } }), 'L');
    loads[0].reject(new Error('offline'));
    await tick(2);
    equal([group.disposed, loads[1].signal.aborted, leftovers(world)], [true, true, [[], false]]);
  },

  async 'what a level shows about its failed load stays until the game disposes the group'() {
    const { tickwire, world, tick, loads, shown } = recordingGame();
    const [bar, sorry] = ['bar', 'sorry'].map((slot) => ['ShowText', { slot, text: slot }]);
    const loader = graph(
      { load: 'OnLoad', bar, a: ['TrackResource', { url: 'a' }], error: 'OnLoadError', fail: 'FailLoad', failed: 'OnLoadFailed', sorry },
      'load bar', 'bar a', 'error fail', 'failed sorry',
    );
    const group = await tickwire.loadLevel(level({ A: { onSpawned$: loader } }), 'L');
    loads[0].reject(new Error('offline'));
    await tick(2);
    equal([shown, leftovers(world)], [[['bar', 'bar'], ['sorry', 'sorry'], ['bar', '']], [['L'], false]]);
    world.removeEntity(group, true);
    equal(shown.slice(3), [['sorry', '']]);
  },

  async 'resources come by fetch, as JSON or text, and a bad status is a failure'() {
    const { tickwire, tick, logs } = newGame();
    globalThis.fetch = async (url) => ({
      ok: url !== 'gone', status: 404, headers: new Map([['content-type', url]]), json: () => [1], text: () => 'words',
    });
    const tracking = (url) => graph({ load: 'OnLoad', track: ['TrackResource', { url }], log: 'Log' }, 'load track', 'track.loaded log', 'track.failed log');
    const [A, B, C] = ['gone', 'application/json', 'text/plain'].map((url) => ({ onSpawned$: tracking(url) }));
    await tickwire.loadLevel(level({ A, B, C }), 'L');
    await tick(2);
    equal(logs(), ['HTTP 404', [1], 'words']);
  },

  async "the engine's ticks during a slow load are not the level's"() {
    const { tickwire, world, gg, tick, lines } = newGame();
    let finish;
    world.loader.registerClass('Slow', () => new Promise((resolve) => (finish = () => resolve(new gg.Placed({})))));
    const json = level({ A: { onSpawned$: chain('OnStart', 'Log') } });
    const loading = tickwire.loadLevel({ ...json, entities: [...json.entities, { class: 'Slow' }] }, 'L');
    await tick(3);
    equal(lines, []);
    finish();
    await loading;
    equal(lines.map((line) => [line.kind, line.tick]), [['log', 0]]);
  },

  async 'an entity of a class that the game lacks is skipped, and a spawn of one is an error'() {
    const { tickwire, tick, logs, errors } = newGame();
    const json = level({ A: { onSpawned$: chain('OnStart', ['Value', { value: expr('count("Ghost")') }], 'Log', spawn('G')) } }, { templates: { G: { class: 'Ghost' } } });
    await tickwire.loadLevel({ ...json, entities: [{ class: 'Ghost', events: { onSpawned$: 'Log' } }, ...json.entities] }, 'L');
    await tick(2);
    equal([logs(), errors()], [[0], ['Spawn "3" on A: could not spawn G_1: the game has no class "Ghost"']]);
  },

  async 'an event that fires as soon as it is bound finds its variables'() {
    const { tickwire, world, gg, logs, errors } = newGame();
    const gear$ = { subscribe: (next) => (next(1), { unsubscribe() {} }) };
    world.loader.registerClass('Thing', () => Object.assign(new gg.Placed({}), { gear$ }));
    const adding = graph({ add: ['Add', { b: expr('vars.own') }], log: 'Log', vars: ['Variables', { variables: { own: 2 } }] }, 'add log');
    await tickwire.loadLevel(level({ A: { gear$: adding, missing$: chain('OnStart', 'Log') } }), 'L');
    equal([logs(), errors()], [[3], []]);
  },

  async 'after restarts the first group still holds the level, and a held key is not pressed again'() {
    const { tickwire, world, tick, entity, lines } = newGame();
    const scores = [];
    tickwire.variables.watch('score', (score) => scores.push(score));
    const restarting = graph({ key: ['OnKey', { key: 'r' }], count: ['Increment', { name: 'score' }], restart: 'RestartLevel' }, 'key.pressed count', 'count restart');
    const group = await tickwire.loadLevel(level({ A: { onSpawned$: restarting } }, { variables: { score: 0 } }), 'L');
    for (let i = 0; i < 3; i++) {
      world.keyboardInput.emulateKeyDown('KeyR');
      await tick(2);
      world.keyboardInput.emulateKeyUp('KeyR');
    }
    equal([scores, lines.filter((line) => line.kind === 'restart').map((line) => line.tick)], [[0, 1, 0, 1, 0, 1, 0], [1, 3, 5]]);
    identical(entity('A').parent.parent, group);
    equal(group.children.length, 1);
    world.removeEntity(group, true);
    equal(leftovers(world), [[], false]);
  },

  async 'unloading in the middle of a restart leaves nothing'() {
    const { tickwire, world, fire, tick } = newGame();
    const group = await tickwire.loadLevel(level({ A: { onA: 'RestartLevel' }, B: { onSpawned$: chain(['OnKey', { key: 'E' }]) } }), 'L');
    fire('A', 'onA');
    world.tick(16);
    world.removeEntity(group, true);
    await tick();
    equal(leftovers(world), [[], false]);
  },

  async 'a disposed spawn does not stay in the group'() {
    const { tickwire, tick } = newGame();
    const firing = graph({ tick: 'OnTick', spawn: spawn('Shot'), end: ['Destroy', { target: expr('value') }] }, 'tick spawn', 'spawn.spawned end');
    const group = await tickwire.loadLevel(level({ A: { onSpawned$: firing } }, { templates }), 'L');
    await tick(10);
    equal(group.children.map((child) => child.name), ['A']);
  },

  async 'two worlds share nothing'() {
    const gg = createEngine();
    const [one, other] = [newGame({}, gg), newGame({}, gg)];
    const counting = level({ A: { onSpawned$: chain('OnEvent', ['Increment', { name: 'score' }]) } }, { variables: { score: 0 } });
    await Promise.all([one, other].map((game) => game.tickwire.loadLevel(counting, 'L')));
    one.tickwire.events.emit('ping');
    await Promise.all([one.tick(), other.tick()]);
    equal([one.tickwire.variables.get('score'), other.tickwire.variables.get('score'), other.lines], [1, 0, []]);
  },

  async 'levels in one world each have their own blueprint, spawns and bus, and the game reaches them all'() {
    const { tickwire, world, tick, logs, errors } = newGame();
    const heard = [];
    tickwire.events.on('go', () => heard.push('go'));
    const own = graph({ go: ['Listen', { name: 'go' }], spawn: spawn('Shot'), log: 'Log' }, 'go spawn', 'spawn.spawned log');
    const json = level({}, { templates, blueprint: 'own' });
    json.blueprints.own = own;
    const [first] = await Promise.all(['One', 'Two'].map((name) => tickwire.loadLevel(json, name)));
    tickwire.events.emit('go');
    await tick(2);
    world.removeEntity(first, true);
    tickwire.events.emit('go');
    await tick(2);
    equal([logs().map((value) => value.$entity), heard, errors()], [['Shot_1', 'Shot_1', 'Shot_2'], ['go', 'go'], []]);
  },

  async 'the seed decides the random numbers, and the level is not changed'() {
    const json = level({ A: { onSpawned$: chain('Random', 'Log') } });
    const before = JSON.stringify(json);
    const draws = [];
    for (const options of [{ seed: 1 }, { seed: 1 }, { seed: 1e12 }, undefined, undefined, {}]) {
      const { tickwire, logs } = newGame();
      await tickwire.loadLevel(json, 'L', options);
      draws.push(...logs());
    }
    equal([draws[0] === draws[1], new Set(draws).size, JSON.stringify(json)], [true, 5, before]);
  },

  async 'a level that cannot have a name leaves the entity that has it alone'() {
    const { gg, tickwire, world, entity } = newGame();
    const hero = Object.assign(new gg.Placed({}), { name: 'Hero' });
    world.addEntity(hero);
    const greeter = { onSpawned$: chain(['EmitTo', { target: 'Hero', name: 'hello' }]) };
    equal(await failureOf(() => tickwire.loadLevel(level({ A: greeter, Hero: {} }), 'L')), 'the name Hero is taken');
    identical(entity('Hero'), hero);

    const skipping = await tickwire.loadLevel({ entities: [{ class: 'Unregistered', name: 'Hero' }] }, 'L');
    world.removeEntity(skipping, true);
    identical(entity('Hero'), hero);
  },

  async 'what waited for a level that is rejected waits for the next'() {
    const { tickwire, world, logs } = newGame();
    world.loader.registerClass('Offline', () => Promise.reject(new Error('no network')));
    const good = level({ A: { onSpawned$: chain('OnEvent', 'Log') } }, { variables: { lives: 3 } });
    tickwire.variables.set('lives', 1);
    [1, 2].forEach((data) => tickwire.events.emit('saved', data));
    equal(await failureOf(() => tickwire.loadLevel({ ...good, entities: [{ class: 'Offline' }] })), 'no network');
    await tickwire.loadLevel(good);
    equal([tickwire.variables.get('lives'), logs()], [1, [1, 2]]);
  },

  async 'a variable that is set after a runaway has ended the tick is heard of'() {
    const { tickwire, tick, logs, errors } = newGame();
    const things = {
      A: { onSpawned$: chain(['OnChanged', { name: 'lives' }], 'Log') },
      B: { onSpawned$: chain('OnTick', ['For', { last: 1e9 }]) },
    };
    await tickwire.loadLevel(level(things, { variables: { lives: 3 } }));
    await tick();
    tickwire.variables.set('lives', 2);
    equal([logs(), errors().length], [[2], 1]);
  },

  async 'a spawn at a flat point in a 3D level has the height of its template'() {
    const { tickwire, tick, entity } = newGame();
    const start = chain('OnStart', ['Spawn', { template: 'Bird', position: { x: 1, y: 2 } }]);
    const Bird = { class: 'Thing', position: { x: 0, y: 0, z: 5 } };
    await tickwire.loadLevel(level({ A: { onSpawned$: start } }, { templates: { Bird } }));
    await tick(2);
    equal(entity('Bird_1').position, { x: 1, y: 2, z: 5 });
  },
};
