/** What messages about names need and the game does not: finding the name that was probably meant. */
@NullMarked
package dev.tickwire.text;

import org.jspecify.annotations.NullMarked;
