import { createEngine } from './double/engine.js';
import { deferredErrors, Subject } from './double/subject.js';

/** What each node type of the recordings does when a pin fires. */
const NODE_TYPES = {
  Relay: (node, pin, value) => pin === 'in' && node.emit('out', value),
  Const: (node, pin) => pin === 'in' && node.emit('out', node.settings.value),
  Seq: (node, pin, value) => ['a', 'b'].forEach((output) => node.emit(output, value)),
  Count: (node, pin) => (pin === 'reset' ? (node.count = 0) : node.emit('out', (node.count = (node.count ?? 0) + 1))),
  Dec: (node, pin, value) => (value > 0 ? node.emit('out', value - 1) : node.emit('done', value)),
  Rogue: (node, pin, value) => node.emit('secret', value),
  Find: (node) => node.emit('out', node.world.getEntityByName(node.settings.name)),
  Eager: () => {},
  Throw: () => {
    throw new Error('thrown');
  },
};

const factory = (gg, run) => (world, settings) =>
  Object.assign(new gg.BlueprintNode(world, settings), {
    trigger(pin, value) {
      run(this, pin, value);
    },
  });

const warningsOf = (gg) => ({ count: gg.warnings.length, kinds: gg.warnings });

/** Runs a case of graphs.json on the double, and gives what it did under the recording's keys. */
export function runGraph({ blueprint, stimuli }) {
  const gg = createEngine();
  const did = { expectedTriggers: [], expectedOutputs: [], triggersBeforeEachOutput: [], expectedThrows: [] };
  const attempt = (label, action) => {
    try {
      return action();
    } catch {
      did.expectedThrows.push(label);
    }
  };
  const factories = new Map();
  for (const [type, run] of Object.entries(NODE_TYPES)) {
    const make = factory(gg, (node, pin, value) => {
      did.expectedTriggers.push([node.settings.id, pin, value]);
      run(node, pin, value);
    });
    factories.set(type, (world, settings) => {
      const node = make(world, settings);
      if (type === 'Eager') node.emit('out');
      return node;
    });
  }
  deferredErrors.length = 0;
  const nodes = blueprint.nodes?.map((node) => ({ ...node, settings: { ...node.settings, id: node.id } }));
  const graph = attempt('construct', () => new gg.Blueprint(null, { ...blueprint, nodes }, factories));
  for (const name of Object.keys(blueprint.outputs ?? {})) {
    attempt(`output:${name}`, () =>
      graph.output(name).subscribe((value) => {
        did.expectedOutputs.push([name, value]);
        did.triggersBeforeEachOutput.push(did.expectedTriggers.length);
      }),
    );
  }
  stimuli.forEach(({ dispose, input, value }, i) =>
    attempt(`stimulus:${i}`, () => (dispose ? graph.dispose() : graph.trigger(input, value))),
  );
  return { ...did, expectedWarnings: warningsOf(gg), expectedDeferredErrors: deferredErrors.length };
}

/** Runs a case of levels.json on the double's own loader. */
export const runLevel = (recorded) => playLevel(recorded, (gg, world) => world.loader);

/** Runs it through the pack, for which all its classes and node types are the game's. */
export const runLevelThroughPack = (recorded) => playLevel(recorded, (gg, world) => pack.install(gg, world));

async function playLevel({ level, levelName, steps }, loaderOf) {
  const gg = createEngine();
  const world = new gg.World();
  const [things, probes] = [[], []];
  const thing = () => {
    things.push(Object.assign(new gg.Placed({}), { onA: new Subject(), onB: new Subject(), notObservable: 1 }));
    return things.at(-1);
  };
  world.loader.registerClass('Thing', thing);
  world.loader.registerClass('SelfAdding', () => (world.addEntity(thing()), things.at(-1)));
  const probe = (node, pin, value) => probes.push([node.settings.label, value]);
  for (const [type, run] of Object.entries({ ...NODE_TYPES, Probe: probe })) {
    world.loader.registerBlueprintNode(type, factory(gg, run), 'in');
  }
  world.loader.registerBlueprintNode('NoDefault', factory(gg, probe));
  deferredErrors.length = 0;

  const group = await loaderOf(gg, world).loadLevel(level, levelName).catch(() => null);
  const named = (name) => things.find((each) => each.name === name);
  for (const { fire, event, value, tick, unload } of steps) {
    const fired = value?.collisionWith ? { entity: named(value.collisionWith) } : (named(value?.entity) ?? value);
    if (fire) named(fire)[event].next(fired);
    if (tick) world.tick(tick);
    if (unload) world.removeEntity(group, true);
  }
  const namesOf = (wanted) => [...new Set(things.filter(wanted).map((each) => each.name))];
  return {
    expectedLoadFails: group === null,
    expectedProbes: probes,
    expectedInWorld: namesOf((each) => each.world),
    expectedDisposed: namesOf((each) => each.disposed),
    expectedWarnings: warningsOf(gg),
    expectedDeferredErrors: deferredErrors.length,
  };
}
