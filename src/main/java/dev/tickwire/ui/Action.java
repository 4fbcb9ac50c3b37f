package dev.tickwire.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Every command, in the order of the menus. Menus, toolbar, command palette and shortcut sheet are made from this table; panels supply the behaviour through {@link Actions}. */
public enum Action implements MenuCommand {
    NEW_LEVEL(Group.NEW, "New level", Feather.FILE_PLUS, "Shortcut+N"),
    NEW_BLUEPRINT_FILE(Group.NEW, "New blueprint file", Feather.FILE, "Shortcut+Shift+N"),
    PROJECT_FROM_FOLDER(Group.NEW, "New project from a folder…", Feather.PACKAGE),
    OPEN(Group.NEW, "Open…", Feather.FOLDER, "Shortcut+O"),
    START_PAGE(Group.NEW, "Start page", Feather.HOME),
    SAVE(Group.SAVE, "Save", Feather.SAVE, "Shortcut+S"),
    SAVE_AS(Group.SAVE, "Save as…", null, "Shortcut+Shift+S"),
    REVERT(Group.SAVE, "Revert to saved", null),
    SET_UP_GIT(Group.SAVE, "Set up merging in git…", Feather.GIT_MERGE),
    EXPORT(Group.EXPORT, "Export…", Feather.UPLOAD, "Shortcut+Shift+E"),
    EXPORT_AGAIN(Group.EXPORT, "Export again", null, "Shortcut+E"),
    COPY_PICTURE(Group.EXPORT, "Copy graph as picture", Feather.IMAGE),
    SAVE_PICTURE(Group.EXPORT, "Save graph as picture…", null),
    CLOSE_TAB(Group.CLOSE, "Close tab", null, "Shortcut+W"),
    CLOSE_WINDOW(Group.CLOSE, "Close window", null, "Shortcut+Shift+W"),
    QUIT(Group.CLOSE, "Quit", Feather.POWER, "Shortcut+Q"),

    UNDO(Group.HISTORY, "Undo", Feather.CORNER_UP_LEFT, "Shortcut+Z"),
    REDO(Group.HISTORY, "Redo", Feather.CORNER_UP_RIGHT, "Shortcut+Y", "Shortcut+Shift+Z"),
    CUT(Group.CLIPBOARD, "Cut", Feather.SCISSORS, "Shortcut+X"),
    COPY(Group.CLIPBOARD, "Copy", Feather.COPY, "Shortcut+C"),
    PASTE(Group.CLIPBOARD, "Paste", Feather.CLIPBOARD, "Shortcut+V"),
    DUPLICATE(Group.CLIPBOARD, "Duplicate", null, "Shortcut+D"),
    DELETE(Group.CLIPBOARD, "Delete", Feather.TRASH_2, "Delete", "Backspace"),
    DELETE_KEEPING_FLOW(Group.CLIPBOARD, "Delete and keep the flow", null, "Shift+Delete"),
    SELECT_ALL(Group.SELECTION, "Select all", null, "Shortcut+A"),
    RENAME(Group.SELECTION, "Rename…", Feather.EDIT_2, "F2"),
    FIND(Group.FIND, "Find…", Feather.SEARCH, "Shortcut+F"),
    FIND_USES(Group.FIND, "Find uses", null, "Shift+Alt+F"),
    RENAME_EVERYWHERE(Group.FIND, "Rename everywhere…", null, "Shift+F2"),

    COMMAND_PALETTE(Group.COMMANDS, "Command palette…", Feather.COMMAND, "Shortcut+Shift+P", "Shortcut+K"),
    BACK(Group.NAVIGATION, "Back", Feather.ARROW_LEFT, "Alt+Left"),
    FORWARD(Group.NAVIGATION, "Forward", Feather.ARROW_RIGHT, "Alt+Right"),
    NEXT_TAB(Group.NAVIGATION, "Next tab", null, "Ctrl+Tab", "Shortcut+Page Down"),
    PREVIOUS_TAB(Group.NAVIGATION, "Previous tab", null, "Ctrl+Shift+Tab", "Shortcut+Page Up"),
    FRAME_ALL(Group.CAMERA, "Frame all", Feather.MAXIMIZE, "Home"),
    FRAME_SELECTION(Group.CAMERA, "Frame selection", Feather.CROSSHAIR, "F"),
    ZOOM_IN(Group.CAMERA, "Zoom in", Feather.ZOOM_IN, "Page Up", "Shortcut+Equals", "Shortcut+Add"),
    ZOOM_OUT(Group.CAMERA, "Zoom out", Feather.ZOOM_OUT, "Page Down", "Shortcut+Minus", "Shortcut+Subtract"),
    ZOOM_RESET(Group.CAMERA, "Actual size", null, "Shortcut+0"),
    TOGGLE_LEFT(Group.LAYOUT, "Left panels", null, "Shortcut+Shift+L"),
    TOGGLE_RIGHT(Group.LAYOUT, "Right panels", null, "Shortcut+Shift+R"),
    TOGGLE_BOTTOM(Group.LAYOUT, "Bottom panels", null, "Shortcut+J"),
    SCENE_BESIDE(Group.LAYOUT, "Scene beside the graph", Feather.COLUMNS, "Shortcut+Shift+K"),
    RESET_LAYOUT(Group.LAYOUT, "Reset panels", Feather.LAYOUT),
    SCENE_SNAPS(Group.LOOK, "Snapping in the scene", null),
    MINIMAP(Group.LOOK, "Minimap", null),
    SCROLL_PANS(Group.LOOK, "Scrolling pans, for touchpads", null),
    SHOW_CHANGES(Group.LOOK, "Changes since saved", null),
    DARK_THEME(Group.LOOK, "Dark theme", null),

    ADD_NODE(Group.ADD, "Add node…", Feather.PLUS, "Tab"),
    ADD_COMMENT(Group.ADD, "Add comment", Feather.MESSAGE_SQUARE, "C"),
    ADD_INPUT(Group.ADD, "Add input", Feather.LOG_IN, "I"),
    ADD_OUTPUT(Group.ADD, "Add output", Feather.LOG_OUT, "O"),
    EDIT_ON_NODE(Group.WIRING, "Edit on the node", Feather.EDIT_3, "Enter"),
    REPLACE_NODE(Group.WIRING, "Replace with…", Feather.REPEAT, "R"),
    LINK(Group.WIRING, "Link to…", Feather.LINK, "L"),
    BREAK_LINKS(Group.WIRING, "Break links", null, "Shift+L"),
    PROMOTE(Group.WIRING, "Promote to variable…", Feather.HASH, "V"),
    NEXT_PIN(Group.PINS, "Next pin", null, "P"),
    PREVIOUS_PIN(Group.PINS, "Previous pin", null, "Shift+P"),
    NEXT_LINK(Group.PINS, "Next link of the pin", null, "W"),
    FIRE_EARLIER(Group.PINS, "Fire link earlier", null, "E"),
    FIRE_LATER(Group.PINS, "Fire link later", null, "Shift+E"),
    ADD_PIN(Group.PINS, "Add pin", null),
    REMOVE_PIN(Group.PINS, "Remove pin", null),
    STRAIGHTEN(Group.ARRANGE, "Straighten links", null, "Q"),
    ALIGN_LEFT(Group.ALIGN, "Align left", null, "Shift+A"),
    ALIGN_CENTRE(Group.ALIGN, "Align centres", null, "Shift+Alt+S"),
    ALIGN_RIGHT(Group.ALIGN, "Align right", null, "Shift+D"),
    ALIGN_TOP(Group.ALIGN, "Align top", null, "Shift+W"),
    ALIGN_MIDDLE(Group.ALIGN, "Align middles", null, "Shift+Alt+W"),
    ALIGN_BOTTOM(Group.ALIGN, "Align bottom", null, "Shift+S"),
    DISTRIBUTE_HORIZONTALLY(Group.ALIGN, "Distribute horizontally", null, "Shift+H"),
    DISTRIBUTE_VERTICALLY(Group.ALIGN, "Distribute vertically", null, "Shift+V"),
    ARRANGE(Group.ARRANGE, "Arrange graph", Feather.GIT_MERGE, "Shortcut+L"),
    ARRANGE_SELECTION(Group.ARRANGE, "Arrange selection", null, "Shift+Q"),
    SNAP_TO_GRID(Group.ARRANGE, "Snap selection to grid", null),
    COLLAPSE(Group.SUBGRAPH, "Collapse to subgraph…", Feather.MINIMIZE_2, "Shortcut+G"),
    EXPAND(Group.SUBGRAPH, "Expand subgraph", Feather.MAXIMIZE_2, "Shortcut+Shift+G"),
    ENTER_SUBGRAPH(Group.SUBGRAPH, "Go into subgraph", Feather.CORNER_RIGHT_DOWN, "Alt+Down"),
    LEAVE_SUBGRAPH(Group.SUBGRAPH, "Go out of subgraph", Feather.CORNER_LEFT_UP, "Alt+Up"),

    ADD_ENTITY(Group.LEVEL_PARTS, "Add entity…", Feather.BOX, "Shortcut+Shift+A"),
    ADD_BLUEPRINT(Group.LEVEL_PARTS, "Add blueprint…", Feather.SHARE_2, "Shortcut+B"),
    ADD_VARIABLE(Group.LEVEL_PARTS, "Add level variable…", Feather.HASH),
    BIND_BLUEPRINT(Group.ENTITIES, "Bind blueprint…", Feather.LINK_2, "Shortcut+Shift+B"),
    SET_PARENT(Group.ENTITIES, "Set parent…", null),
    RUN_EARLIER(Group.ENTITIES, "Move up, to run earlier", Feather.ARROW_UP, "Alt+Shift+Up"),
    RUN_LATER(Group.ENTITIES, "Move down, to run later", Feather.ARROW_DOWN, "Alt+Shift+Down"),
    MAKE_TEMPLATE(Group.ENTITIES, "Make spawn template", null),
    SELECT_SAME_CLASS(Group.ENTITIES, "Select all of this class", null),
    MOVE_TO_LIBRARY(Group.LEVEL, "Move to library…", Feather.BOOK),
    OPEN_LEVEL_BLUEPRINT(Group.LEVEL, "Open the level's own blueprint", null),
    LEVEL_SETTINGS(Group.LEVEL, "Level settings", Feather.SETTINGS),
    DECLARE_TYPES(Group.LEVEL, "Declare unknown types…", null),

    PROJECT_FROM_LEVEL(Group.PROJECT, "Make a project from this level…", Feather.PACKAGE),
    GO_TO_FILE(Group.PROJECT, "Go to level or library…", null, "Shortcut+P"),
    GAME_VARIABLES(Group.PROJECT, "Game variables", Feather.HASH),
    ADD_LEVEL(Group.PROJECT_FILES, "Add new level…", Feather.LAYERS),
    ADD_LIBRARY(Group.PROJECT_FILES, "Add new library…", Feather.BOOK),
    ADD_EXISTING_LEVEL(Group.PROJECT_FILES, "Add existing level…", null),
    ADD_EXISTING_LIBRARY(Group.PROJECT_FILES, "Add existing library…", null),
    RENAME_FILE(Group.PROJECT_FILE, "Rename this level or library…", null),
    REMOVE_FILE(Group.PROJECT_FILE, "Remove this file from the project", null),

    PLAY_PAUSE(Group.PLAY, "Play or pause", Feather.PLAY, "F5", "Alt+P"),
    RESET(Group.PLAY, "Reset", Feather.ROTATE_CCW, "Shift+F5"),
    STEP_NODE(Group.STEP, "Step node", null, "F10"),
    STEP_EVENT(Group.STEP, "Step event", null, "F11"),
    STEP_ROUND(Group.STEP, "Step round", null, "F7"),
    STEP_TICK(Group.STEP, "Step tick", Feather.SKIP_FORWARD, "F8"),
    NEXT_BUSY_TICK(Group.STEP, "Next busy tick", null, "Shortcut+F8"),
    BACK_NODE(Group.STEP_BACK, "Back a node", null, "Shift+F10"),
    BACK_EVENT(Group.STEP_BACK, "Back an event", null, "Shift+F11"),
    BACK_ROUND(Group.STEP_BACK, "Back a round", null, "Shift+F7"),
    BACK_TICK(Group.STEP_BACK, "Back a tick", Feather.SKIP_BACK, "Shift+F8"),
    PREVIOUS_BUSY_TICK(Group.STEP_BACK, "Previous busy tick", null, "Shortcut+Shift+F8"),
    TOGGLE_BREAKPOINT(Group.BREAKPOINTS, "Toggle breakpoint", Feather.OCTAGON, "F9"),
    ADD_BREAKPOINT(Group.BREAKPOINTS, "Add breakpoint…", null, "Shift+F9"),
    CLEAR_BREAKPOINTS(Group.BREAKPOINTS, "Remove all breakpoints", null, "Shortcut+Shift+F9"),
    NEXT_BREAKPOINT(Group.BREAKPOINTS, "Run to next breakpoint", Feather.FAST_FORWARD, "F6"),
    PREVIOUS_BREAKPOINT(Group.BREAKPOINTS, "Run back to last breakpoint", Feather.REWIND, "Shift+F6"),
    FIRE_INPUT(Group.BY_HAND, "Fire an input…", Feather.ZAP, "Shortcut+I"),
    FIRE_ENTITY_EVENT(Group.BY_HAND, "Fire an entity's event…", null, "Shortcut+Shift+I"),
    EMIT_EVENT(Group.BY_HAND, "Emit an event…", Feather.SEND, "Shortcut+M"),
    SET_VARIABLE(Group.BY_HAND, "Set a variable…", null),
    ADD_WATCH(Group.BY_HAND, "Add watch…", Feather.EYE),
    WHY(Group.BY_HAND, "Why did this run?", Feather.HELP_CIRCLE, "Shortcut+Shift+Y"),
    SAVE_SCENARIO(Group.TESTS, "Save run as scenario…", Feather.FILM),
    RUN_TESTS(Group.TESTS, "Run all tests", Feather.CHECK_CIRCLE, "Shortcut+T"),
    EXPLORE(Group.TESTS, "Explore…", Feather.COMPASS, "Shortcut+Shift+T"),
    SAVE_LOG(Group.TESTS, "Save log as JSON Lines…", null),

    NODE_REFERENCE(Group.HELP, "Node reference", Feather.BOOK_OPEN, "F1"),
    SHORTCUTS(Group.HELP, "Keyboard shortcuts", Feather.COMMAND, "Shift+F1"),
    ABOUT(Group.HELP, "About Tickwire", Feather.INFO);

    /** A run of items between two separators of a menu. */
    public enum Group {
        NEW("File"),
        SAVE("File"),
        EXPORT("File"),
        CLOSE("File"),
        HISTORY("Edit"),
        CLIPBOARD("Edit"),
        SELECTION("Edit"),
        FIND("Edit"),
        COMMANDS("View"),
        NAVIGATION("View"),
        CAMERA("View"),
        PANELS("View", "Go to panel"),
        LAYOUT("View"),
        LOOK("View"),
        ADD("Graph"),
        WIRING("Graph"),
        PINS("Graph", "Pins and links"),
        ALIGN("Graph", "Align"),
        ARRANGE("Graph"),
        SUBGRAPH("Graph"),
        LEVEL_PARTS("Level"),
        ENTITIES("Level"),
        LEVEL("Level"),
        PROJECT("Project"),
        PROJECT_FILES("Project"),
        PROJECT_FILE("Project"),
        PLAY("Run"),
        STEP("Run", "Step forward"),
        STEP_BACK("Run", "Step back"),
        BREAKPOINTS("Run"),
        BY_HAND("Run"),
        TESTS("Run"),
        HELP("Help");

        private final String menu;
        private final @Nullable String submenu;

        Group(String menu) {
            this(menu, null);
        }

        Group(String menu, @Nullable String submenu) {
            this.menu = menu;
            this.submenu = submenu;
        }

        public String menu() {
            return menu;
        }

        public @Nullable String submenu() {
            return submenu;
        }
    }

    private final Group group;
    private final String label;
    private final @Nullable Feather icon;

    @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list of immutable values.
    private final List<KeyCombination> keys;

    Action(Group group, String label, @Nullable Feather icon, String... keys) {
        this.group = group;
        this.label = label;
        this.icon = icon;
        this.keys = Stream.of(keys).map(KeyCombination::valueOf).toList();
    }

    @Override
    public Group group() {
        return group;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public @Nullable Feather icon() {
        return icon;
    }

    @Override
    public List<KeyCombination> keys() {
        return keys;
    }
}
