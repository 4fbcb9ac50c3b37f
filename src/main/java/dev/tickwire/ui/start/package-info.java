/** What a window shows before it has a document: ways to begin, recent files and the samples. */
@NullMarked
package dev.tickwire.ui.start;

import org.jspecify.annotations.NullMarked;
