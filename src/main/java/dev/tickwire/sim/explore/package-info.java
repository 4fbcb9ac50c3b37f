/**
 * Playtests a level by keys alone, after Go-Explore (Lu, Georgescu and Verwey, arXiv 2209.00570): it remembers each distinct
 * place and state of the logic, returns to the least tried, and plays on. {@link dev.tickwire.sim.explore.Explorer} is the way in.
 *
 * <p>Work goes in rounds of a fixed size. One thread chooses a round's trips and then takes in their results in order, and
 * while the trips run nothing that they read changes. So the findings do not depend on the number of cores.
 */
@NullMarked
package dev.tickwire.sim.explore;

import org.jspecify.annotations.NullMarked;
