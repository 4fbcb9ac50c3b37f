import { deferredErrors } from './double/subject.js';
import { chain, equal, expr, failureOf, graph, level, newGame, settle } from './support.js';

const call = (run) => ['Call', { run }];
const echo = level({ A: { onA: chain('Log') } });
const ticksOf = ({ tickwire }) => JSON.parse(tickwire.recording()).takes.map((take) => take.ticks.length);

async function playing(json, options = {}) {
  const game = newGame({ record: true, ...options });
  return { ...game, group: await game.tickwire.loadLevel(json, 'L') };
}

/** Runs `action` with as much of a page as a download needs. Gives each file's name, and the version in its text. */
async function downloadsOf(action) {
  const [files, listeners] = [[], []];
  const page = {
    addEventListener: (type, listener) => listeners.push(listener),
    Blob: class { constructor([text]) { this.text = text; } },
    URL: { createObjectURL: (blob) => blob.text, revokeObjectURL() {} },
    document: { body: {}, createElement: () => ({ click() { files.push([this.download, JSON.parse(this.href).version]); } }) },
  };
  const usual = Object.fromEntries(Object.keys(page).map((name) => [name, globalThis[name]]));
  Object.assign(globalThis, page);
  try {
    await action((code, repeat = false) => listeners.forEach((listener) => listener({ code, repeat, preventDefault() {} })));
    await settle();
  } finally {
    Object.assign(globalThis, usual);
  }
  return files;
}

// RecorderTest also replays what each of these games has recorded.
export default {
  async 'the ordinary pack says how to get one that records'() {
    const { gg, world } = newGame();
    const refusal = 'Tickwire: this tickwire.js cannot record or connect; export again with --debug';
    equal(await failureOf(() => pack.install(gg, world, { record: true })), refusal);
    equal(await failureOf(() => pack.install(gg, new gg.World()).recording()), refusal);
  },

  async 'the debug pack records only when asked'() {
    const { gg } = newGame();
    equal(await failureOf(() => debugPack.install(gg, new gg.World()).recording()), 'Tickwire: nothing is being recorded; call install with the option record: true');
  },

  async 'a wrong option is named'() {
    for (const megabytes of [0, 129, '8', NaN]) {
      equal(await failureOf(() => newGame({ record: { megabytes } })), 'Tickwire: the option record.megabytes must be a number above 0, and at most 128');
    }
  },

  async 'F9 downloads the recording once for each press, and so does a call'() {
    const files = await downloadsOf(async (press) => {
      const { tickwire } = await playing(echo);
      press('F8');
      press('F9');
      press('F9', true);
      tickwire.downloadRecording('bug.recording.json');
    });
    equal(files.map(([name, version]) => [name.replace(/\d/g, '0'), version]), [['0000-00-00-00-00-00.recording.json', 1], ['bug.recording.json', 1]]);
  },

  async 'the key can be another, or none'() {
    for (const [key, code, count] of [['r', 'KeyR', 1], ['f8', 'F8', 1], ['r', 'F9', 0], [null, 'F9', 0]]) {
      const files = await downloadsOf(async (press) => {
        await playing(echo, { record: { key } });
        press(code);
      });
      equal(files.length, count);
    }
  },

  async "it goes on after a script error, and after the game's node or entity has thrown"() {
    deferredErrors.length = 0; // Earlier tests in this JVM may have left some.
    const broken = () => { throw new Error('broken'); };
    const game = await playing(level({
      A: { onA: chain(['Divide', { b: 'x' }]), onB: chain(call(broken)) },
      B: { onA: chain(['Value', { value: expr('self.position') }], 'Log'), onB: chain('Log') },
    }));
    Object.defineProperty(game.entity('B'), 'position', { get: broken });
    for (const [name, event] of [['A', 'onA'], ['A', 'onB'], ['B', 'onA'], ['B', 'onB']]) {
      game.fire(name, event, 7);
      await game.tick();
    }
    equal([game.errors().length, game.logs(), deferredErrors.splice(0).length, ticksOf(game)], [2, [7], 1, [5]]);
  },

  async "the game's nodes may fire at once, later, and into the game again"() {
    let later;
    const twice = call((node, value) => {
      node.emit('out', value + 1);
      game.tickwire.variables.set('n', value);
      later = () => node.emit('out', { late: game.entity('A'), odd: [NaN, -0, () => {}], like: { $number: 'a' } });
    });
    const game = await playing(level({ A: { onA: chain(twice, 'Log'), onSpawned$: graph({ on: ['OnChanged', { name: 'n' }], log: 'Log' }, 'on log') } }, { variables: { n: 0 } }));
    game.fire('A', 'onA', 1);
    await game.tick(2);
    later();
    await game.tick();
    equal(game.logs().filter((value) => value !== null).length, 3);
  },

  async 'a listener to the trace may change the run'() {
    const game = await playing(level({ A: { onA: chain('Log', ['Value', { value: expr('vars.n') }], 'Log') } }, { variables: { n: 0 } }));
    game.tickwire.onTrace((line) => line.value === 'go' && game.tickwire.variables.set('n', 5));
    game.fire('A', 'onA', 'go');
    equal(game.logs(), ['go', 5]);
  },

  async 'each level that the game loads is a take, which ends with its unloading'() {
    const parting = level({ A: { onSpawned$: graph({ on: 'OnDispose', log: 'Log' }, 'on log') } });
    const game = await playing(parting);
    await game.tick(2);
    game.world.removeEntity(game.group, true);
    await game.tickwire.loadLevel(echo, 'Next');
    await game.tick();
    equal([game.logs().length, ticksOf(game)], [1, [4, 2]]);
  },
};
