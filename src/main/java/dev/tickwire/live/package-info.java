/**
 * The editor's end of the connection to a running game: the server with its guards, what the game sends, and the orders
 * that it is given. Nothing here knows a file.
 */
@NullMarked
package dev.tickwire.live;

import org.jspecify.annotations.NullMarked;
