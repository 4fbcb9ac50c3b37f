import { chain, consoleErrorsOf, equal, expr, failureOf, graph, level, newGame } from './support.js';

const echo = chain(['Listen', { name: 'ping' }], 'Log', ['Emit', { name: 'pong' }]);
const hearer = chain('OnEvent', 'Log');
const scored = (things = {}) => level(things, { variables: { score: 0 } });

export default {
  async 'listeners and events from before the load count in tick 0'() {
    const { tickwire } = newGame();
    const heard = [];
    tickwire.events.on('pong', (event) => heard.push(event));
    tickwire.events.emit('ping', 1);
    await tickwire.loadLevel(level({ A: { onSpawned$: echo } }), 'L');
    equal(heard, [{ name: 'pong', data: 1, by: 'A', to: null }]);
  },

  async 'an event sent between ticks is a copy, delivered in the next flush'() {
    const { tickwire, tick, logs, entity } = newGame();
    await tickwire.loadLevel(level({ A: { onSpawned$: echo } }), 'L');
    const data = { who: entity('A'), list: [1], run() {} };
    tickwire.events.emit('ping', data);
    data.list.push(2);
    equal(logs(), []);
    await tick();
    equal(logs(), [{ who: 'A', list: [1], run: null }]);
  },

  async 'what a listener sends is in the next round of the same flush'() {
    const { tickwire, tick, lines } = newGame();
    await tickwire.loadLevel(level({}), 'L');
    tickwire.events.on('first', () => tickwire.events.emit('second'));
    tickwire.events.emit('first');
    await tick();
    equal(lines.map((line) => [line.tick, line.round, line.name]), [[1, 1, 'first'], [1, 2, 'second']]);
  },

  async 'emitTo takes an entity or its name, and reaches nobody else'() {
    const { tickwire, tick, lines, entity } = newGame();
    await tickwire.loadLevel(level({ A: { onSpawned$: hearer }, B: { onSpawned$: hearer } }), 'L');
    tickwire.events.on('hit', () => lines.push({ kind: 'log', entity: 'the game' }));
    tickwire.events.emitTo('B', 'hit');
    tickwire.events.emitTo(entity('A'), 'hit');
    await tick();
    equal(lines.filter((line) => line.kind === 'log').map((line) => line.entity), ['B', 'A']);
  },

  async 'once, off and the returned function each end listeners'() {
    const { tickwire, tick } = newGame();
    const { events } = tickwire;
    await tickwire.loadLevel(level({}), 'L');
    const heard = [];
    const named = () => heard.push('named');
    events.once('e', () => (heard.push('once'), events.off('e', named)));
    events.on('e', named);
    events.on('e', () => heard.push('unsubscribed'))();
    events.on('e', () => heard.push('kept'));
    events.emit('e');
    events.emit('e');
    await tick();
    events.off('e');
    events.emit('e');
    await tick();
    equal(heard, ['once', 'kept', 'kept']);
  },

  async 'the game may publish ui-activated and hold-broken, but no contact'() {
    const { tickwire, tick, logs, errors } = newGame();
    await tickwire.loadLevel(level({ A: { onSpawned$: hearer } }), 'L');
    ['ui-activated', 'trigger', 'hold-broken'].forEach((name) => tickwire.events.emit(name, name));
    await tick();
    equal(logs(), ['ui-activated', 'hold-broken']);
    equal(errors(), ['emit trigger: only the engine may send "trigger"']);
  },

  async 'a listener, watcher or tracer that throws harms nothing'() {
    const { tickwire, tick, logs } = newGame();
    const throwing = (what) => () => {
      throw new Error(what);
    };
    const counting = chain(['Listen', { name: 'ping' }], ['Increment', { name: 'score' }], 'Log');
    await tickwire.loadLevel(scored({ A: { onSpawned$: counting } }), 'L');
    tickwire.events.on('ping', throwing('listener'));
    tickwire.variables.watch('score', throwing('watcher'));
    tickwire.onTrace((line) => line.kind === 'log' && throwing('tracer')());
    tickwire.events.emit('ping');
    tickwire.events.emit('ping');
    equal(await consoleErrorsOf(tick), ['watcher', 'tracer', 'listener', 'watcher', 'tracer', 'listener']);
    equal([logs().length, tickwire.variables.get('score')], [2, 2]);
  },

  async 'script errors go to the console while nothing traces'() {
    const { tickwire, stopTracing } = newGame();
    stopTracing();
    const failing = level({ A: { onSpawned$: chain(['Assert', { condition: false }]) } });
    const [message] = await consoleErrorsOf(() => tickwire.loadLevel(failing, 'L'));
    equal(message.startsWith('Tickwire: Assert "0" on A'), true);
  },

  async 'only a listener that asks gets node lines'() {
    const { tickwire, lines } = newGame();
    const kinds = [];
    tickwire.onTrace((line) => kinds.push(line.kind), { nodes: true });
    await tickwire.loadLevel(level({ A: { onSpawned$: 'Log' } }), 'L');
    equal([kinds, lines.map((line) => line.kind)], [['node', 'log'], ['log']]);
  },

  async 'a watcher hears the first value and each change, and graphs hear the game'() {
    const { tickwire, logs } = newGame();
    const seen = [];
    const stop = tickwire.variables.watch('score', (value) => seen.push(value));
    equal(tickwire.variables.get('score') === undefined, true);
    await tickwire.loadLevel(scored({ A: { onSpawned$: chain(['OnChanged', { name: 'score' }], 'Log') } }), 'L');
    [5, 5].forEach((value) => tickwire.variables.set('score', value));
    stop();
    tickwire.variables.set('score', 6);
    equal([seen, logs(), tickwire.variables.get('score')], [[0, 5], [5, 6], 6]);
  },

  async 'a variable set before the load is what the level starts with'() {
    const { tickwire, logs } = newGame();
    tickwire.variables.set('score', 7);
    equal(tickwire.variables.get('score'), 7);
    await tickwire.loadLevel(scored({ A: { onSpawned$: chain(['Value', { value: expr('vars.score') }], 'Log') } }), 'L');
    equal(logs(), [7]);
  },

  async "an entity's variables are reached through the entity"() {
    const { tickwire, entity } = newGame();
    await tickwire.loadLevel(level({ A: { onSpawned$: graph({ vars: ['Variables', { variables: { hp: 3 } }] }) } }), 'L');
    tickwire.variables.set('hp', 2, entity('A'));
    equal(tickwire.variables.get('hp', 'A'), 2);
    equal(await failureOf(() => tickwire.variables.get('mp', 'A')), 'Tickwire: A has no variable "mp"');
  },

  async 'a variable with choices refuses any other value'() {
    const { tickwire } = newGame();
    await tickwire.loadLevel(level({}, { variables: { mood: { $choices: ['calm', 'angry'] } } }), 'L');
    equal(await failureOf(() => tickwire.variables.set('mood', 'sad')), 'Tickwire: mood must be one of calm, angry, but is the text "sad"');
    equal(tickwire.variables.get('mood'), 'calm');
  },

  async 'a wrong call fails at once and says why'() {
    const { tickwire, gg, world } = newGame();
    await tickwire.loadLevel(scored(), 'L');
    const calls = [
      () => pack.install(world, gg),
      () => pack.install({ IEntity: gg.IEntity }, world),
      () => pack.install(gg, world, { types: { node: {} } }),
      () => tickwire.events.emit(),
      () => tickwire.events.on('e'),
      () => tickwire.variables.set('scor', 1),
      () => tickwire.loadLevel('{}', 'M'),
      () => tickwire.loadLevel({ entities: [{ class: 'Thing', name: 'M' }] }, 'M'),
    ];
    equal((await Promise.all(calls.map(failureOf))).map((message) => message.replace('Tickwire: ', '').split(';')[0]), [
      'call install(gg, world) with the whole module @gg-web-engine/core and a world of it',
      'this release of gg-web-engine has no blueprints',
      'the option types: node: unknown key',
      "an event's name must be a string",
      'a listener must be a function',
      'no loaded level has a variable "scor"',
      'loadLevel takes a parsed level, an object with a list of entities',
      'entity "M" fails the load: it has the level\'s own name',
    ]);
  },
};
