/**
 * The checks, which {@link dev.tickwire.check.rules.Checker} lists and runs. They go by the traits of node types and
 * entity classes, never by their names.
 */
@NullMarked
package dev.tickwire.check.rules;

import org.jspecify.annotations.NullMarked;
