/**
 * The engine's `raycast`, against boxes taken as not turned. It has the worst of each back end: as on Rapier it stops at once
 * inside a body, and in some releases at a trigger, and as on matter it cannot find a character.
 */
export function castRay({ from, to }, bodies) {
  const hits = bodies.filter((body) => body?.dimensions && body.ownCollisionGroups.length > 0).map((body) => meet(from, to, body));
  return hits.filter(Boolean).sort((a, b) => a.share - b.share)[0] ?? { hasHit: false };
}

function meet(from, to, hitBody) {
  const axes = Object.keys(from);
  const vector = (along) => Object.fromEntries(axes.map((axis) => [axis, along(axis)]));
  let [share, leaves, face] = [0, 1, null];
  for (const axis of axes) {
    const shareAt = (side) => (hitBody.entity.position[axis] + (side * hitBody.dimensions[axis]) / 2 - from[axis]) / (to[axis] - from[axis]);
    const enters = Math.min(shareAt(-1), shareAt(1));
    if (enters > share) [share, face] = [enters, axis];
    leaves = Math.min(leaves, Math.max(shareAt(-1), shareAt(1)));
  }
  const hitPoint = vector((axis) => from[axis] + (to[axis] - from[axis]) * share);
  const hitNormal = vector((axis) => (axis === face ? Math.sign(from[axis] - to[axis]) : 0));
  return share <= leaves && { hasHit: true, share, hitBody, hitPoint, hitNormal };
}
