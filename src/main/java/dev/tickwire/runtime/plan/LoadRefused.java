package dev.tickwire.runtime.plan;

/** A level that the engine would fail to load, or that is past one of Tickwire's limits. The message says why. */
public final class LoadRefused extends RuntimeException {

    public LoadRefused(String reason) {
        super(reason);
    }
}
