import { AnimatedDisplay, addRenderer, newPage } from './double/stage.js';
import { chain, equal, failureOf, graph, level, newGame } from './support.js';

const asking = level({
  A: {
    onA: graph(
      { ask: ['Ask', { text: '<i>Well?</i>', choices: ['<b>Yes</b>', 'No'] }], yes: ['Log', { label: 'yes' }], no: ['Value', { value: 'no' }], log: 'Log' },
      'ask.0 yes', 'yes ask', 'ask.1 no', 'no log',
    ),
    onB: chain('RestartLevel'),
  },
});

/** A level with these further entities, whose Thing A runs the nodes on `onA` and restarts on `onB`. */
function doing(entities, ...nodes) {
  const json = level({ A: { onA: chain(...nodes), onB: chain('RestartLevel') } });
  return { ...json, entities: [...json.entities, ...entities] };
}

const ball = { class: 'Primitive', name: 'Ball', shape: 'CIRCLE', position: { x: 50, y: 20 }, config: { radius: 1, linearVelocity: { x: 10, y: 0 } } };

async function onPage(test) {
  globalThis.document = newPage();
  try {
    await test(document.body);
  } finally {
    delete globalThis.document;
  }
}

export default {
  'the page shows texts as text at their anchors, until their time is up or the level goes': () =>
    onPage(async (body) => {
      const { tickwire, world, fire, tick } = newGame();
      const corner = { type: 'ShowText', settings: { slot: 'score', anchor: 'bottom-left', seconds: 0.2 } };
      const group = await tickwire.loadLevel(level({ A: { onA: 'ShowText', onB: corner } }), 'L');
      const shown = () => body.children.map((column) => [column.attributes['data-anchor'], ...column.children.map((slot) => slot.textContent)]);
      ['old', '<b>new</b>'].forEach((text) => fire('A', 'onA', text));
      fire('A', 'onB', 3);
      await tick();
      equal(shown(), [['top', '<b>new</b>'], ['bottom-left', '3']]);
      await tick();
      equal(shown(), [['top', '<b>new</b>']]);
      world.removeEntity(group, true);
      equal(body.children, []);
    }),

  'a question in the page is answered once by a double click, and by a digit': () =>
    onPage(async (body) => {
      const { tickwire, world, fire, tick, logs } = newGame();
      await tickwire.loadLevel(asking, 'L');
      fire('A', 'onA', 7);
      const box = body.children[0].children[0];
      equal([box, ...box.children].map((each) => each.textContent), ['<i>Well?</i>', '1. <b>Yes</b>', '2. No']);
      box.children[0].onclick();
      box.children[0].onclick();
      await tick();
      equal(logs(), [7]);
      world.keyboardInput.emulateKeyDown('Digit2');
      await tick();
      equal([logs(), body.children], [[7, 'no'], []]);
    }),

  async "the game's own question goes with a restart, and takes no late or impossible answer"() {
    const [asked, hidden] = [[], []];
    const showQuestion = (question) => (asked.push(question), () => hidden.push(question.text));
    const { tickwire, fire, tick, logs } = newGame({ showQuestion });
    await tickwire.loadLevel(asking, 'L');
    fire('A', 'onA');
    equal(asked, [{ text: '<i>Well?</i>', choices: ['<b>Yes</b>', 'No'] }]);
    equal(await failureOf(() => asked[0].answer(2)), 'Tickwire: an answer must be the index of a choice, from 0 to 1');
    fire('A', 'onB');
    await tick(2);
    fire('A', 'onA');
    asked[0].answer(1);
    await tick();
    equal([hidden.length, logs()], [1, []]);
    asked[1].answer(1);
    await tick();
    equal([hidden.length, logs()], [2, ['no']]);
  },

  async 'looks reach the display object, and a model is hidden by its parts'() {
    const { tickwire, fire, tick, entity, errors } = newGame();
    const target = 'Ball';
    await tickwire.loadLevel(doing([ball], ['SetVisible', { target, visible: false }], ['SetTint', { target, tint: '#f80' }], ['SetOpacity', { target, opacity: 0, seconds: 0.4 }]), 'L');
    fire('A', 'onA');
    await tick(2);
    equal([entity('Ball').visible, entity('Ball').object2D, errors()], [false, { tint: 0xff8800, opacity: 0.5 }, []]);

    const other = newGame();
    const model = { class: 'Glb', name: 'Car', position: { x: 0, y: 0, z: 0 }, config: { path: 'car', parts: 2 } };
    await other.tickwire.loadLevel(doing([model], ['SetVisible', { target: 'Car', visible: false }]), 'L');
    other.fire('A', 'onA');
    equal(other.entity('Car').children.map((part) => part.visible), [false, false]);
  },

  async "an entity of the game's that cannot do it is a script error"() {
    const { gg, tickwire, world, fire, errors } = newGame();
    world.addEntity(Object.assign(new gg.IEntity(), { name: 'Bare' }));
    const nodes = { in: 'Relay', a: ['SetVisible', { target: 'Bare' }], b: ['SetTint', { target: 'Bare' }], c: 'StartSound', d: ['PlayAnimation', { animation: 'run' }] };
    await tickwire.loadLevel(level({ A: { onA: graph(nodes, 'in a', 'in b', 'in c', 'in d') } }), 'L');
    fire('A', 'onA');
    equal(errors().map((error) => error.split(': ').pop()), ['Bare has nothing to show or hide', 'Bare has no object2D to colour', 'A has no sound', 'A has no animations']);
  },

  async 'an animation advances once a tick, whoever drives it'() {
    for (const drivenByGame of [false, true]) {
      const { tickwire, fire, tick, entity, errors } = newGame();
      await tickwire.loadLevel(level({ A: { onA: chain(['PlayAnimation', { animation: { $expr: 'value' }, loop: false, speed: 2 }]) } }), 'L');
      const display = (entity('A').object2D = new AnimatedDisplay('hit', 'run'));
      if (drivenByGame) entity('A').tick$.subscribe(([, delta]) => display.updateAnimations(delta / 1000));
      ['hit', 'hit', 'fly'].forEach((name) => fire('A', 'onA', name));
      await tick(2, 250);
      const start = ['hit', { loop: false, timeScale: 2, fadeDuration: 0.2 }];
      equal([display.starts, display.played], [[start, start], 0.5]);
      equal(errors().map((error) => error.split(': ').pop()), ['A has no animation "fly"; it has hit, run']);
    }
  },

  async 'a sound fades out, stops, and keeps its volume'() {
    const { tickwire, fire, tick, entity } = newGame();
    const music = { class: 'Sound', name: 'Music', config: { path: 'a.mp3', volume: 0.5 } };
    await tickwire.loadLevel(doing([music], ['StopSound', { target: 'Music', seconds: 0.2 }]), 'L');
    fire('A', 'onA');
    await tick();
    const { source } = entity('Music');
    equal([source.volume, source.calls], [0.25, []]);
    await tick();
    equal([source.volume, source.calls], [0.5, ['stop']]);
  },

  async 'the camera and the clock are as the game had them after a restart or an unload'() {
    for (const ending of ['restart', 'unload']) {
      const { gg, tickwire, world, fire, tick } = newGame();
      const camera = { position: { x: 1, y: 2 }, zoom: 3 };
      const frames = addRenderer(gg, world, camera);
      world.worldClock.timeScale = 2;
      const group = await tickwire.loadLevel(
        doing([ball], ['CameraFollow', { target: 'Ball', lag: 0 }], ['CameraZoom', { zoom: 2 }], ['CameraShake', { distance: 5, seconds: 9 }], ['SetTimeScale', { scale: 0.25 }]), 'L');
      fire('A', 'onA');
      await tick(2);
      equal([camera, world.worldClock.timeScale], [{ position: { x: 51, y: 20 }, zoom: 6 }, 0.5]);
      const thrown = Math.hypot(frames[1].position.x - 51, frames[1].position.y - 20);
      equal(thrown > 0 && thrown < 7.1, true);
      if (ending === 'unload') world.removeEntity(group, true);
      else {
        fire('A', 'onB');
        await tick(2);
      }
      equal([camera, world.worldClock.timeScale], [{ position: { x: 1, y: 2 }, zoom: 3 }, 2]);
    }
  },

  async "slowing the world weakens the pushes that Matter carries over from its last step"() {
    const { tickwire, world, fire, tick } = newGame();
    const contact = { normalImpulse: 8, tangentImpulse: 4 };
    world.physicsWorld = { ...world.physicsWorld, matterEngine: { pairs: { list: [{ contacts: [contact] }] } } };
    await tickwire.loadLevel(doing([], ['SetTimeScale', { scale: 0.5, seconds: 0.2 }]), 'L');
    fire('A', 'onA');
    await tick(5);
    equal([contact, world.worldClock.timeScale], [{ normalImpulse: 2, tangentImpulse: 1 }, 1]);
  },

  async 'in 3D the camera looks at its entity, and zooms by its field of view'() {
    const { gg, tickwire, world, fire, tick } = newGame();
    const camera = { position: { x: 0, y: 0, z: 0 }, rotation: { x: 0, y: 0, z: 0, w: 1 }, fov: 90 };
    addRenderer(gg, world, camera);
    const sphere = { class: 'Primitive', name: 'Ball', shape: 'SPHERE', position: { x: 1, y: 2, z: 3 }, config: { radius: 1 } };
    const group = await tickwire.loadLevel(doing([sphere], ['CameraFollow', { target: 'Ball', offset: { x: 0, y: -4, z: 0 } }], ['CameraZoom', { zoom: Math.sqrt(3) }]), 'L');
    gg.Qtrn = { lookAt: (eye, target) => ({ x: target.x - eye.x, y: target.y - eye.y, z: target.z - eye.z, w: 0 }) };
    fire('A', 'onA');
    await tick();
    equal([camera.position, camera.rotation, Math.round(camera.fov)], [{ x: 1, y: -2, z: 3 }, { x: 0, y: 4, z: 0, w: 0 }, 60]);
    world.removeEntity(group, true);
    equal(camera, { position: { x: 0, y: 0, z: 0 }, rotation: { x: 0, y: 0, z: 0, w: 1 }, fov: 90 });
  },
};
