package dev.tickwire.runtime.types;

import dev.tickwire.model.Obj;
import java.util.function.Predicate;

/**
 * A check that a node type brings along: what one of its settings must be, beyond having the right type. It is not asked
 * about a setting that is an expression or has a link to its pin.
 *
 * @param wanted the words after "must be", such as "a whole number"
 * @param isMet is given the node's settings as they are written
 */
public record Requirement(String setting, String wanted, Predicate<Obj> isMet) {}
