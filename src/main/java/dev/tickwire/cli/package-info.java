/** The commands. Each is a picocli class registered in {@link dev.tickwire.cli.Cli}, and none needs a display. */
@NullMarked
package dev.tickwire.cli;

import org.jspecify.annotations.NullMarked;
