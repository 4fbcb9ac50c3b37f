package dev.tickwire.ui.forms;

import dev.tickwire.model.Value;
import java.util.function.Consumer;
import javafx.scene.Node;

/**
 * The controls that edit a value in one of its forms.
 *
 * @param show brings them up to date, keeping the focus where it is
 */
record Body(Node node, Consumer<Value> show) {}
