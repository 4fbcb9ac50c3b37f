import { createEngine } from './double/engine.js';

/** Waits until no promise has anything left to do. */
export const settle = () => new Promise((resolve) => setTimeout(resolve));

export function equal(actual, expected) {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`expected ${wanted}\nbut got  ${got}`);
}

export function identical(actual, expected) {
  if (actual !== expected) throw new Error(`expected the very ${String(expected)}, but got ${String(actual)}`);
}

/** The message of what `action` throws or is rejected with. */
export async function failureOf(action) {
  try {
    await action();
  } catch (error) {
    return error.message;
  }
  throw new Error('expected a failure');
}

/** What `action` sends to `console.error`. */
export async function consoleErrorsOf(action) {
  const [errors, usual] = [[], console.error];
  console.error = (error) => errors.push(error.message ?? error);
  try {
    await action();
  } finally {
    console.error = usual;
  }
  return errors;
}

/** What `action` sends to `console.warn`. */
export async function consoleWarningsOf(action) {
  const [warnings, usual] = [[], console.warn];
  console.warn = (message) => warnings.push(message);
  try {
    await action();
  } finally {
    console.warn = usual;
  }
  return warnings;
}

const end = (text, usualPin) => ({ node: text.split('.')[0], pin: text.split('.')[1] ?? usualPin });

/** A blueprint from `{id: type or [type, settings]}` and links such as `'a.true b'`. Its `in` is the first node's. */
export function graph(nodes, ...links) {
  return {
    nodes: Object.entries(nodes).map(([id, node]) => ({ id, type: [node].flat()[0], settings: [node].flat()[1] })),
    links: links.map((link) => ({ from: end(link.split(' ')[0], 'out'), to: end(link.split(' ')[1], 'in') })),
    inputs: { in: end(Object.keys(nodes)[0], 'in') },
  };
}

/** The same, with each node linked to the next. */
export function chain(...nodes) {
  return graph({ ...nodes }, ...nodes.slice(1).map((_, i) => `${i} ${i + 1}`));
}

export const expr = ($expr) => ({ $expr });

/** A level of Things from `{name: {event: graph}}`, with these level settings. */
export function level(things, settings = {}) {
  const blueprints = { $level: { nodes: [{ id: 'level', type: 'LevelSettings', settings }] } };
  const entities = Object.entries(things).map(([name, graphs]) => {
    const events = {};
    for (const [event, binding] of Object.entries(graphs)) {
      if (binding.nodes) blueprints[`${name} ${event}`] = binding;
      events[event] = binding.nodes ? `${name} ${event}` : binding;
    }
    return { class: 'Thing', name, events };
  });
  return { entities, blueprints };
}

/** While this is a list, new games record, and are put into it. */
export const recorded = { games: null };

/** A world with the pack installed, the class Thing, and the node types Spy and Call. */
export function newGame(options, gg = createEngine()) {
  const world = new gg.World();
  const record = options?.record ?? recorded.games !== null;
  const tickwire = record ? debugPack.install(gg, world, { ...options, record }) : pack.install(gg, world, options);
  const [spied, lines, texts] = [[], [], []];
  const node = (type, trigger, defaultPin) =>
    world.loader.registerBlueprintNode(
      type,
      (owner, settings) => Object.assign(new gg.BlueprintNode(owner, settings), { trigger }),
      defaultPin,
    );
  world.loader.registerClass('Thing', (_, settings) => new gg.Placed(settings, ['onA', 'onB']));
  node('Spy', (pin, value) => spied.push(value), 'look');
  node('Call', function (pin, value) {
    this.settings.run(this, value);
  });
  const stop = tickwire.onTrace((line) => {
    lines.push(line);
    if (recorded.games) texts.push(JSON.stringify(line));
  });
  const stopTracing = () => {
    recorded.games &&= recorded.games.filter((game) => game.tickwire !== tickwire);
    stop();
  };
  recorded.games?.push({ tickwire, texts });
  const fields = (kind, key) => lines.filter((line) => line.kind === kind).map((line) => line[key]);
  return {
    gg, world, tickwire, spied, lines, stopTracing,
    logs: () => fields('log', 'value'),
    errors: () => fields('error', 'message'),
    entity: (name) => world.getEntityByName(name),
    fire: (name, event, value) => world.getEntityByName(name)[event].next(value),
    async tick(times = 1, delta = 100) {
      for (let i = 0; i < times; i++) {
        world.tick(delta);
        await settle();
      }
    },
  };
}
