package dev.tickwire.model;

/** JSON null, which also stands for no value. */
public enum Null implements Value {
    NULL
}
