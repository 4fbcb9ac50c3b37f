/** Tickwire as a merge driver of git: merging three files, and setting a repository up for that. */
@NullMarked
package dev.tickwire.files.merge;

import org.jspecify.annotations.NullMarked;
