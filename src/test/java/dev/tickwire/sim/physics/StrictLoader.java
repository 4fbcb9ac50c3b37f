package dev.tickwire.sim.physics;

import com.tngtech.archunit.thirdparty.org.objectweb.asm.ClassReader;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.ClassVisitor;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.ClassWriter;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.MethodVisitor;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.Opcodes;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Loads Tickwire and the physics libraries anew, with each call of a {@code Math} function whose result may differ between
 * systems turned into one that fails to link.
 */
final class StrictLoader extends ClassLoader {
    private static final Set<String> INEXACT = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot", "random");

    private final Set<String> loaded = new HashSet<>();

    StrictLoader() {
        super(StrictLoader.class.getClassLoader());
    }

    Set<String> loaded() {
        return loaded;
    }

    Object call(Class<?> owner, String name, long argument) throws ReflectiveOperationException {
        Method method = loadClass(owner.getName()).getDeclaredMethod(name, long.class);
        method.setAccessible(true);
        return method.invoke(null, argument);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (Stream.of("dev.tickwire.", "org.dyn4j.", "org.ode4j.").noneMatch(name::startsWith)) {
            return super.loadClass(name, resolve);
        }
        if (!loaded.add(name)) {
            return findLoadedClass(name);
        }
        try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
            byte[] bytes = rewritten(in.readAllBytes());
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }

    private static byte[] rewritten(byte[] original) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor renamer = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String type, String signature, String[] throwing) {
                return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, name, type, signature, throwing)) {
                    @Override
                    public void visitMethodInsn(
                            int opcode, String owner, String called, String descriptor, boolean onInterface) {
                        boolean banned = owner.equals("java/lang/Math") && INEXACT.contains(called);
                        super.visitMethodInsn(
                                opcode, owner, banned ? called + "IsNotPortable" : called, descriptor, onInterface);
                    }
                };
            }
        };
        new ClassReader(original).accept(renamer, 0);
        return writer.toByteArray();
    }
}
