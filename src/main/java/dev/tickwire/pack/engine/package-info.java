/** The parts of JavaScript and of gg-web-engine's public API that the pack uses, as TeaVM sees them. */
@NullMarked
package dev.tickwire.pack.engine;

import org.jspecify.annotations.NullMarked;
