/**
 * The runtime over gg-web-engine, and the JavaScript API that a game calls. TeaVM compiles this package, with {@code
 * runtime} and {@code model}, into {@code tickwire.js}; it does not run on the JVM.
 */
@NullMarked
package dev.tickwire.pack;

import org.jspecify.annotations.NullMarked;
