package dev.tickwire.ui.canvas.paint;

/** A colour of the canvas. The stylesheet sets {@code NODE_EDGE} as {@code -ink-node-edge}. */
public enum Ink {
    GROUND,
    GRID,
    GRID_STRONG,
    SHADOW,
    NODE,
    NODE_EDGE,
    TITLE,
    SUBTITLE,
    FIELD,
    TEXT,
    FAINT_TEXT,
    TERMINAL,
    MISSING,
    LINK,
    CHIP,
    SELECTION,
    HOVER,
    ERROR,
    WARNING,
    ON_BADGE,
    RUNNING,
    VALUE,
    VALUE_TEXT,
    BREAKPOINT,
    ADDED,
    CHANGED,
    REMOVED
}
