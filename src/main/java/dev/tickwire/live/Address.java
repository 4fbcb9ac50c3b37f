package dev.tickwire.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.model.FormatException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;

/**
 * Where a game finds the editor, and the secret that lets it in.
 *
 * @param port 0 for any that is free
 */
public record Address(int port, String secret) {

    static final String HOST = "127.0.0.1";

    public Address {
        if (port < 0 || port > 0xffff || !secret.matches("[\\w-]{24}")) {
            throw new FormatException("secret", "this is no address that the editor has made");
        }
    }

    /** One with a new secret, and no port yet. */
    public static Address fresh() {
        byte[] random = new byte[18];
        new SecureRandom().nextBytes(random);
        return new Address(0, Base64.getUrlEncoder().encodeToString(random));
    }

    /** What the game gives as the option {@code editor}. */
    public String url() {
        return "ws://" + HOST + ":" + port + "/" + secret;
    }

    boolean admits(String path) {
        return MessageDigest.isEqual(("/" + secret).getBytes(UTF_8), path.getBytes(UTF_8));
    }
}
