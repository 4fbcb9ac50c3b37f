import { createEngine } from './double/engine.js';
import { AudioSource } from './double/stage.js';
import { deferredErrors } from './double/subject.js';
import { settle } from './support.js';

/**
 * Plays a level through the pack, with what the simulator had: each tick's length, steps, contacts and load results.
 * Gives the trace.
 */
export async function replay({ level, game, name, seed, types, classes, nodeTypes, ticks }) {
  const gg = createEngine();
  const world = new gg.World();
  const [lines, entities, requests] = [[], [], []];
  const loadResource = (url) => new Promise((resolve, reject) => requests.push({ url, resolve, reject }));
  let question;
  const showQuestion = (shown) => void (question = shown);
  const tickwire = pack.install(gg, world, { types, showQuestion, loadResource });
  tickwire.onTrace((line) => lines.push(line), { nodes: true });

  for (const [className, events] of Object.entries(classes)) {
    world.loader.registerClass(className, (_, settings) => Object.assign(new gg.Placed(settings, events), { object2D: null, source: new AudioSource() }));
  }
  for (const type of nodeTypes) {
    const idle = (owner, settings) => Object.assign(new gg.BlueprintNode(owner, settings), { trigger() {} });
    world.loader.registerBlueprintNode(type, idle, 'in');
  }
  const createEntity = world.loader.createEntity.bind(world.loader);
  world.loader.createEntity = async (...args) => {
    const entity = await createEntity(...args);
    entities.push(entity);
    return entity;
  };

  const named = (wanted) => entities.findLast((entity) => entity.name === wanted);
  const decode = (value) => JSON.parse(JSON.stringify(value ?? null), (_, part) => named(part?.$entity) ?? part);
  const code = (key) => (/^[A-Z]$/.test(key) ? `Key${key}` : /^\d$/.test(key) ? `Digit${key}` : key);
  const apply = (step) => {
    const entity = named(step.entity);
    if ('fire' in step) entity[step.fire]?.next(decode(step.value));
    else if ('to' in step) tickwire.events.emitTo(step.to, step.emit, decode(step.value));
    else if ('emit' in step) tickwire.events.emit(step.emit, decode(step.value));
    else if ('set' in step) tickwire.variables.set(step.set, decode(step.value), step.entity);
    else if ('answer' in step) question.answer(typeof step.answer === 'number' ? step.answer : question.choices.indexOf(step.answer));
    else if ('press' in step) world.keyboardInput.emulateKeyDown(code(step.press));
    else if ('release' in step) world.keyboardInput.emulateKeyUp(code(step.release));
    else if ('position' in step) entity.position = { ...entity.position, ...step.position };
    else entity.objectBody.linearVelocity = { ...entity.objectBody.linearVelocity, ...step.velocity };
  };

  let now = ticks[0];
  const controller = Object.assign(new gg.IEntity(), { tickOrder: 0 });
  controller.tick$.subscribe(() => now.steps.forEach(apply));
  world.addEntity(controller);
  world.findContacts = () => now.contacts.forEach(apply);
  deferredErrors.length = 0;

  now.steps.forEach(apply);
  await (game ? tickwire.loadProject(game, { seed }) : tickwire.loadLevel(level, name, { seed }));
  for (now of ticks.slice(1)) {
    await settle();
    for (const { request, value, error } of now.results) {
      if (error) requests[request].reject(new Error(error));
      else requests[request].resolve(decode(value));
    }
    await settle();
    world.tick(now.delta, now.elapsed);
  }
  await settle();
  if (deferredErrors.length > 0) throw deferredErrors[0];
  return lines;
}
