/** The controls that steer a run: the Run menu, the run bar and the choice of instance. */
@NullMarked
package dev.tickwire.ui.debug.run;

import org.jspecify.annotations.NullMarked;
