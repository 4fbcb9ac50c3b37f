package dev.tickwire.json;

/** A place in a text. Lines and columns count from 1. */
public record Position(int line, int column) {
    @Override
    public String toString() {
        return "line " + line + ", column " + column;
    }
}
