// What a firing costs in the pack, against a hand-written node, both on rxjs links and the same Blueprint.
// Usage: node bench.js PATH/tickwire.js PATH/node_modules/rxjs        Prints a JSON line for each shape.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createEngine } from './double/engine.js';
import { graph, level } from './support.js';

const [WARM_UP_MS, SAMPLE_MS, ROUNDS, FIRES_A_TICK] = [1000, 700, 7, 1000];

/** For each node, the one that feeds it; -1 is the source. */
const SHAPES = {
  chain200: Array.from({ length: 200 }, (_, i) => i - 1),
  fanout100: Array(100).fill(-1),
};

const [packFile, rxjsFolder, side, shape] = process.argv.slice(2);

async function firingsPerSecond() {
  const { Subject } = createRequire(import.meta.url)(resolve(rxjsFolder));
  const gg = createEngine(Subject);
  const world = new gg.World();
  let last;
  class Add extends gg.BlueprintNode {
    trigger(pin, value) {
      if (pin === 'in') this.emit('out', value + this.settings.b);
    }
  }
  const keep = (pin, value) => (last = value);
  world.loader.registerClass('Thing', (_, settings) => new gg.Placed(settings, ['onA']));
  world.loader.registerBlueprintNode('Keep', (...args) => Object.assign(new gg.BlueprintNode(...args), { trigger: keep }));
  let loader = world.loader;
  if (side === 'pack') {
    const { install } = await import(`data:text/javascript;base64,${readFileSync(packFile, 'base64')}`);
    loader = install(gg, world);
  } else {
    loader.registerBlueprintNode('Add', (...args) => new Add(...args));
  }

  const feeders = SHAPES[shape];
  const nodes = Object.fromEntries([-1, ...feeders.keys()].map((i) => [`n${i}`, ['Add', { b: 1 }]]));
  const links = [...feeders.map((feeder, i) => `n${feeder} n${i}`), `n${feeders.length - 1} keep`];
  await loader.loadLevel(level({ Source: { onA: graph({ ...nodes, keep: 'Keep' }, ...links) } }), 'Bench');
  const source = world.getEntityByName('Source').onA;
  const added = shape === 'chain200' ? feeders.length + 1 : 2;

  const sample = (ms) => {
    const start = performance.now();
    let fires = 0;
    while (performance.now() - start < ms) {
      for (let i = 0; i < FIRES_A_TICK; i++) source.next(++fires);
      world.tick(16);
      if (last !== fires + added) throw new Error(`${side} ${shape} gave ${last} for ${fires}`);
    }
    return Math.round((fires * (feeders.length + 1) * 1000) / (performance.now() - start));
  };
  sample(WARM_UP_MS);
  return sample(SAMPLE_MS);
}

if (side) {
  console.log(await firingsPerSecond());
} else {
  const measure = (...what) => +execFileSync(process.execPath, [fileURLToPath(import.meta.url), packFile, rxjsFolder, ...what]);
  const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
  for (const name of Object.keys(SHAPES)) {
    const rounds = Array.from({ length: ROUNDS }, () => [measure('pack', name), measure('handWritten', name)]);
    console.log(JSON.stringify({
      bench: 'pack',
      shape: name,
      packPerSecond: median(rounds.map(([own]) => own)),
      handWrittenPerSecond: median(rounds.map(([, hand]) => hand)),
      costRatio: +median(rounds.map(([own, hand]) => hand / own)).toFixed(2),
      node: process.version,
    }));
  }
}
