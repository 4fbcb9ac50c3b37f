/** The document, the edits that change it, and its history. An edit is a pure function from document to document. */
@NullMarked
package dev.tickwire.edit;

import org.jspecify.annotations.NullMarked;
