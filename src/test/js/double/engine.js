import { blueprintsOver } from './blueprints.js';
import { castRay } from './rays.js';
import { AudioSource } from './stage.js';
import { Subject as OwnSubject } from './subject.js';

const PHYSICS_ORDER = 200;
const WALK_SPEED = 4;
const JUMP_SPEED = 5;

/**
 * A double of the module `@gg-web-engine/core`. Its physics only moves bodies, and tests fire the contacts.
 * Like the simulator and unlike the engine, it ticks entities of one order as they were made, and never skips one.
 */
export function createEngine(Subject = OwnSubject) {
  let made = 0;

  class IEntity {
    serial = made++;
    world = null;
    parent = null;
    children = [];
    disposed = false;
    active = true;
    tick$ = new Subject();
    onSpawned$ = new Subject();
    onRemoved$ = new Subject();
    disposed$ = new Subject();
    #name = `entity ${this.serial}`;

    get name() {
      return this.#name;
    }

    set name(name) {
      this.world?.index(this, name);
      this.#name = name;
    }

    addChildren(child) {
      child.parent = this;
      this.children.push(child);
      this.world?.addEntity(child);
    }

    removeChildren(gone) {
      this.children = this.children.filter((child) => !gone.includes(child));
      for (const child of gone) {
        child.parent = null;
        this.world?.removeEntity(child);
      }
    }

    dispose() {
      if (this.disposed) return;
      this.disposed = true;
      this.world?.removeEntity(this);
      [this.onSpawned$, this.onRemoved$, this.tick$].forEach((event) => event.complete());
      for (const child of this.children) child.dispose();
      this.disposed$.next();
      this.disposed$.complete();
    }
  }

  const { LevelLoader, ...blueprints } = blueprintsOver(Subject, IEntity);

  /** An entity with a place and these events of its own. */
  class Placed extends IEntity {
    tickOrder = 400;
    visible = true;
    object2D = { tint: 0xffffff, opacity: 1 };

    constructor({ position, rotation }, events = []) {
      super();
      this.position = { x: 0, y: 0, ...position };
      this.rotation = rotation ?? ('z' in this.position ? { x: 0, y: 0, z: 0, w: 1 } : 0);
      for (const event of events) this[event] = new Subject();
    }
  }

  /** When it is removed, it tells at once that all in it have left. */
  class Trigger extends Placed {
    #inside = new Set();

    constructor(settings) {
      super(settings, ['onEntityEntered', 'onEntityLeft']);
      this.objectBody = { ...shapeOf(this, settings), onEntityEntered: this.onEntityEntered, linearVelocity: { x: 0, y: 0 } };
      this.onEntityEntered.subscribe((entity) => this.#inside.add(entity));
      this.onEntityLeft.subscribe((entity) => this.#inside.delete(entity));
    }

    leavePhysics() {
      const inside = [...this.#inside];
      this.#inside.clear();
      for (const entity of inside) this.onEntityLeft.next(entity);
    }
  }

  /** It walks and falls between the bounds that a test sets as `wall` and `floor`, the highest x and y that it can reach. */
  class Character extends Placed {
    tickOrder = 195;
    facing = 1;
    moveDirection = 0;
    wall = Infinity;
    floor = Infinity;
    gravity = 0;
    #jumped = false;

    constructor(settings) {
      super(settings);
      this.options = { walkSpeed: settings.walkSpeed ?? WALK_SPEED };
      this.characterController = { radius: settings.radius ?? 0.4, centersDistance: settings.centersDistance ?? 1, ignoredBodies: new Set() };
      for (const key of ['actualVelocity', 'fallVelocity', 'airHorizontalVelocity', 'externalDisplacement']) this[key] = { x: 0, y: 0 };
      this.tick$.subscribe(([, delta]) => this.#move(delta / 1000));
    }

    get isGrounded() {
      return this.position.y >= this.floor;
    }

    jump() {
      if (!this.isGrounded) return;
      this.#jumped = true;
      this.fallVelocity = { x: 0, y: -JUMP_SPEED };
    }

    #move(seconds) {
      const from = this.position;
      const fall = from.y >= this.floor && !this.#jumped ? 0 : this.fallVelocity.y + this.gravity * seconds;
      this.position = {
        ...from,
        x: Math.min(this.wall, from.x + this.moveDirection * this.options.walkSpeed * seconds + this.externalDisplacement.x),
        y: Math.min(this.floor, from.y + fall * seconds + this.externalDisplacement.y),
      };
      this.actualVelocity = { x: (this.position.x - from.x) / seconds, y: (this.position.y - from.y) / seconds };
      this.fallVelocity = { x: 0, y: fall };
      this.facing = Math.sign(this.moveDirection) || this.facing;
      this.externalDisplacement = { x: 0, y: 0 };
      this.#jumped = false;
    }
  }

  /** A group without a place of its own, around `parts` pieces that stand one unit apart. */
  class Model extends IEntity {
    constructor({ name, position, parts = 1 }) {
      super();
      for (let i = 0; i < parts; i++) {
        this.addChildren(Object.assign(new Placed({ position: { ...position, x: position.x + i + 1 } }), { name: `${name}__part${i}` }));
      }
    }
  }

  class Keyboard {
    #bound = new Map();
    #down = new Set();

    get observed() {
      return [...this.#bound.values()].some((key) => key.observed);
    }

    bind(code) {
      if (!this.#bound.has(code)) this.#bound.set(code, new Subject());
      return {
        subscribe: (next) => {
          next(false);
          return this.#bound.get(code).subscribe(next);
        },
      };
    }

    emulateKeyDown(code) {
      if (!this.#down.has(code)) this.#bound.get(code)?.next(true);
      this.#down.add(code);
    }

    emulateKeyUp(code) {
      if (this.#down.delete(code)) this.#bound.get(code)?.next(false);
    }
  }

  class World {
    worldClock = { tick$: new Subject(), timeScale: 1 };
    renderers = [];
    entityAdded$ = new Subject();
    keyboardInput = new Keyboard();
    loader = new LevelLoader(this);
    physicsWorld = { raycast: (ray) => castRay(ray, this.children.map((entity) => entity.objectBody)) };
    /** Called in each tick, after bodies have moved. */
    findContacts = () => {};
    /** The body types that physics holds still; on matter, `kinematic_vel` too. */
    unmoved = ['static', 'kinematic_pos'];
    isPaused = false;
    #byName = new Map();
    #elapsed = 0;

    constructor() {
      this.worldClock.tick$.subscribe((times) => this.#forward(times));
      this.loader.registerClass('Trigger', (_, settings) => new Trigger(settings));
      this.loader.registerClass('Player', (_, settings) => new Character(settings));
      this.loader.registerClass('Glb', (_, settings) => new Model(settings));
      this.loader.registerClass('Sound', (_, settings) => Object.assign(new Placed(settings), { source: new AudioSource(settings) }));
      this.loader.registerClass('Camera', (_, settings) => Object.assign(new Placed(settings), { camera: {} }));
      this.loader.registerClass('Primitive', (_, settings) => {
        const entity = new Placed(settings, ['onCollisionStart', 'onCollisionEnd']);
        const moves = !this.unmoved.includes(settings.body?.bodyType);
        let velocity = { x: 0, y: 0, ...settings.linearVelocity };
        entity.objectBody = {
          ...shapeOf(entity, settings),
          moves,
          /** Those of the next step. */
          forces: [],
          applyForce(force) {
            this.forces.push(force);
          },
          applyImpulse(impulse) {
            velocity = plus(velocity, impulse, 1 / (settings.body?.mass ?? 1));
          },
          nativeBody: { isStatic: !moves },
          get linearVelocity() {
            return velocity;
          },
          /** As on Rapier, a body that is out of the world takes none. */
          set linearVelocity(changed) {
            if (entity.world) velocity = changed;
          },
        };
        this.addEntity(entity);
        return entity;
      });
    }

    get children() {
      return [...this.#byName.values()];
    }

    pauseWorld() {
      this.isPaused = true;
    }

    resumeWorld() {
      this.isPaused = false;
    }

    getEntityByName(name) {
      if (!this.#byName.has(name)) throw new Error(`no entity is called ${name}`);
      return this.#byName.get(name);
    }

    index(entity, name) {
      if ((this.#byName.get(name) ?? entity) !== entity) throw new Error(`the name ${name} is taken`);
      if (entity.world) this.#byName.delete(entity.name);
      this.#byName.set(name, entity);
    }

    addEntity(entity) {
      if (entity.disposed) throw new Error(`${entity.name} is disposed`);
      if (entity.world) return;
      this.index(entity, entity.name);
      entity.world = this;
      for (const child of entity.children) this.addEntity(child);
      entity.onSpawned$.next();
      this.entityAdded$.next(entity);
    }

    removeEntity(entity, dispose = false) {
      if (entity.world) {
        this.#byName.delete(entity.name);
        entity.world = null;
        for (const child of entity.children) this.removeEntity(child);
        entity.leavePhysics?.();
        entity.onRemoved$.next();
      }
      if (dispose) entity.dispose();
    }

    tick(delta, elapsed = this.#elapsed + delta * this.worldClock.timeScale) {
      this.#elapsed = elapsed;
      this.worldClock.tick$.next([elapsed, delta * this.worldClock.timeScale]);
    }

    #forward(times) {
      const inOrder = (wanted) =>
        this.children
          .filter((entity) => entity.tick$.observed && wanted(entity.tickOrder))
          .sort((a, b) => a.tickOrder - b.tickOrder || a.serial - b.serial);
      const tick = (entity) => entity.world && entity.active && entity.tick$.next(times);
      inOrder((order) => order < PHYSICS_ORDER).forEach(tick);
      const later = inOrder((order) => order >= PHYSICS_ORDER);
      this.children.filter((entity) => entity.objectBody?.moves).forEach((entity) => move(entity, times[1] / 1000));
      this.findContacts();
      later.forEach(tick);
    }
  }

  return { ...blueprints, IEntity, Placed, World };
}

function move(entity, seconds) {
  const body = entity.objectBody;
  for (const force of body.forces.splice(0)) body.applyImpulse(plus({}, force, seconds));
  entity.position = plus(entity.position, body.linearVelocity, seconds);
}

function plus(vector, more, factor) {
  const sum = { ...vector };
  for (const [axis, amount] of Object.entries(more)) sum[axis] = (sum[axis] ?? 0) + amount * factor;
  return sum;
}

/** What a ray needs of a body. */
function shapeOf(entity, { dimensions }) {
  return { entity, dimensions, ownCollisionGroups: [0] };
}
