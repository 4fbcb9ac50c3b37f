/**
 * The window's side of files: opening, saving, recovery, changes made outside, and export. The work is done off the UI
 * thread.
 */
@NullMarked
package dev.tickwire.ui.files;

import org.jspecify.annotations.NullMarked;
