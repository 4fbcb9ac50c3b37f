import { chain, equal, expr, failureOf, graph, identical, level, newGame, settle } from './support.js';
import { Subject } from './double/subject.js';

const onward = (to) => chain(['Increment', { name: 'score' }], ['GoToLevel', { level: to }]);
const record = chain(['SetVariable', { name: 'best', value: expr('vars.score') }]);
const room = (to, ...entities) => {
  const json = level({ Door: { onA: onward(to), onB: record } });
  return { ...json, entities: [...json.entities, ...entities] };
};
const player = (name) => ({ class: 'Player', name, position: { x: 0, y: 0 } });

/** An export of these levels. */
const exported = (levels = { one: room('two'), two: room('one') }, rest = {}) => ({
  version: 1,
  name: 'rooms',
  variables: { score: 0, best: 0, mood: { $choices: ['calm', 'wild'] }, seen: [] },
  saved: ['best', 'mood', 'seen'],
  levels: Object.entries(levels).map(([name, json]) => ({ name, level: json })),
  ...rest,
});

function storeWith(items = {}) {
  return { items, writes: 0, getItem: (key) => items[key] ?? null, setItem(key, text) { items[key] = text; this.writes++; } };
}

async function playing(project = exported(), options = { store: storeWith() }) {
  const game = newGame();
  const group = await game.tickwire.loadProject(project, options);
  const leave = async () => {
    game.fire('Door', 'onA');
    await game.tick();
  };
  return { ...game, group, leave, get: (name) => game.tickwire.variables.get(name) };
}

/** What `action` sends to `console.warn`. */
async function warningsOf(action) {
  const [warnings, usual] = [[], console.warn];
  console.warn = (message) => warnings.push(message);
  try {
    await action();
  } finally {
    console.warn = usual;
  }
  return warnings.filter((message) => message.includes('saved'));
}

export default {
  async 'a project follows its levels in one group, and carries its variables'() {
    const visited = [];
    const { world, group, leave, get, lines, tickwire } = await playing(exported(), { store: storeWith(), onLevel: (name) => visited.push(name) });
    const scores = [];
    tickwire.variables.watch('score', (score) => scores.push(score));
    await leave();
    await leave();
    equal([visited, get('score'), scores], [['one', 'two', 'one'], 2, [1, 1, 2, 2]]);
    equal(lines.filter((line) => line.kind === 'level'), [{ kind: 'level', tick: 1, name: 'two' }, { kind: 'level', tick: 2, name: 'one' }]);
    world.removeEntity(group, true);
    equal(world.children.length, 0);
  },

  async 'it can start in any level, and what the game set beforehand counts only once'() {
    const game = newGame();
    game.tickwire.variables.set('score', 10);
    await game.tickwire.loadProject(exported(), { level: 'two', store: storeWith() });
    game.fire('Door', 'onA');
    await game.tick();
    equal([game.lines.find((line) => line.kind === 'level').name, game.tickwire.variables.get('score'), game.errors()], ['one', 11, []]);
  },

  async 'what is no export, or has no such level, is refused'() {
    const { tickwire } = newGame();
    for (const wrong of [null, room('one'), { version: 1, levels: ['levels/one.json'] }, exported(undefined, { version: 2 })]) {
      equal((await failureOf(() => tickwire.loadProject(wrong))).includes('tickwire.game.json'), true);
    }
    equal(await failureOf(() => tickwire.loadProject(exported(), { level: 'nine' })), 'Tickwire: the project has no level "nine"');
  },

  async 'a broken level is a script error only when the game goes there, and the game stays'() {
    const { leave, errors, entity } = await playing(exported({ one: room('two'), two: room('one', player('Door')) }));
    const door = entity('Door');
    equal(errors(), []);
    await leave();
    equal(errors().map((error) => error.includes('level "two" cannot be loaded')), [true]);
    identical(entity('Door'), door);
  },

  async 'the controller gets each Player, with the keys that are held, also past a level without one'() {
    const direction$ = new Subject();
    const [subscribe, held] = [direction$.subscribe.bind(direction$), { x: 0, y: 0 }];
    direction$.subscribe = (listener) => (listener(held), subscribe(listener));
    const game = newGame();
    const controller = Object.assign(new game.gg.IEntity(), { character: null, directionsInput: { direction$ } });
    game.world.addEntity(controller);
    const levels = { menu: room('one'), one: room('two', player('Ann')), two: room('pause', player('Bob')), pause: room('one') };
    await game.tickwire.loadProject(exported(levels), { controller, store: storeWith() });
    const steered = [];
    for (const way of [1, -1, 0, -1]) {
      held.x = way;
      if (controller.character) controller.character.moveDirection = way;
      game.fire('Door', 'onA');
      await game.tick();
      steered.push([controller.character?.name, controller.character?.moveDirection]);
    }
    equal(steered, [['Ann', 1], ['Bob', -1], [null, null], ['Ann', -1]]);
  },

  async 'a key that went down in one level is no press in the next'() {
    const listening = level({ Ear: { onSpawned$: graph({ key: ['OnKey', { key: 'E' }], down: 'Log' }, 'key.pressed down') } });
    const { world, leave, tick, logs } = await playing(exported({ one: room('two'), two: listening }));
    world.keyboardInput.bind('KeyE');
    world.keyboardInput.emulateKeyDown('KeyE');
    await leave();
    await tick();
    equal(logs(), []);
    world.keyboardInput.emulateKeyUp('KeyE');
    world.keyboardInput.emulateKeyDown('KeyE');
    await tick();
    equal(logs(), ['E']);
  },

  async 'saved variables outlive the page, each game under its own key, and others do not'() {
    globalThis.localStorage = storeWith();
    try {
      const first = await playing(exported(undefined, { id: 'a1' }), {});
      await first.leave();
      equal(localStorage.writes, 0);
      first.fire('Door', 'onB');
      first.tickwire.variables.set('seen', ['two']);
      await first.tick();
      equal([localStorage.items, localStorage.writes], [{ 'tickwire:a1': '{"best":1,"seen":["two"]}' }, 1]);

      const again = await playing(exported(undefined, { id: 'a1' }), {});
      equal([again.get('best'), again.get('seen'), again.get('score')], [1, ['two'], 0]);
      equal((await playing(exported(undefined, { id: 'b2' }), {})).get('best'), 0);

      for (const pathname of ['/red/index.html', '/blue/']) {
        globalThis.location = { pathname };
        (await playing(exported(), {})).tickwire.variables.set('best', 5);
      }
      await settle();
      equal(Object.keys(localStorage.items).slice(1), ['tickwire:/red/rooms', 'tickwire:/blue/rooms']);
    } finally {
      delete globalThis.localStorage;
      delete globalThis.location;
    }
  },

  async 'a save gives the defaults for what it lacks or has wrong'() {
    const saves = {
      '{"best":7,"mood":"wild","seen":[1],"score":9}': [7, 'wild', [1], 0],
      '{"best":7,"gone":1}': [7, 'calm', [], 0],
      '{"best":"7","mood":"sad","seen":{}}': [0, 'calm', [], 0],
      '{"best":1e999,"mood":null,"seen":[2]}': [0, 'calm', [2], 0],
    };
    for (const damaged of ['{"best":7', '', 'null', '[7]', '7']) saves[damaged] = [0, 'calm', [], 0];
    for (const [text, wanted] of Object.entries(saves)) {
      const { get, errors } = await playing(exported(), { store: storeWith({ slot: text }), saveKey: 'slot' });
      equal([text, ['best', 'mood', 'seen', 'score'].map(get), errors()], [text, wanted, []]);
    }
  },

  async 'a store may answer later, and keeps what another release of the game saved'() {
    const store = { ...storeWith(), getItem: async () => '{"best":7,"later":true}' };
    const { tickwire, get } = await playing(exported(), { store, saveKey: 'slot' });
    tickwire.variables.set('best', get('best') + 1);
    await settle();
    equal(store.items, { slot: '{"best":8,"later":true}' });
  },

  async "a level's own variable is not saved for the game's of that name"() {
    const store = storeWith();
    const { tickwire } = await playing(exported({ one: level({}, { variables: { best: 3 } }) }), { store });
    tickwire.variables.set('best', 4);
    await settle();
    equal(store.items, {});
  },

  async 'a store that is full, rejects, cannot be read or is not there stops nothing, and is told of once'() {
    const fail = () => { throw new Error('no room'); };
    const unreadable = { ...storeWith(), getItem: fail };
    for (const store of [{ ...storeWith(), setItem: fail }, { ...storeWith(), setItem: async () => fail() }, unreadable, undefined]) {
      const warnings = await warningsOf(async () => {
        const { leave, fire, get, errors } = await playing(exported(), { store });
        for (let i = 0; i < 3; i++) {
          await leave();
          fire('Door', 'onB');
        }
        await settle();
        equal([get('best'), errors()], [3, []]);
      });
      equal(warnings.length, 1);
    }
    equal(unreadable.writes, 0);
  },
};
