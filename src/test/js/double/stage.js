/** What the engine's adapters for drawing and sound keep. Each notes its calls. */

/** A display object with animations, which advance only when somebody says so. */
export class AnimatedDisplay {
  tint = 0xffffff;
  opacity = 1;
  currentAnimationName = null;
  starts = [];
  played = 0;

  constructor(...names) {
    this.animationNames = names;
  }

  playAnimation(name, options) {
    if (name === this.currentAnimationName) return;
    this.currentAnimationName = name;
    this.starts.push([name, options]);
  }

  stopAnimation() {
    this.currentAnimationName = null;
  }

  updateAnimations(seconds) {
    this.played += seconds;
  }
}

export class AudioSource {
  calls = [];

  constructor({ volume = 1, autoplay = true } = {}) {
    this.volume = volume;
    this.isPlaying = autoplay;
    for (const order of ['play', 'pause', 'stop']) {
      this[order] = () => {
        this.calls.push(order);
        this.isPlaying = order === 'play';
      };
    }
  }
}

/** Adds a renderer with this camera, and gives the list of what the camera was in each drawing. */
export function addRenderer(gg, world, camera) {
  const frames = [];
  const renderer = Object.assign(new gg.IEntity(), { tickOrder: 1000, camera });
  renderer.tick$.subscribe(() => frames.push(JSON.parse(JSON.stringify(camera))));
  world.addEntity(renderer);
  world.renderers.push(renderer);
  return frames;
}

/** Just enough of a page. */
export function newPage() {
  const createElement = (tag) => ({
    tag, style: {}, children: [], attributes: {},
    setAttribute(name, value) {
      this.attributes[name] = value;
    },
    appendChild(child) {
      this.children.push(Object.assign(child, { parentNode: this }));
    },
    removeChild(child) {
      this.children.splice(this.children.indexOf(child), 1);
    },
  });
  return { body: createElement('body'), createElement };
}
