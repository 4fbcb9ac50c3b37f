package dev.tickwire.edit;

/** What can be selected in a graph, have problems, or differ from the saved one. */
public sealed interface GraphPart permits Item, GraphLink {}
