/** Opening, safe saving, recovery and export. Every failure is a {@link dev.tickwire.files.FileProblem} in the user's words. */
@NullMarked
package dev.tickwire.files;

import org.jspecify.annotations.NullMarked;
