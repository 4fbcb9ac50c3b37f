/** Makes a level into a {@link dev.tickwire.runtime.plan.Program}, resolving its bindings as the engine's loader does. */
@NullMarked
package dev.tickwire.runtime.plan;

import org.jspecify.annotations.NullMarked;
