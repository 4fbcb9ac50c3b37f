/**
 * Exports. Each is first worked out as an {@link dev.tickwire.files.export.ExportPlan}, which can be shown before it is
 * written.
 */
@NullMarked
package dev.tickwire.files.export;

import org.jspecify.annotations.NullMarked;
