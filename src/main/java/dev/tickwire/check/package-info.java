/**
 * Problems and their fixes, as the editor and the commands see them. {@link dev.tickwire.check.Code} lists the kinds, and
 * {@code rules.Checker} finds them.
 */
@NullMarked
package dev.tickwire.check;

import org.jspecify.annotations.NullMarked;
