import { chain, consoleWarningsOf, expr, level, newGame, recorded } from './support.js';

/** Runs a test of the API with the debug pack, and gives the trace, as texts, and the recording of each game that it played. */
export async function recordTest({ module, test }) {
  recorded.games = [];
  try {
    await (await import(module)).default[test]();
    return recorded.games.map(({ tickwire, texts }) => ({ texts, recording: tickwire.recording() }));
  } finally {
    recorded.games = null;
  }
}

/** Logs a text in each of many ticks, with a cap of 0.02 MB. From the fourth tick on, the text has this length. */
export async function overflow({ length }) {
  const shown = [];
  const { tickwire, world, fire, tick, lines } = newGame({ record: { megabytes: 0.02 }, showText: (slot, text) => shown.push(text) });
  const echo = level({ A: { onA: chain('Log') } });
  const group = await tickwire.loadLevel(echo);
  const warnings = await consoleWarningsOf(async () => {
    for (let i = 0; i < 60; i++) {
      fire('A', 'onA', 'é'.repeat(i < 3 ? 1 : length));
      await tick();
    }
    world.removeEntity(group, true);
    await tickwire.loadLevel(echo);
  });
  return { lines, recording: tickwire.recording(), shown, warnings };
}

/** Takes the recording from a listener to the trace, at a script error in the middle of tick 2. */
export async function atAnError() {
  const { tickwire, tick, lines } = newGame({ record: true });
  let taken;
  tickwire.onTrace((line) => line.kind === 'error' && (taken ??= { lines: [...lines], recording: tickwire.recording() }));
  const failing = chain(['Increment', { name: 'n' }], ['Log', { value: expr('vars.n') }], ['Value', { value: expr('vars.n < 2 ? 0 : entity("Nobody").position') }], 'Log');
  await tickwire.loadLevel(level({ A: { tick$: failing }, B: { tick$: chain('Log') } }, { variables: { n: 0 } }));
  await tick(3);
  return taken;
}
