package dev.tickwire.ui.palette;

import java.util.List;
import java.util.ResourceBundle;

/** What Unreal calls the nearest thing to a node type, so that a search for that finds the node. */
public final class UnrealNames {
    static final ResourceBundle BY_TYPE = ResourceBundle.getBundle("dev.tickwire.ui.palette.unreal-names");

    private UnrealNames() {}

    public static List<String> of(String type) {
        return BY_TYPE.containsKey(type) ? List.of(BY_TYPE.getString(type).split(", ")) : List.of();
    }
}
