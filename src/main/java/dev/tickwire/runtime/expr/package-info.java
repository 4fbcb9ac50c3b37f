/** The expression language of {@code {"$expr": "…"}} settings: its parser, operators and functions. No side effects. */
@NullMarked
package dev.tickwire.runtime.expr;

import org.jspecify.annotations.NullMarked;
