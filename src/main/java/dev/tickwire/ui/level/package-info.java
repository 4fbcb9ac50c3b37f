/** Editing a level: its {@code tree}, the {@code pages} of Details, and the {@code commands} that both offer. */
@NullMarked
package dev.tickwire.ui.level;

import org.jspecify.annotations.NullMarked;
