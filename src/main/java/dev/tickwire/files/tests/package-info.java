/** Finds scenario files, runs them as tests, and reports on them. */
@NullMarked
package dev.tickwire.files.tests;

import org.jspecify.annotations.NullMarked;
