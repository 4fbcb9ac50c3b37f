package dev.tickwire.edit;

/** An edit that cannot be made. The message is shown to the user as it is. */
public final class EditRefused extends RuntimeException {

    public EditRefused(String reason) {
        super(reason);
    }
}
